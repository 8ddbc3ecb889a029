<!-- Steps in words, beside the floor of the one that is picked with the hero's trail on it. -->
<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Play from '@lucide/svelte/icons/play';
  import type { Playthrough } from '../../analysis/solver/proof';
  import { nameOfFloor } from '../../analysis/solver/words';
  import type { Camera, Context } from '../../render/camera';
  import { capitalize } from '../../text/phrasebook';
  import FloorPicture from './FloorPicture.svelte';
  import { useProof } from './live-proof.svelte';
  import { drawNumbers, drawTrails, floorsOf } from './trails';

  interface Props {
    /** It has at least one step. */
    playthrough: Playthrough;
    picked?: number;
  }

  let { playthrough, picked = $bindable(playthrough.steps.length - 1) }: Props = $props();
  const { steps } = $derived(playthrough);
  const live = useProof();

  const step = $derived(steps[picked] ?? steps.at(-1)!);
  const number = $derived(steps.indexOf(step) + 1);
  const floors = $derived(floorsOf(step));
  let floor = $derived(floors.at(-1)!);

  function drawing(draw: typeof drawTrails) {
    const where = floor;
    const all = steps;
    const shown = step;
    return (context: Context, camera: Camera) => draw(context, camera, where, all, shown);
  }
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
    <FloorPicture
      {floor}
      label="The way that step {number} takes"
      overlay={drawing(drawTrails)}
      marks={drawing(drawNumbers)}
    />
    {#if floors.length > 1 && !live.isVerdictStale}
      <div class="row" role="group" aria-label="Floors on the way">
        {#each floors as one (one)}
          <button class="button quiet" aria-pressed={one === floor} onclick={() => (floor = one)}>
            {capitalize(nameOfFloor(live.game, one))}
          </button>
        {/each}
      </div>
    {/if}
    <div class="row">
      <span class="grow"></span>
      <button
        class="button"
        disabled={live.isVerdictStale}
        onclick={() => live.watch(playthrough, steps[number - 2]?.actions)}
      >
        <Play size={14} /> Watch from step {number}
      </button>
      <button class="button" onclick={() => live.show(step.place)}>
        <MapPin size={14} /> Show the place
      </button>
    </div>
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
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
