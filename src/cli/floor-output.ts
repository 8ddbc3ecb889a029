// The ways that `generate` shows floors: as text, as a picture and as a table of measures.
import { PNG } from 'pngjs';
import {
  MEASURE_NAMES,
  MEASURES,
  measuresOf,
  type Measure,
  type Measures,
} from '../lib/analysis/floors/measures';
import type { Sketch } from '../lib/analysis/floors/sketch';
import { roughly, summarize, type Summary } from '../lib/analysis/statistics';
import { FORMAT } from '../lib/engine';
import { isFloorKey } from '../lib/model/floor-keys';
import { classIn } from '../lib/model/format';
import {
  cellsUnder,
  type LevelMap,
  type MapObject,
  type ObjectClass,
} from '../lib/model/level-map';

const MARKS: Partial<Record<ObjectClass, string>> = {
  start: '@',
  monster: 'm',
  item: '!',
  npc: 'n',
  exit: 'B',
  'secret-door': 'S',
};

function markOf(object: MapObject): string {
  if (object.class === 'door' && object.key) return 'L';
  if (object.class === 'item' && isFloorKey(object.ref)) return 'k';
  return MARKS[object.class] ?? classIn(FORMAT, object.class).glyph?.[0] ?? '?';
}

export function asText({ rows, width, objects, terrain = {} }: LevelMap): string[] {
  const cells = rows.map((row) => [...row]);
  for (const cell of Object.values(terrain).flat())
    cells[Math.floor(cell / width)]![cell % width] = '~';
  for (const object of objects) {
    const { shape = 'wide' } = classIn(FORMAT, object.class);
    if (shape === 'wide') for (const { x, y } of cellsUnder(object)) cells[y]![x] = markOf(object);
  }
  return cells.map((row) => row.join(''));
}

/** `scale` is in pixels a cell. */
export function asPng({ width, height, pixels }: Sketch, scale: number): Uint8Array {
  const png = new PNG({ width: width * scale, height: height * scale });
  const from = new Uint32Array(pixels.buffer);
  const to = new Uint32Array(png.width * png.height);
  for (let y = 0; y < png.height; y++) {
    const row = Math.floor(y / scale) * width;
    for (let x = 0; x < png.width; x++) to[y * png.width + x] = from[row + Math.floor(x / scale)]!;
  }
  png.data = Buffer.from(to.buffer);
  return PNG.sync.write(png);
}

export const statsOf = (floors: Measures[]): Record<Measure, Summary> =>
  Object.fromEntries(
    MEASURE_NAMES.map((name) => [name, summarize(floors.map((floor) => floor[name]))]),
  ) as Record<Measure, Summary>;

const COLUMNS = {
  min: 'Least',
  low: '10%',
  median: 'Median',
  high: '90%',
  max: 'Most',
  mean: 'Mean',
};

export function statsTable(floors: Measures[]): string[] {
  const stats = statsOf(floors);
  const line = (label: string, cells: unknown[]): string =>
    label.padEnd(16) + cells.map((cell) => String(cell).padStart(9)).join('');
  const keys = Object.keys(COLUMNS) as (keyof Summary)[];
  return [
    line('', Object.values(COLUMNS)),
    ...measuresOf(floors).map((name) =>
      line(
        MEASURES[name].label,
        keys.map((key) => roughly(stats[name][key])),
      ),
    ),
  ];
}
