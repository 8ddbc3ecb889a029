<!-- The level's name, and the moves made on it against its par and the player's best. -->
<script lang="ts">
  import { own } from '../../model/data';
  import { capitalize } from '../../text/phrasebook';
  import type { Run } from '../run.svelte';

  const { run }: { run: Run } = $props();

  const { say } = $derived(run);
  const { content } = $derived(run.game);
  const { id, par } = $derived(run.view && run.world.level);
  const number = $derived(content.levels.findIndex((level) => level.id === id) + 1);
  const marks = $derived([
    [say('par'), par],
    [say('best'), own(run.progress, id)?.best],
  ]);
</script>

<div class="moves">
  <div class="level">
    <p class="hint">
      {say('levelOf', { number, count: content.levels.length })}{run.isTest
        ? ` · ${say('notSaved')}`
        : ''}
    </p>
    <p class="name">{capitalize(run.view.level)}</p>
  </div>
  <dl>
    <div>
      <dt class="hint">{say('moves')}</dt>
      <dd class={{ over: run.moves > (par ?? Infinity) }}>{run.moves}</dd>
    </div>
    {#each marks as [label, value], index (index)}
      {#if value !== undefined}
        <div>
          <dt class="hint">{label}</dt>
          <dd class="mark">{value}</dd>
        </div>
      {/if}
    {/each}
  </dl>
</div>

<style>
  .moves {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    order: -1;
    align-items: center;
    gap: 0.6em 1em;
  }
  .level {
    flex: 1 1 9em;
  }
  .name {
    color: var(--gold);
    font: 600 1.3em/1.2 var(--serif);
  }
  dl {
    display: flex;
    gap: 1em;
    font-variant-numeric: tabular-nums;
  }
  dd {
    font-size: 1.5em;
    font-weight: 700;
    line-height: 1.1;
  }
  .mark {
    color: var(--dim);
    font-weight: 400;
  }
  .over {
    color: var(--bad);
  }
  @container player (min-width: 720px) {
    .level {
      flex-basis: 100%;
    }
    dl {
      gap: 1.8em;
    }
  }
</style>
