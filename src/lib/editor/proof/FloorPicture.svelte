<!-- One floor of the game that was proved, on the seed that it was proved for. -->
<script lang="ts">
  import type { Place } from '../../analysis/solver/proof';
  import { withScenery } from '../../generate/dress/scenery';
  import type { Camera, Context } from '../../render/camera';
  import { useProof } from './live-proof.svelte';
  import LevelPicture from '../ui/LevelPicture.svelte';

  interface Props {
    floor: Place;
    label: string;
    overlay?: (context: Context, camera: Camera) => void;
    marks: (context: Context, camera: Camera) => void;
  }

  const { floor, label, overlay, marks }: Props = $props();
  const live = useProof();
  const { level: id, floor: number } = $derived(floor);

  const map = $derived.by(() => {
    const level = !live.isVerdictStale && live.game.level(id);
    return level
      ? withScenery(live.game.mapFor(level, live.seed, number), live.game.bundle)
      : undefined;
  });
</script>

<div>
  {#if map}<LevelPicture {map} content={live.game.content} {label} {overlay} {marks} />{/if}
</div>

<style>
  div {
    height: 340px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--stage);
  }
</style>
