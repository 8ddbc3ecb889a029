<!-- Which monsters and items appear at which depth, and how each measure goes with it. -->
<script lang="ts">
  import { MEASURES, measuresOf, type Measures } from '../../analysis/floors/measures';
  import { seedsFrom, type Refs } from '../../analysis/floors/sampling';
  import { roughly } from '../../analysis/statistics';
  import { usePanes } from '../panes/panes.svelte';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import { Job } from '../workers/job.svelte';
  import JobProgress from '../workers/JobProgress.svelte';
  import { useLab } from './lab.svelte';
  import MonsterCost from './MonsterCost.svelte';
  import Panel from './Panel.svelte';
  import { batchesOf, conflictIn, floorsIn, PATIENT } from './samples';

  const SEEDS = 100;
  const KINDS = ['monsters', 'items', 'npcs'] as const;
  type Listed = Measures & { refs: Refs };

  const panes = usePanes();
  const lab = useLab();
  const depths = $derived(seedsFrom(1, lab.depthCount));
  const job = new Job(
    'listFloors',
    () => depths.flatMap((floor) => batchesOf(lab.shownSource, floor, seedsFrom(1, SEEDS))),
    { ...PATIENT, showEveryMs: 400 },
  );

  const all = $derived(floorsIn<Listed>(job.answers));
  const byDepth = $derived(depths.map((depth) => all.filter(({ floor }) => floor === depth)));
  const meansOf = (amount: (floor: Listed) => number) =>
    byDepth.map(
      (floors) => floors.reduce((sum, floor) => sum + amount(floor), 0) / (floors.length || 1),
    );

  /** In the order of the depth that each is most at home on. */
  function rowsOf(kind: (typeof KINDS)[number]) {
    const rows = [...new Set(all.flatMap(({ refs }) => refs[kind]))].map((id) => {
      const means = meansOf(({ refs }) => refs[kind].filter((ref) => ref === id).length);
      const total = means.reduce((sum, mean) => sum + mean);
      return { id, means, home: means.reduce((sum, mean, index) => sum + mean * index, 0) / total };
    });
    return rows.sort((a, b) => a.home - b.home);
  }
</script>

{#snippet cells(means: number[], most: number)}
  {#each means as mean, index (index)}
    <td style:--share="{mean && 8 + 47 * Math.min(1, mean / most)}%">
      {mean === 0 ? '' : mean < 0.095 ? mean.toFixed(2) : roughly(mean)}
    </td>
  {/each}
{/snippet}

{#snippet heading(title: string)}
  <tr>
    <th class="heading" scope="col">{title}</th>
    {#each depths as floor (floor)}<th class="muted" scope="col">{floor}</th>{/each}
  </tr>
{/snippet}

<Panel label="Depths" isBusy={job.isBusy}>
  {#snippet controls()}
    <JobProgress {job} label="Floors made">
      How many a floor has at each depth, on average over {SEEDS} seeds{lab.showsA ? ' of A' : ''}
    </JobProgress>
    <span class="error">{conflictIn(job.answers)?.message}</span>
  {/snippet}
  <table>
    <tbody>
      {@render heading('Measures')}
      {#each measuresOf(all) as name (name)}
        {const means = $derived(meansOf((floor) => floor[name]))}
        <tr>
          <th scope="row">{MEASURES[name].label}</th>
          {@render cells(means, Math.max(...means))}
        </tr>
      {/each}
    </tbody>
    {#each KINDS.filter((kind) => kind !== 'npcs' || all.some(({ npcs }) => npcs > 0)) as kind (kind)}
      <tbody>
        {@render heading(kind === 'npcs' ? 'characters' : kind)}
        {#each rowsOf(kind) as { id, means } (id)}
          <tr>
            <th scope="row">
              <a href={panes.urlOf({ type: 'definition', kind, id })}>
                <ThingIcon {kind} {id} size={18} />{id}
              </a>
              {#if kind === 'monsters'}<MonsterCost {id} />{/if}
            </th>
            {@render cells(means, 2)}
          </tr>
        {:else}
          <tr>
            <td class="muted none" colspan={depths.length + 1}>
              {job.isBusy
                ? ''
                : `No ${kind} yet. Add some to the generator's table, and raise their count.`}
            </td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</Panel>

<style>
  table {
    max-width: 1100px;
    border-spacing: 2px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }

  th {
    padding-right: 8px;
    font-weight: 400;
    white-space: nowrap;
  }

  th:first-child {
    width: 150px;
    text-align: start;
  }

  [scope='col'] {
    padding: 10px 0 0;
  }

  td {
    min-width: 36px;
    border-radius: 3px;
    background: color-mix(in srgb, light-dark(#f0b24b, #b97a1c) var(--share, 0%), transparent);
    text-align: center;
  }

  .none {
    text-align: start;
  }

  a {
    display: inline-flex;
    vertical-align: middle;
    align-items: center;
    gap: 6px;
    color: inherit;
    text-decoration: none;
  }
</style>
