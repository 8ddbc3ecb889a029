import type { WangColor, WangSet } from '../model';
import { shown } from '../syntax/fault';
import { listOf, type List } from './attributes';
import { JsonInput, type Input } from './input';
import { JsonOutput, type Output } from './output';
import { readProperties, writeProperties } from './properties';
import { WANG_COLOR, WANG_SET, WANG_TILE } from './tables';

const SETS = listOf('wangsets', 'wangset', 'wangsets');
const COLORS = listOf('colors', 'wangcolor');
const TILES = listOf('wangtiles', 'wangtile');
// Before Tiled 1.5, edges and corners each had colors of their own.
const EDGE_COLORS = listOf('edgecolors', 'wangedgecolor');
const CORNER_COLORS = listOf('cornercolors', 'wangcornercolor');

function readWangId(input: Input): number[] {
  const text =
    input instanceof JsonInput ? input.integers('wangid').join() : (input.string('wangid') ?? '');
  if (/^\s*\d+\s*(,\s*\d+\s*){7}$/.test(text)) return text.split(',').map(Number);
  if (!/^(0x)?[\da-f]{1,8}$/i.test(text)) {
    input.fail(`"wangid" must be eight color numbers, not ${shown(text)}.`, 'wangid');
  }
  return Array.from({ length: 8 }, (_, index) => (parseInt(text, 16) >>> (4 * index)) & 15);
}

function readWangSet(input: Input): WangSet {
  const colorsIn = (list: List): WangColor[] =>
    input.many(list).map((one) => ({ ...one.read(WANG_COLOR), properties: readProperties(one) }));
  const edges = colorsIn(EDGE_COLORS);
  const corners = colorsIn(CORNER_COLORS);
  const offset = ({ origin }: WangColor): number => origin?.element?.offset ?? 0;
  const colors = [...colorsIn(COLORS), ...edges, ...corners].sort((a, b) => offset(a) - offset(b));
  const unified = (color: number, index: number): number => {
    const old = (index % 2 === 0 ? edges : corners)[color - 1];
    return old ? colors.indexOf(old) + 1 : color;
  };
  const tiles = input
    .many(TILES)
    .map((one) => ({ ...one.read(WANG_TILE), wangId: readWangId(one).map(unified) }));
  const set = { ...input.read(WANG_SET), properties: readProperties(input), colors, tiles };
  if (edges.length > 0 === corners.length > 0) return set;
  return { ...set, type: edges.length > 0 ? 'edge' : 'corner' };
}

export const readWangSets = (tileset: Input): WangSet[] => tileset.many(SETS).map(readWangSet);

export function writeWangSets(tileset: Output, sets: readonly WangSet[]): void {
  for (const set of sets) {
    const output = tileset.add(SETS, set.origin).write(WANG_SET, set);
    for (const color of set.colors) {
      writeProperties(output.add(COLORS, color.origin).write(WANG_COLOR, color), color.properties);
    }
    for (const tile of set.tiles) {
      const entry = output.add(TILES, tile.origin).write(WANG_TILE, tile);
      if (entry instanceof JsonOutput) entry.put('wangid', tile.wangId);
      else entry.set('wangid', tile.wangId.join());
    }
    writeProperties(output, set.properties);
  }
}
