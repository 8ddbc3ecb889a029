<!-- What a formula comes to for the hero and the targets chosen, each with a small plot. -->
<script lang="ts">
  import type { AmountField } from '../../../model/fields';
  import { readsItem, variablesIn, type Formula } from '../../../model/formula/formula';
  import { rangeOfOdds } from '../../../model/formula/range';
  import { usePane } from '../../panes/pane.svelte';
  import { useProject } from '../../workspace/project-state.svelte';
  import { describeOdds, oddsBetween } from '../formula-help';

  const { field, formula }: { field: AmountField; formula: Formula } = $props();
  const project = useProject();
  const pane = usePane();

  /** More results than this would not show as bars. */
  const MOST_BARS = 60;

  const { bundle, content, blocking } = $derived(project.checked);
  const shownId = (kind: string) =>
    pane.place.type === 'definition' && pane.place.kind === kind ? pane.place.id : undefined;

  let hero = $state(shownId('heroes') ?? '');
  const picked = $state<string[]>([]);

  const owner = $derived(shownId('monsters'));
  const item = $derived(readsItem(formula) ? shownId('items') : undefined);
  /** A trade's may be for any of several items. */
  const isUntold = $derived(blocking.length > 0 || (readsItem(formula) && !item));
  const monsters = $derived(Object.entries(content.monsters).sort(([, a], [, b]) => a.hp - b.hp));
  const isAimed = $derived(
    !owner && monsters.length > 0 && variablesIn(formula).some((one) => one.owner === 'other'),
  );
  /** At first, the frailest and the toughest. */
  const targets = $derived(
    isAimed
      ? [...new Set([monsters[0], monsters.at(-1)])].map((one, index) => picked[index] ?? one?.[0])
      : [owner],
  );
  const rows = $derived(
    (isUntold ? [] : targets).flatMap((monster) => {
      const isKnown = monster === undefined || Object.hasOwn(content.monsters, monster);
      const odds =
        isKnown &&
        oddsBetween(bundle, field, formula, { hero, monster, isMonsters: !!owner, item });
      return odds ? { monster, odds } : [];
    }),
  );
  /** The plots share one scale, so that they can be compared. */
  const { min, max } = $derived(rangeOfOdds(rows.flatMap(({ odds }) => odds)));
</script>

{#each rows as { monster, odds }, index (index)}
  {const peak = $derived(odds.reduce((most, [, chance]) => Math.max(most, chance), 0))}
  <div class="odds muted">
    {#if max > min && odds.length <= MOST_BARS}
      <svg viewBox="{min} 0 {max - min + 1} 1" preserveAspectRatio="none" aria-hidden="true">
        {#each odds as [result, chance] (result)}
          <rect x={result} y={1 - chance / peak} width="0.8" height={chance / peak} />
        {/each}
      </svg>
    {/if}
    <span>
      {describeOdds(field, odds)}
      {isAimed ? 'against' : owner ? 'against the hero' : item ? 'for a new copy' : 'at the start'}
    </span>
    {#if isAimed}
      <select
        aria-label="Target {index + 1}"
        value={monster}
        onchange={(event) => (picked[index] = event.currentTarget.value)}
      >
        {#each monsters as [id, { name }] (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
    {#if index === 0 && Object.keys(content.heroes).length > 0}
      <select aria-label="Hero to try it with" bind:value={hero}>
        <option value="">the game's hero</option>
        {#each Object.entries(content.heroes) as [id, { name }] (id)}<option value={id}>
            {name}
          </option>{/each}
      </select>
    {/if}
  </div>
{/each}

<style>
  .odds {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    font-size: 11px;
  }

  svg {
    width: 56px;
    height: 16px;
    border-bottom: 1px solid var(--line-strong);
    fill: var(--accent);
  }

  select {
    max-width: 110px;
    min-height: 24px;
    padding: 0 2px;
  }
</style>
