<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { suppliesOf } from '../../engine/game';
  import { generateFloor, levelOfGenerator } from '../../generate/floor';
  import { conflictsOnFloor } from '../../generate/conflicts';
  import { objectsOfClass } from '../../model/level-map';
  import { counted } from '../../schema/describe';
  import IconButton from '../ui/IconButton.svelte';
  import LevelPicture from '../ui/LevelPicture.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';

  const { id }: { id: string } = $props();
  const workspace = useWorkspace();

  const picked = $state({ Seed: 1, Floor: 1 });
  const LEAST = { Seed: 0, Floor: 1 };
  const valid = (name: keyof typeof picked) => Math.max(LEAST[name], Math.floor(picked[name] ?? 0));

  const content = $derived(workspace.checked.content);
  const generator = $derived(content.generators[id]!);
  const address = $derived({
    seed: valid('Seed'),
    floor: valid('Floor'),
    level: levelOfGenerator(content.levels, id),
  });
  const supplies = $derived(suppliesOf(workspace.checked.bundle, content));
  const [conflict] = $derived(conflictsOnFloor(generator, address.floor, supplies));
  const map = $derived(conflict ? undefined : generateFloor(generator, address, supplies));
  const isPlayed = $derived(content.levels.some((level) => level.generator === id));
</script>

<section aria-label="Generated floor">
  {#if map}
    <div class="picture" style:aspect-ratio={Math.max(0.75, map.width / map.height)}>
      <LevelPicture {map} {content} label="Floor {address.floor} of seed {address.seed}" />
    </div>
    <p class="muted">
      {map.width}×{map.height} · {counted(objectsOfClass(map, 'monster').length, 'monster')} ·
      {counted(objectsOfClass(map, 'item').length, 'item')}
    </p>
  {:else}
    <p class="error">{conflict?.message}</p>
  {/if}
  {#each ['Seed', 'Floor'] as const as name (name)}
    <div class="stepper">
      <span class="grow">{name}</span>
      <IconButton
        icon={ChevronLeft}
        label="Previous {name.toLowerCase()}"
        disabled={valid(name) <= LEAST[name]}
        onclick={() => (picked[name] = valid(name) - 1)}
      />
      <input
        type="number"
        aria-label={name}
        min={LEAST[name]}
        data-own-undo
        bind:value={picked[name]}
      />
      <IconButton
        icon={ChevronRight}
        label="Next {name.toLowerCase()}"
        onclick={() => (picked[name] = valid(name) + 1)}
      />
    </div>
  {/each}
  {#if map && isPlayed}
    <button class="button" onclick={() => workspace.play.startFrom(address, address.seed)}>
      <Play size={13} /> Play this floor
    </button>
  {/if}
</section>

<style>
  .picture {
    overflow: hidden;
    border-radius: 8px;
  }

  .stepper {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  input {
    width: 76px;
  }
</style>
