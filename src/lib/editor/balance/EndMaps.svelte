<!-- Where the hero died or got stuck, on each drawn map. A generated floor is a new one in every run. -->
<script lang="ts">
  import type { Run } from '../../analysis/simulate/run';
  import type { Point } from '../../grid/directions';
  import { cellBox, type Camera, type Context } from '../../render/camera';
  import { counted } from '../../text/grammar';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import Card from './Card.svelte';
  import type { Series } from './series.svelte';

  const WORDS = {
    dead: { title: 'Deaths', noun: 'death' },
    stuck: { title: 'Stuck', noun: 'stuck run' },
  };

  const { series, outcome }: { series: Series; outcome: keyof typeof WORDS } = $props();
  const project = useProject();
  const { content, bundle } = $derived(project.checked);

  const ended = $derived(series.runs.filter((run) => run.outcome === outcome && run.isOnMap));
  const levels = $derived(
    content.levels.flatMap(({ id, name = id, map }) => {
      const runs = ended.filter(({ place }) => place.level === id);
      return map !== undefined && runs.length > 0 ? { id, name, map: bundle.maps[map]!, runs } : [];
    }),
  );

  /** The cell with the most comes first. */
  function cellsOf(runs: Run[]) {
    const cells: Record<string, Point & { name: string; count: number }> = {};
    for (const { x, y } of runs.map(({ place }) => place))
      (cells[`${x}, ${y}`] ??= { name: `${x}, ${y}`, x, y, count: 0 }).count++;
    return Object.values(cells).sort((a, b) => b.count - a.count);
  }

  const heatOf = (cells: ReturnType<typeof cellsOf>) => (context: Context, camera: Camera) => {
    context.fillStyle = '#0008';
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const { x, y, count } of cells.toReversed()) {
      const box = cellBox(camera, x, y);
      const heat = Math.sqrt(count / cells[0]!.count);
      // More runs are both brighter and larger.
      const radius = Math.max(box.width, 8) * (0.4 + heat);
      const middleX = box.x + box.width / 2;
      const middleY = box.y + box.height / 2;
      const glow = context.createRadialGradient(middleX, middleY, 0, middleX, middleY, radius);
      glow.addColorStop(0, `hsl(${50 * heat} 100% ${50 + 20 * heat}%)`);
      glow.addColorStop(0.55, '#ff3020cc');
      glow.addColorStop(1, '#ff302000');
      context.fillStyle = glow;
      context.fillRect(middleX - radius, middleY - radius, 2 * radius, 2 * radius);
    }
  };
</script>

{#each levels as { id, name, map, runs } (id)}
  {const cells = $derived(cellsOf(runs))}
  {const note = $derived(
    `${counted(runs.length, WORDS[outcome].noun)}, most at ${cells[0]!.name}.`,
  )}
  <Card title="{WORDS[outcome].title} in {name}" {note}>
    <div><LevelPicture {map} {content} label="Heat map: {note}" overlay={heatOf(cells)} /></div>
  </Card>
{/each}

<style>
  div {
    height: 260px;
  }
</style>
