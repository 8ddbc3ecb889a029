<!-- A whole floor, with its creatures and items, as large as its box allows. -->
<script lang="ts">
  import type { Content } from '../../engine';
  import { own } from '../../model/data';
  import { clamp } from '../../model/decimal';
  import { isFloorKey, lookOfFloorKey } from '../../model/floor-keys';
  import { objectsOfClass, type LevelMap, type MapObject } from '../../model/level-map';
  import { cellBox, centeredOn, fitting, type Camera, type Context } from '../../render/camera';
  import type { Appearance, SpriteKind } from '../../render/looks';
  import type { Sheets } from '../../render/sheets';
  import { Sprites } from '../../render/sprites';
  import { TerrainPainter } from '../../render/terrain-painter';
  import { icons } from '../icons.svelte';

  interface Props {
    map: LevelMap;
    /** Without it, no creature or item is drawn. */
    content?: Content;
    label?: string;
    /** Its game's, if that is not the open project. */
    sheets?: Sheets;
    /** Pixels a cell, to show the start's surroundings in place of the whole. */
    closeUp?: number;
    /** Draws over the ground, under the creatures and items. */
    overlay?: (context: Context, camera: Camera) => void;
    /** Draws over everything. */
    marks?: (context: Context, camera: Camera) => void;
  }

  const { map, content, label, sheets, closeUp, overlay, marks }: Props = $props();
  let [width, height] = $state([0, 0]);
  const painter = $derived(new TerrainPainter(map));

  function spriteOf(object: MapObject): [Appearance | undefined, SpriteKind] | undefined {
    if (!content) return undefined;
    if (object.class === 'start') return [content.hero, 'hero'];
    if (!('ref' in object)) return undefined;
    const kind = `${object.class}s` as const;
    const look = own<Appearance>(content[kind], object.ref);
    if (!look && isFloorKey(object.ref)) return [lookOfFloorKey(object.ref), kind];
    return [look && { ...look, ...(object.class === 'monster' && object.override) }, kind];
  }

  function draw(canvas: HTMLCanvasElement) {
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    if (canvas.width === 0 || canvas.height === 0) return;
    const { x, y } = objectsOfClass(map, 'start')[0] ?? { x: map.width / 2, y: map.height / 2 };
    const middle = (at: number, side: number, view: number): number =>
      view >= side ? side / 2 : clamp(at, view / 2, side - view / 2);
    const camera = closeUp
      ? centeredOn(
          canvas,
          closeUp * devicePixelRatio,
          middle(x, map.width, width / closeUp),
          middle(y, map.height, height / closeUp),
        )
      : fitting(canvas, { x: 0, y: 0, width: map.width, height: map.height });
    const figures = map.objects.map((object) => ({ object, sprite: spriteOf(object) }));
    const sprites = sheets ? new Sprites(icons.paths, sheets) : icons.sprites;
    const terrain = painter;
    const drawOver = overlay;
    const drawMarks = marks;
    let isCurrent = true;
    void Promise.all([terrain.ready, sprites.sheets.ready]).then(() => {
      if (!isCurrent) return;
      const context = canvas.getContext('2d')!;
      terrain.draw(context, camera);
      drawOver?.(context, camera);
      for (const { object, sprite } of figures) {
        if (sprite?.[0])
          sprites.draw(context, sprite[0], sprite[1], cellBox(camera, object.x, object.y));
      }
      drawMarks?.(context, camera);
    });
    return () => (isCurrent = false);
  }
</script>

<div role={label && 'img'} aria-label={label} bind:clientWidth={width} bind:clientHeight={height}>
  <canvas {@attach draw}></canvas>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
    background: var(--stage);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
