<!-- An exit's `at`: a named object of the level that it leads to, or a cell that is clicked there. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { effectiveObjects, type Point } from '../../../tiled';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import CellPicker from '../../world/CellPicker.svelte';
  import { arrivalCell, arrivalFault, withArrival } from '../../world/exits';
  import type { Editor } from '../editor';
  import { levelOfMap } from '../levels';
  import { describeObject, namesakes } from '../links';
  import { saveMaps } from '../map-file';

  interface Props {
    editor: Editor;
    id: string;
    /** The id of the level. */
    to: string;
    value: string;
    /** Its `toX` and `toY`, which count while it has no `at`. */
    fallback: Point | undefined;
    onchange: (value: string) => void;
  }

  const { editor, id, to, value, fallback, onchange }: Props = $props();
  const { project, open } = $derived(editor);
  const { catalog, content } = $derived(project.checked);
  const path = $derived(content.levels.find((level) => level.id === to)?.map ?? '');
  const resolved = $derived(catalog.maps.get(path)?.resolved);
  const play = $derived(catalog.maps.get(path)?.play);
  const named = $derived(resolved ? effectiveObjects(resolved).filter(({ name }) => name) : []);
  const firsts = $derived(
    named.filter((one) => named.find(({ name }) => name === one.name) === one),
  );
  const chosen = $derived(firsts.find(({ name }) => name === value));
  const twins = $derived(chosen ? namesakes(named, chosen) : []);
  let picking = $state.raw<{ cell: Point | undefined }>();

  function arriveOn(cell: Point) {
    const target = project.settle().catalog.maps.get(path)!.resolved!;
    const { map, name } = withArrival(target, cell, `from-${levelOfMap(editor) ?? 'elsewhere'}`);
    const label = `Have an exit arrive at ${name} in ${to}`;
    project.asOneStep(label, { type: 'file', path: open.path }, () => {
      if (map !== target.map) saveMaps(project, label, [[path, { map }]]);
      onchange(name);
    });
  }
</script>

<span>
  <select
    {id}
    class="grow"
    {value}
    title="The object to arrive at"
    aria-invalid={value !== '' && !chosen}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    <option value="">{fallback ? `The cell ${fallback.x}, ${fallback.y}` : 'The start'}</option>
    {#if value && !chosen}<option {value}>{value} (unknown)</option>{/if}
    {#each firsts as one (one.name)}
      <option value={one.name}>{describeObject(resolved!.map, one)}</option>
    {/each}
  </select>
  <IconButton
    icon={Crosshair}
    size={14}
    label="Pick where it arrives on the map"
    disabled={!play}
    onclick={() => (picking = { cell: (!value && fallback) || arrivalCell(resolved!, value) })}
  />
</span>
{#if twins.length > 0}
  <p class="warning" role="status">
    {twins.length + 1} objects in {to} are named "{value}". Rename all but one.
  </p>
{/if}

{#if picking && play}
  {const { cell } = $derived(picking)}
  {const fault = $derived(arrivalFault(play, cell))}
  <Dialog
    title="Where in {to} does it arrive?"
    action="Arrive here"
    width={720}
    disabled={!!fault}
    onsubmit={() => arriveOn(cell!)}
    onclose={() => (picking = undefined)}
  >
    <CellPicker label="Arrival" {play} {cell} {fault} onpick={(cell) => (picking = { cell })} />
  </Dialog>
{/if}

<style>
  span {
    display: flex;
  }

  p {
    grid-column: 1 / -1;
    font-size: 12px;
  }
</style>
