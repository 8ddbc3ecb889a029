<!-- Where a new exit stands in one level, and where it arrives in another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isAt } from '../../grid/directions';
  import type { Point } from '../../tiled';
  import { saveMaps } from '../map/map-file';
  import { freeCell } from '../map/reach';
  import Dialog from '../ui/Dialog.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import CellPicker from './CellPicker.svelte';
  import { arrivalFault, linked, type Playable } from './exits';

  /** `from` and `to` are the ids of levels. */
  const props: { from: string; to?: string; onclose: () => void } = $props();
  const { from, onclose } = untrack(() => props);
  const project = useProject();
  const { catalog, content } = project.settle();
  const mapOf = (id: string) => content.levels.find((level) => level.id === id)?.map;
  const others = content.levels.filter(({ id }) => mapOf(id) !== mapOf(from));
  const source = catalog.maps.get(mapOf(from)!)!;

  let to = $state(untrack(() => props.to) ?? others[0]!.id);
  let isTwoWay = $state(true);
  const target = $derived(catalog.maps.get(mapOf(to) ?? ''));
  let exit = $state.raw(freeCell(source.play!, content));
  let arrival = $derived(target?.play && freeCell(target.play, content));

  const maps = $derived.by(() => {
    const place = arrival && { resolved: target!.resolved!, cell: arrival };
    const start = exit && { level: from, place: { resolved: source.resolved!, cell: exit } };
    return start && linked(start, { level: to, place }, isTwoWay);
  });

  function exitFault({ objects }: Playable, path: string, cell: Point | undefined) {
    if (!cell) return 'Click a cell.';
    const other = objects.find((one) => one.class !== 'area' && isAt(one.cell, cell));
    return other ? `That cell has its ${other.class} already.` : maps?.get(path)?.fault;
  }

  const faults = $derived([
    exitFault(source.play!, source.file, exit),
    target?.play &&
      (isTwoWay
        ? exitFault(target.play, target.file, arrival)
        : arrivalFault(target.play, arrival)),
  ]);
</script>

<Dialog
  title="Link {from} to {to}"
  action="Link"
  width={target?.play ? 960 : 520}
  disabled={faults.some(Boolean)}
  onsubmit={() => saveMaps(project, `Link ${from} to ${to}`, maps!)}
  {onclose}
>
  <div class="choices">
    <select aria-label="The level that it leads to" bind:value={to}>
      {#each others as { id } (id)}<option>{id}</option>{/each}
    </select>
    {#if target?.play}
      <label><input type="checkbox" bind:checked={isTwoWay} /> With a way back</label>
    {/if}
    <span class="muted">Click to choose a cell. An exit in a wall cuts its doorway.</span>
  </div>
  <div class="maps">
    <CellPicker
      label="Exit in {from}"
      play={source.play!}
      cell={exit}
      fault={faults[0]}
      onpick={(cell) => (exit = cell)}
    />
    {#if target?.play}
      <CellPicker
        label="{isTwoWay ? 'Exit' : 'Arrival'} in {to}"
        play={target.play}
        cell={arrival}
        fault={faults[1]}
        onpick={(cell) => (arrival = cell)}
      />
    {/if}
  </div>
</Dialog>

<style>
  .choices,
  .choices label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }

  .choices label {
    gap: 4px;
  }

  .maps {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 12px;
  }
</style>
