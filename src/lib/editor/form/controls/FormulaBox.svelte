<!-- Colors the formula in the box that it holds, and offers the names that may come next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AmountField } from '../../../model/fields';
  import { tokensOf } from '../../../model/formula/tokens';
  import { useProject } from '../../workspace/project-state.svelte';
  import { completionAt } from '../formula-help';

  interface Props {
    field: AmountField;
    /** What is written, which may lag behind what is typed. */
    text: string;
    isWide: boolean;
    children: Snippet;
  }

  const { field, text, isWide, children }: Props = $props();
  const project = useProject();

  /** Null once the form has closed, which a key's release or a scroll may come after. */
  let box: HTMLElement | null = null;
  let seen = $state.raw({ value: '', cursor: -1, scroll: 0 });
  let isTyping = $state(false);
  let chosen = $state(0);

  function look() {
    const input = box?.querySelector('input');
    if (!input) return;
    // Reading the scroll lays out the page, and only the colored copy needs it.
    const scroll = isWide ? input.scrollLeft : 0;
    seen = { value: input.value, cursor: input.selectionStart ?? -1, scroll };
  }

  $effect(() => {
    void text;
    look();
  });

  const pieces = $derived(
    tokensOf(seen.value).map(({ kind, end }, index, all) => ({
      kind,
      text: seen.value.slice(all[index - 1]?.end ?? 0, end),
    })),
  );
  const completion = $derived(
    isTyping ? completionAt(project.checked, field, seen.value, seen.cursor) : undefined,
  );

  function complete(index: number) {
    const option = completion?.options[index];
    const input = box?.querySelector('input');
    if (!completion || !option || !input) return;
    input.setRangeText(option.value, completion.start, completion.end, 'end');
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function oninput() {
    [isTyping, chosen] = [true, 0];
    look();
  }

  function onkeydown(event: KeyboardEvent) {
    const count = completion?.options.length;
    if (!count) return;
    if (event.key === 'Enter') complete(chosen);
    else if (event.key === 'Escape') isTyping = false;
    else if (event.key === 'ArrowDown') chosen = (chosen + 1) % count;
    else if (event.key === 'ArrowUp') chosen = (chosen + count - 1) % count;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onfocusout() {
    isTyping = false;
    // The box shows what is written again once it has been left.
    requestAnimationFrame(look);
  }
</script>

<div
  bind:this={box}
  class={['box', { wide: isWide }]}
  role="presentation"
  {oninput}
  {onkeydown}
  {onfocusout}
  onkeyup={look}
  onscrollcapture={look}
>
  {@render children()}
  {#if isWide}
    <div class="colors" aria-hidden="true">
      <div style:translate="{-seen.scroll}px">
        {#each pieces as piece, index (index)}<span class={piece.kind}>{piece.text}</span>{/each}
      </div>
    </div>
  {/if}
  {#if completion}
    <ul role="listbox" aria-label="Names">
      {#each completion.options as { value, detail }, index (index)}
        <li
          role="option"
          aria-selected={index === chosen}
          onpointerdown={(event) => (event.preventDefault(), complete(index))}
        >
          {value} <span class="muted">{detail}</span>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .box {
    position: relative;
    display: flex;
    flex: 0 0 84px;
    min-width: 0;
  }

  .wide {
    flex: 1 1 100%;
    font: 12px var(--mono);
  }

  /* The colored copy lies over the box, whose own letters only carry the cursor. */
  .box.wide :global(input:not(:placeholder-shown)) {
    -webkit-text-fill-color: transparent;
    caret-color: var(--text);
  }

  .colors {
    position: absolute;
    inset: 0 9px;
    display: flex;
    align-items: center;
    overflow: hidden;
    white-space: pre;
    pointer-events: none;
  }

  .name {
    color: var(--link);
  }

  .function {
    color: var(--accent);
  }

  .roll {
    color: var(--ok);
  }

  ul {
    position: absolute;
    z-index: 5;
    top: 100%;
    min-width: 100%;
    margin: 2px 0 0;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    list-style: none;
  }

  li {
    padding: 2px 6px;
    white-space: nowrap;
    cursor: pointer;
  }

  [aria-selected='true'] {
    background: var(--selected);
  }
</style>
