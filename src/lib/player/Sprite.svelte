<script lang="ts">
  import { own } from '../model/data';
  import { lookOf, type Appearance, type SpriteKind } from '../render/looks';
  import { Sheets } from '../render/sheets';
  import { getPlayable } from './playable-game';

  const { of, kind }: { of: Appearance; kind: SpriteKind } = $props();

  const playable = getPlayable();
  const look = $derived(lookOf(of, kind));
  const path = $derived(playable.iconPath(look.icon));
  const sprite = $derived(own(playable.content.sprites, of.sprite ?? ''));

  const PIXELS = 192;

  function draw(canvas: HTMLCanvasElement): void {
    const sheets = new Sheets({ sprite: sprite! }, playable.bundle);
    void sheets.ready.then(() => {
      canvas.width = canvas.height = PIXELS;
      sheets.drawWithin(canvas.getContext('2d')!, 'sprite', {
        x: 0,
        y: 0,
        width: PIXELS,
        height: PIXELS,
      });
    });
  }
</script>

{#if sprite?.picture}
  <canvas aria-hidden="true" {@attach draw}></canvas>
{:else}
  <svg viewBox="0 0 512 512" fill={look.color} aria-hidden="true">
    {#if path}
      <path d={path} />
    {:else}
      <text x="256" y="400">{look.glyph}</text>
    {/if}
  </svg>
{/if}

<style>
  svg,
  canvas {
    display: block;
    flex: none;
    width: var(--size, 2em);
    height: var(--size, 2em);
  }
  /* Icons are colored for a dark ground, so a light theme outlines them. */
  svg {
    overflow: visible;
    stroke: var(--icon-edge, none);
    stroke-width: 36;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  text {
    font:
      bold 440px ui-monospace,
      monospace;
    text-anchor: middle;
  }
</style>
