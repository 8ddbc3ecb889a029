<script lang="ts">
  import type { Appearance, SpriteKind } from '../../render/looks';
  import { capitalize } from '../../text/phrasebook';
  import Sprite from '../ui/Sprite.svelte';

  const { kind, of }: { kind: SpriteKind; of: Appearance & { description: string } } = $props();
</script>

<section aria-label="Appearance in play">
  <div class="stage">
    <Sprite {kind} {of} size={92} />
    <span title="In the classic view"><Sprite {kind} {of} size={28} classic /></span>
  </div>
  <h3>{capitalize(of.name)}</h3>
  {#if of.description}<p class="muted">{of.description}</p>{/if}
</section>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    height: 124px;
    border-radius: 8px;
    background: radial-gradient(circle at 50% 55%, #4a4058, var(--stage) 75%);
  }

  span {
    position: absolute;
    right: 6px;
    bottom: 0;
  }

  h3 {
    font: 600 16px var(--display);
  }

  section {
    overflow-wrap: anywhere;
  }
</style>
