// A floor as a picture with a pixel for each cell, for thumbnails and PNG files.
import { placedCells } from '../../generate/turn';
import { Grid } from '../../grid/grid';
import { channelsOf } from '../../model/color';
import { own } from '../../model/data';
import { isFloorKey, lookOfFloorKey } from '../../model/floor-keys';
import { SOLID, type LevelMap, type MapObject } from '../../model/level-map';

export interface Sketch {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export const INKS = {
  rock: '#16131f',
  floor: '#5d5873',
  vault: '#8d7c62',
  pool: '#3f7f9c',
  bridge: '#c9a76b',
  door: '#b9834a',
  'secret-door': '#ff9bd2',
  upstairs: '#b6ffe9',
  exit: '#ffb02e',
  npc: '#fff36b',
  start: '#7dffa8',
  stairs: '#ffffff',
  monster: '#ff5c57',
  item: '#6fd3ff',
  trap: '#e07bff',
} as const;

const pixels = new Map<string, number>();

/** A color's four bytes, as one word in this machine's order. */
function pixelOf(color: string): number {
  if (!pixels.has(color))
    pixels.set(color, new Uint32Array(Uint8Array.of(...channelsOf(color), 255).buffer)[0]!);
  return pixels.get(color)!;
}

/** A lock has the color of its key. */
export function inkOf(object: MapObject): string | undefined {
  const key = object.class === 'door' ? object.key : object.class === 'item' && object.ref;
  if (key && isFloorKey(key)) return lookOfFloorKey(key).color;
  return 'items' in object ? INKS.item : own(INKS, object.class);
}

export function sketchOf(
  map: LevelMap,
  vaults: Readonly<Record<string, LevelMap>>,
  terrainColors: Readonly<Record<string, string | undefined>>,
): Sketch {
  const { width, height, dressing } = map;
  const solids = Grid.fromRows(map.rows, SOLID).blocked;
  const floor = pixelOf(INKS.floor);
  const rock = pixelOf(INKS.rock);
  const words = new Uint32Array(solids.length);
  for (let cell = 0; cell < words.length; cell++) words[cell] = solids[cell] ? rock : floor;
  function paint(cells: number[], color: string, onRock = false): void {
    const pixel = pixelOf(color);
    for (const cell of cells) if (onRock || !solids[cell]) words[cell] = pixel;
  }
  for (const vault of dressing?.vaults ?? [])
    paint(placedCells(vaults[vault.map]!, vault, width), INKS.vault);
  for (const { cells } of dressing?.pools ?? []) paint(cells, INKS.pool);
  for (const [ref, cells] of Object.entries(map.terrain ?? {}))
    paint(cells, own(terrainColors, ref) ?? INKS.pool);
  for (const { bridges } of dressing?.pools ?? []) paint(bridges?.cells ?? [], INKS.bridge);
  for (const object of map.objects) {
    const ink = inkOf(object);
    if (ink) paint([object.y * width + object.x], ink, true);
  }
  return { width, height, pixels: new Uint8ClampedArray(words.buffer) };
}
