<script lang="ts">
  import { lookOf, type Appearance, type SpriteKind } from '../render/looks';
  import { getEdition } from './edition';

  const { of, kind }: { of: Appearance; kind: SpriteKind } = $props();

  const edition = getEdition();
  const look = $derived(lookOf(of, kind));
  const path = $derived(edition.iconPath(look.icon));
</script>

<svg viewBox="0 0 512 512" fill={look.color} aria-hidden="true">
  {#if path}
    <path d={path} />
  {:else}
    <text x="256" y="400">{look.glyph}</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--size, 2em);
    height: var(--size, 2em);
  }
  text {
    font:
      bold 440px ui-monospace,
      monospace;
    text-anchor: middle;
  }
</style>
