<!-- Places in the project's text, by file, each with its line. -->
<script lang="ts" generics="T extends Hit & Partial<Mention>">
  import { GAME_OWNER } from '../../content/unit';
  import type { Mention } from '../../project/rename/mention';
  import { quoteOf, type Hit } from '../../project/search';
  import { useProject } from '../workspace/project-state.svelte';

  interface Props {
    hits: T[];
    label: string;
    /** Without it, the list is only to be read. */
    onpick?: (hit: T) => void;
  }

  const { hits, label, onpick }: Props = $props();
  const project = useProject();

  const STEP = 300;
  let shown = $state(STEP);

  function noteOn({ file, owner = file, cell, isDeclaration }: T): string {
    if (cell) return `cell ${cell.x}, ${cell.y}`;
    if (isDeclaration) return 'defined here';
    return owner === file || owner === GAME_OWNER ? '' : owner.slice(owner.indexOf('.') + 1);
  }
</script>

{#snippet row(hit: T)}
  {const { line, before, match, after } = $derived(quoteOf(project.files, hit))}
  <code class="muted line">{line}</code>
  <code class="grow clip">{before}<mark>{match}</mark>{after}</code>
  <span class="muted">{noteOn(hit)}</span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold nothing else to focus) -->
<ul aria-label={label} tabindex={onpick ? undefined : 0}>
  {#each hits.slice(0, shown) as hit, index (index)}
    <li>
      {#if hit.file !== hits[index - 1]?.file}<h3 class="clip">{hit.file}</h3>{/if}
      {#if onpick}
        <button type="button" class="option" onclick={() => onpick(hit)}>{@render row(hit)}</button>
      {:else}
        <div class="option">{@render row(hit)}</div>
      {/if}
    </li>
  {/each}
  {#if hits.length > shown}
    <li>
      <button type="button" class="button quiet" onclick={() => (shown += STEP)}>
        Show more of the other {hits.length - shown}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    padding: 0 4px 8px;
    overflow: auto;
  }

  :global(dialog) ul {
    max-height: 38vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  h3 {
    padding: 8px 8px 2px;
    font-size: inherit;
  }

  .option {
    min-height: 24px;
    white-space: nowrap;
  }

  div.option {
    background: none;
    cursor: auto;
  }

  .line {
    min-width: 4ch;
    text-align: end;
  }

  mark {
    border-radius: 2px;
    background: var(--selected);
    color: inherit;
    font-weight: 700;
  }
</style>
