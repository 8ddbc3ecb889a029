<!-- A definition's sprite, or else the symbol of its kind. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Layers from '@lucide/svelte/icons/layers';
  import MapIcon from '@lucide/svelte/icons/map';
  import Tag from '@lucide/svelte/icons/tag';
  import { own } from '../../model/data';
  import { isKind, type RefTarget } from '../../model/fields';
  import type { Appearance } from '../../render/sprites';
  import Sprite from '../ui/Sprite.svelte';
  import { useWorkspace } from '../workspace/workspace.svelte';

  const { kind, id, size = 20 }: { kind: RefTarget; id: string; size?: number } = $props();
  const workspace = useWorkspace();
  const SYMBOLS: Partial<Record<RefTarget, typeof Tag>> = {
    generators: Dices,
    levels: Layers,
    maps: MapIcon,
  };
</script>

<span style:width="{size}px" style:height="{size}px">
  {#if isKind(kind) && kind !== 'generators'}
    {const look = $derived(own<Appearance>(workspace.checked.content[kind], id))}
    {#if look}<Sprite {kind} of={look} {size} />{/if}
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
