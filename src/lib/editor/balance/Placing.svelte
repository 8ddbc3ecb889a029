<!-- Where a monster belongs, and a way to put it there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { depthTrials, suggestDepths, type DepthCost } from '../../analysis/simulate/placing';
  import { roughly } from '../../analysis/statistics';
  import { listOf } from '../../text/grammar';
  import Chart, { type Plot } from '../charts/Chart.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { notify } from '../ui/notices.svelte';
  import { Job } from '../workers/job.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { useBalance } from './live-balance.svelte';
  import { entriesOf, moveMonster } from './move-monster';
  import { otherSourcesOf } from './other-sources';
  import { FIRST_RUNS, type Series } from './series.svelte';

  const { monster }: { monster: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const live = useBalance();

  /** The game that it was asked of. An edit asks nothing by itself. */
  let asked = $state.raw<Series>();
  const series = $derived(asked === live.series ? asked : undefined);
  live.scheduler.order(() => (series ? [{ series, runs: FIRST_RUNS }] : []));
  const isReady = $derived((series?.runs.length ?? 0) >= FIRST_RUNS);
  const job = new Job('weighAtDepth', () => {
    if (!series || !isReady) return [];
    const { setup } = series;
    const trials = untrack(() => depthTrials(monster, series.runs, series.totals.ledger));
    return trials.map((trial) => ({ ...setup, ...trial }));
  });
  const costs = $derived(job.answers.filter((one) => one !== undefined));
  const placing = $derived(suggestDepths(costs));

  const span = (first: number, last: number) =>
    first === last ? `${first}` : `${first} to ${last}`;

  const floorsOf = (first: DepthCost, last: DepthCost) =>
    `${first === last ? 'floor' : 'floors'} ${span(first.floor, last.floor)}`;

  const rangeOf = (first: DepthCost, last: DepthCost) => ({
    minDepth: first.floor,
    maxDepth: last === costs.at(-1) ? undefined : last.floor,
  });

  function isThere(generator: string, first: DepthCost, last: DepthCost): boolean {
    const { table } = project.checked.content.generators[generator]!.monsters;
    const entry = table.find(({ ref }) => ref === monster);
    const { minDepth, maxDepth } = rangeOf(first, last);
    return entry?.minDepth === minDepth && [maxDepth, last.floor].includes(entry.maxDepth);
  }

  function move(generator: string, first: DepthCost, last: DepthCost): void {
    // The edit empties the ledger, and with it the cell that `monster` is read from.
    const done = `${monster} is now drawn on ${floorsOf(first, last)} of ${generator}.`;
    if (moveMonster(project, monster, { generator, ...rangeOf(first, last) }))
      notify(done, 'plain', {
        label: 'Undo',
        run: () => panes.undo(),
      });
  }

  const told = ({ depth, cost, usual }: DepthCost) =>
    `Depth ${depth}: it costs ${roughly(cost)} HP, and the others ${roughly(usual)}`;

  const options = (plot: Plot) => ({
    marginTop: 8,
    marginLeft: 28,
    marginBottom: 20,
    x: { label: null, type: 'point' as const },
    y: { label: null, zero: true, ticks: 3, grid: true },
    marks: [
      plot.lineY(costs, { x: 'depth', y: 'usual', stroke: 'var(--muted)', strokeDasharray: '3 3' }),
      plot.lineY(costs, { x: 'depth', y: 'cost', stroke: 'var(--accent)' }),
      plot.dot(placing?.depths ?? [], { x: 'depth', y: 'cost', fill: 'var(--accent)', r: 4 }),
      plot.tip(costs, plot.pointerX({ x: 'depth', y: 'cost', title: told })),
    ],
  });
</script>

<div aria-live="polite">
  {#if !series}
    <button class="button" onclick={() => (asked = live.series)}>Suggest a depth</button>
  {:else if job.error}
    <p class="error">{job.error}</p>
  {:else if !isReady || job.isBusy}
    <p class="muted">Fighting it at each depth…</p>
  {:else if !placing}
    <p class="muted">Bots fought too few other monsters to compare it with.</p>
  {:else}
    {const { depths, verdict } = $derived(placing)}
    {const [first, last] = $derived([depths[0]!, depths.at(-1)!])}
    {const { generator } = $derived(
      project.checked.content.levels.find(({ id }) => id === first.level) ?? {
        generator: undefined,
      },
    )}
    <p>
      {#if verdict === 'fits'}
        It belongs at <b>depth {span(first.depth, last.depth)}</b>.
      {:else}
        It is too {verdict === 'tooStrong' ? 'strong' : 'weak'} for every depth that bots reach, and comes
        nearest at <b>depth {first.depth}</b>.
      {/if}
    </p>
    {#if costs.length > 1}
      <figure><Chart label={costs.map(told).join('. ')} {options} /></figure>
      <small class="muted">
        Hit points lost in a duel at each depth, and dashed, to the others there.
      </small>
    {/if}
    {#if generator !== undefined}
      {const entries = $derived(entriesOf(project, generator, monster).length)}
      {#if entries > 1}
        <a href={panes.urlOf({ type: 'definition', kind: 'generators', id: generator })}>
          Set the depths of its {entries} entries in {generator}
        </a>
      {:else if isThere(generator, first, last)}
        <p>The table of {generator} has it there already.</p>
      {:else}
        <button class="button" onclick={() => move(generator, first, last)}>
          {entries === 0 ? 'Add' : 'Move'} it to {floorsOf(first, last)} of {generator}
        </button>
      {/if}
      {const others = $derived(
        otherSourcesOf(project.checked.content.generators[generator]!, monster),
      )}
      {#if others.length > 0}
        <small class="muted">Where it appears also depends on {listOf(others, 'and')}.</small>
      {/if}
    {/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 6px;
    width: 100%;
    max-width: 420px;
  }

  figure {
    display: flex;
    width: 100%;
    height: 110px;
    margin: 0;
  }
</style>
