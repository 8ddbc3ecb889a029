<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Play from '@lucide/svelte/icons/play';
  import { floorSource, oneFloor } from '../../analysis/floors/sampling';
  import { objectsOfClass } from '../../model/level-map';
  import { counted } from '../../text/grammar';
  import FloorPicture from '../lab/FloorPicture.svelte';
  import { labOf } from '../lab/place';
  import Stepper from '../lab/Stepper.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { usePlay } from '../play/play-test.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { id }: { id: string } = $props();
  const project = useProject();
  const panes = usePanes();
  const play = usePlay();

  let [seed, floor] = $state([1, 1]);
  const source = $derived(floorSource(project.checked.bundle, project.checked.content, id));
  const { map, conflict } = $derived(oneFloor(source, floor, seed));
</script>

<section aria-label="Generated floor">
  <a class="button primary" href={panes.urlOf({ ...labOf(id), floor })}>
    <FlaskConical size={14} /> Open the lab
  </a>
  {#if map}
    <div class="picture" style:aspect-ratio={Math.max(0.75, map.width / map.height)}>
      <FloorPicture floor={map} {source} label="Floor {floor} of seed {seed}" />
    </div>
    <p class="muted">
      {map.width}×{map.height} · {counted(objectsOfClass(map, 'monster').length, 'monster')} ·
      {counted(objectsOfClass(map, 'item').length, 'item')}
    </p>
  {:else}
    <p class="error">{conflict?.message}</p>
  {/if}
  <Stepper label="Seed" value={seed} min={0} onchange={(to) => (seed = to)} />
  <Stepper label="Floor" value={floor} min={1} max={999_999} onchange={(to) => (floor = to)} />
  {#if map}
    <button class="button" onclick={() => play.tryFloor({ generator: id, floor, seed })}>
      <Play size={13} /> Play this floor
    </button>
  {/if}
</section>

<style>
  .picture {
    overflow: hidden;
    border-radius: 8px;
  }
</style>
