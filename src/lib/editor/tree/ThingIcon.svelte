<!-- A definition's sprite, or else the symbol of its kind. -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Dices from '@lucide/svelte/icons/dices';
  import Image from '@lucide/svelte/icons/image';
  import Layers from '@lucide/svelte/icons/layers';
  import MapIcon from '@lucide/svelte/icons/map';
  import Music from '@lucide/svelte/icons/music';
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import Tag from '@lucide/svelte/icons/tag';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import { own } from '../../model/data';
  import type { RefTarget } from '../../model/fields';
  import { isDrawnKind, type Appearance } from '../../render/looks';
  import { icons } from '../icons.svelte';
  import Sprite from '../ui/Sprite.svelte';
  import { useProject } from '../workspace/project-state.svelte';

  const { kind, id, size = 20 }: { kind: RefTarget; id: string; size?: number } = $props();
  const project = useProject();
  const SYMBOLS: Partial<Record<RefTarget, typeof Tag>> = {
    generators: Dices,
    levels: Layers,
    maps: MapIcon,
    scenes: Clapperboard,
    sprites: PersonStanding,
    sounds: Volume2,
    pictures: Image,
    atlases: Image,
    music: Music,
  };
</script>

<span style:width="{size}px" style:height="{size}px">
  {#if isDrawnKind(kind)}
    {const look = $derived(own<Appearance>(project.checked.content[kind], id))}
    {#if look}<Sprite {kind} of={look} {size} />{/if}
  {:else if kind === 'sprites' && icons.sheets.get(id)}
    <Sprite kind="items" of={{ name: id, sprite: id }} {size} />
  {:else}
    {const Icon = $derived(SYMBOLS[kind] ?? Tag)}
    <Icon size={size * 0.75} class="muted" />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
  }
</style>
