<script lang="ts">
  import type { Run } from '../../analysis/simulate/run';
  import { counted } from '../../text/grammar';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import type { Series } from './series.svelte';
  import { thingAt } from './words';

  const { series }: { series: Series } = $props();
  const project = useProject();
  const live = useBalance();

  const OUTCOMES = { dead: 'Died', won: 'Won', stuck: 'Stuck' };

  function told({ seed, outcome, turns, depth, place, killer }: Run): string {
    const by = killer === undefined ? '' : `, by ${thingAt(project.checked.content, killer).name}`;
    return `Seed ${seed}: ${OUTCOMES[outcome].toLowerCase()} in ${place.level} at depth ${depth} after ${counted(turns, 'turn')}${by}`;
  }
</script>

{#each Object.entries(OUTCOMES) as [outcome, title] (outcome)}
  {const runs = $derived(series.runs.filter((run) => run.outcome === outcome))}
  {#if runs.length > 0}
    <div role="group" aria-label={title}>
      <h4>{title} <span class="muted">{runs.length}</span></h4>
      <p>
        {#each runs as run (run.seed)}
          <button
            class={outcome}
            title={told(run)}
            aria-label={told(run)}
            onclick={() => live.watch(series, run.seed)}
          >
            {run.seed}
          </button>
        {/each}
      </p>
      {#if outcome === 'stuck'}
        <small class="muted">
          These ran out of turns or of things to try. No rate counts them.
        </small>
      {/if}
    </div>
  {/if}
{/each}

<style>
  div {
    display: grid;
    gap: 4px;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }

  button {
    width: 36px;
    height: 24px;
    border: 1px solid var(--tone);
    border-radius: 4px;
    font-size: 11px;
    text-align: center;
  }

  button:hover {
    background: var(--selected);
  }

  .dead {
    --tone: color-mix(in srgb, var(--error) 50%, transparent);
  }

  .won {
    --tone: color-mix(in srgb, var(--ok) 50%, transparent);
  }

  .stuck {
    --tone: var(--warning);
  }
</style>
