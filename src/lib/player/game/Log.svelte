<script lang="ts">
  import { textOfLine } from '../log.svelte';
  import type { Run } from '../run.svelte';

  const { run }: { run: Run } = $props();

  let box: HTMLElement;
  let height = $state(0);

  /** While the log has the focus, these scroll it and do not move the hero. */
  function onkeydown(event: KeyboardEvent): void {
    if (/^(Arrow|Page|Home|End)/.test(event.key)) event.stopPropagation();
  }

  $effect(() => {
    void [run.log.lines, height];
    box.scrollTop = box.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, so the keyboard must reach it) -->
<div
  class="log"
  role="log"
  aria-live="polite"
  aria-label={run.say('log')}
  tabindex="0"
  {onkeydown}
  bind:this={box}
  bind:clientHeight={height}
>
  {#each run.log.lines as line (line.id)}
    <p class={line.isFresh ? line.tone : 'old'}>{textOfLine(line)}</p>
  {/each}
</div>

<style>
  .log {
    display: flex;
    flex-direction: column;
    grid-area: log;
    overflow: auto;
    padding: 0.4em 0.9em;
    border-top: 1px solid var(--line);
    font-size: 0.93em;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .log p:first-child {
    margin-top: auto;
  }
  p:not(.old) {
    margin-left: -0.55em;
    padding-left: calc(0.55em - 2px);
    border-left: 2px solid;
  }
  .old {
    color: var(--dim);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .news {
    color: var(--gold);
  }
</style>
