<!-- Steps in words, beside the floor of the one that is picked with the hero's trail on it. -->
<script lang="ts">
  import type { Step } from '../../analysis/prove/proof';
  import { Game } from '../../engine/game';
  import { levelMap } from '../../engine/grid/travel';
  import { withScenery } from '../../generate/dress/scenery';
  import { cellBox, type Camera, type Context } from '../../render/camera';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';
  import { useProof } from './live-proof.svelte';

  let { steps, picked = $bindable(0) }: { steps: Step[]; picked?: number } = $props();
  const [workspace, live] = [useWorkspace(), useProof()];

  const step = $derived(steps[picked] ?? steps[0]!);
  const game = $derived(new Game(workspace.checked.bundle, { difficulty: live.difficulty }));
  const map = $derived.by(() => {
    const level = !live.isStale && game.level(step.place.level);
    return level
      ? withScenery(levelMap(game, level, live.seed, step.place.floor), game.bundle)
      : undefined;
  });

  const overlay = $derived.by(() => {
    const [shown, all] = [step, steps];
    return (context: Context, camera: Camera): void => {
      const isHere = ({ level, floor }: Step['place']): boolean =>
        level === shown.place.level && floor === shown.place.floor;
      for (const { trail } of [...all.filter((other) => other !== shown), shown]) {
        const path = new Path2D();
        trail.forEach((cell, index) => {
          const [{ x, y }, before] = [
            cellBox(camera, cell.x + 0.5, cell.y + 0.5),
            trail[index - 1],
          ];
          const isJoined =
            before &&
            isHere(before) &&
            Math.abs(before.x - cell.x) + Math.abs(before.y - cell.y) <= 2;
          if (isHere(cell)) path[isJoined ? 'lineTo' : 'moveTo'](x, y);
        });
        const pens =
          trail === shown.trail
            ? [
                ['#000c', 6],
                ['#f0b24b', 3],
              ]
            : [
                ['#0008', 3],
                ['#ffffffa0', 1.5],
              ];
        for (const [strokeStyle, width] of pens) {
          Object.assign(context, {
            strokeStyle,
            lineWidth: Number(width) * devicePixelRatio,
            lineJoin: 'round',
            lineCap: 'round',
          });
          context.stroke(path);
        }
      }
    };
  });
</script>

<div class="walkthrough">
  <ol>
    {#each steps as { text }, index (index)}
      <li>
        <button
          class="option"
          aria-current={steps[index] === step}
          onclick={() => (picked = index)}
        >
          <strong>{index + 1}</strong>
          <span>{text}</span>
        </button>
      </li>
    {/each}
  </ol>
  <div class="floor">
    <div class="picture">
      {#if map}<LevelPicture
          {map}
          content={game.content}
          label="The way that step {steps.indexOf(step) + 1} takes"
          {overlay}
        />{/if}
    </div>
    <button class="button quiet" onclick={() => live.show(step.place)}>Open this place</button>
  </div>
</div>

<style>
  .walkthrough {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    align-items: start;
    gap: 12px;
  }

  ol {
    max-height: 380px;
    overflow: auto;
  }

  .option {
    align-items: baseline;
    height: auto;
    padding-block: 5px;
    text-align: start;
    white-space: normal;
  }

  strong {
    flex: 0 0 1.4em;
  }

  .floor {
    display: grid;
    justify-items: end;
  }

  .picture {
    width: 100%;
    height: 340px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--stage);
  }
</style>
