<!-- A generated floor as the player will see it, and if asked the way through it. -->
<script lang="ts">
  import { routeOf } from '../../analysis/floors/route';
  import { INKS } from '../../analysis/floors/sketch';
  import type { FloorSource } from '../../analysis/floors/sampling';
  import { withScenery } from '../../generate/dress/scenery';
  import { withSecretsWalled, type LevelMap } from '../../model/level-map';
  import type { Camera, Context } from '../../render/camera';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { drawRoute, drawWashes } from './draw-route';

  interface Props {
    floor: LevelMap;
    source: FloorSource;
    label: string;
    showsRoute?: boolean;
  }

  const { floor, source, label, showsRoute = false }: Props = $props();
  const project = useProject();

  const map = $derived.by(() => {
    // The hero would hide the stairs up that it starts on.
    const hasUpstairs = floor.objects.some((one) => one.class === 'upstairs');
    const objects = floor.objects.filter((one) => !hasUpstairs || one.class !== 'start');
    return withScenery(withSecretsWalled({ ...floor, objects }), project.checked.bundle);
  });
  const overlay = $derived.by(() => {
    const shown = map;
    const { walking, terrainColors } = source;
    const route = showsRoute && routeOf(floor, walking);
    return (context: Context, camera: Camera) => {
      drawWashes(context, camera, shown, (terrain) => terrainColors[terrain] ?? INKS.pool);
      if (route) drawRoute(context, camera, shown, route);
    };
  });
</script>

<LevelPicture {map} content={project.checked.content} {label} {overlay} />
