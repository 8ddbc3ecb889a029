<!-- The hero's numbers in one line, for the side view and for battles. -->
<script lang="ts">
  import type { Run } from '../run.svelte';
  import Meter from './Meter.svelte';
  import Statuses from './Statuses.svelte';

  const { run, onmenu }: { run: Run; onmenu: () => void } = $props();

  const { say } = $derived(run);
  const { hero, gauges } = $derived(run.view);
</script>

<section class="bar box" aria-label={run.choices.name}>
  <div class="meters">
    <Meter label={say('hp')} {...hero.health!} />
    {#each gauges as gauge, index (index)}<Meter
        {...gauge}
        color={gauge.color ?? '#8ec9f0'}
      />{/each}
  </div>
  <Statuses statuses={hero.statuses!} />
  {#if run.isTest}<span class="hint">{say('notSaved')}</span>{/if}
  <button aria-keyshortcuts="Escape" onclick={onmenu}>{say('menu')}</button>
</section>

<style>
  .bar {
    position: absolute;
    inset: 0.6em 0.6em auto;
    display: flex;
    align-items: center;
    gap: 0.8em;
    max-width: 52em;
    margin: auto;
    padding: 0.4em 0.5em 0.5em 1em;
  }
  .meters {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.2em 1.2em;
    overflow-wrap: normal;
  }
  .meters > :global(:has(.track)) {
    flex: auto;
  }
  @container player (max-width: 560px) or (max-height: 460px) {
    .bar {
      font-size: 12px;
    }
  }
</style>
