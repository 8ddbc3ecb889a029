<!-- Plays a dialogue from one of its lines. Every choice is offered, with the conditions that it would need. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { DialogueLine } from '../../model/definitions/characters';
  import IconButton from '../ui/IconButton.svelte';
  import { lineAfter, notesOn } from './graph';

  const { lines, from, onclose }: { lines: DialogueLine[]; from: number; onclose: () => void } =
    $props();
  let picks = $state<number[]>([]);

  /** Worked out anew from the picks, so that it follows edits. */
  const exchanges = $derived.by(() => {
    const said = [];
    for (let line = lines[from], turn = 0; line; turn++) {
      const choice: DialogueLine['choices'][number] | undefined = line.choices[picks[turn] ?? -1];
      said.push({ line, choice });
      line = choice && lines[lineAfter(lines, choice)];
    }
    return said;
  });
  const last = $derived(exchanges.at(-1));
</script>

<aside aria-label="Talk">
  <header>
    <h3 class="heading grow">From line {from + 1}</h3>
    <IconButton icon={X} size={14} label="Close the talk" onclick={onclose} />
  </header>
  <div class="said" role="log">
    {#each exchanges as { line, choice }, turn (turn)}
      <p class="bubble line">{line.say}<small>{notesOn({ if: [], do: line.do })}</small></p>
      {#if choice}<p class="bubble choice">{choice.text}<small>{notesOn(choice)}</small></p>{/if}
    {/each}
  </div>
  {#if last && !last.choice && last.line.choices.length > 0}
    {#each last.line.choices as choice, at (at)}
      <button
        class="bubble"
        onclick={() => (picks = [...picks.slice(0, exchanges.length - 1), at])}
      >
        {at + 1}. {choice.text}<small>{notesOn(choice)}</small>
      </button>
    {/each}
  {:else}
    <p class="muted">The talk ends here.</p>
  {/if}
  {#if picks.length > 0}
    <button class="button" onclick={() => picks.pop()}>Take back the last choice</button>
  {/if}
</aside>

<style>
  aside,
  .said {
    display: grid;
    align-content: start;
    gap: 6px;
  }

  aside {
    width: 280px;
    overflow: auto;
    padding: 8px 12px;
    border-left: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: center;
  }

  .bubble {
    padding: 4px 9px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    overflow-wrap: anywhere;
  }

  .line {
    justify-self: start;
    border-bottom-left-radius: 2px;
    background: var(--raised);
  }

  .choice {
    justify-self: end;
    border-color: transparent;
    background: var(--selected);
  }

  button.bubble:hover {
    border-color: var(--accent);
  }

  small {
    display: block;
    color: var(--link);
    font-size: 11px;
  }
</style>
