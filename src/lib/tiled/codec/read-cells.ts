import { Cells, type Rectangle } from '../cells';
import { withoutFlags } from '../gid';
import type { Encoding, TileLayer } from '../model';
import { areaKey, offsetOf, type Origin } from '../origin';
import { Fault, shown } from '../syntax/fault';
import { convert, listOf } from './attributes';
import { csvOffset, notAGid, parseCsv, unpack, wrongCount } from './gids';
import { JsonInput, type Input } from './input';
import { CHUNK } from './tables';

export const CHUNKS = listOf('chunks', 'chunk');
export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const;

/** What reading one map's layers needs to know. */
export interface MapContext {
  readonly width: number;
  readonly height: number;
  readonly infinite: boolean;
  /** Infinity if there is no tileset. */
  readonly lowestGid: number;
  /** Layers that were read under these same terms before, whose cells need no second reading. */
  readonly earlier: readonly TileLayer[];
}

export const isOrphan = (gid: number, lowestGid: number): boolean =>
  withoutFlags(gid) !== 0 && withoutFlags(gid) < lowestGid;

export const orphanMessage = (gid: number): string =>
  `Tile ${withoutFlags(gid)} belongs to no tileset.`;

interface Run {
  readonly gids: Uint32Array;
  readonly packed?: string;
  offsetOfCell(index: number): number;
}

function readEncoding(data: Input): Encoding {
  const encoding = data.string('encoding');
  const compression = data.string('compression');
  if (!encoding) return data.format === 'xml' ? 'elements' : 'csv';
  if (encoding === 'csv') return encoding;
  if (encoding !== 'base64') {
    data.fail(`${shown(encoding)} is not an encoding. Tiled writes "csv" or "base64".`, 'encoding');
  }
  if (!compression) return encoding;
  const message = `${shown(compression)} is not a compression. Tiled writes "zlib", "gzip" or "zstd".`;
  return COMPRESSIONS.find((name) => name === compression) ?? data.fail(message, 'compression');
}

function textRun(text: string, encoding: Encoding, count: number, offset: number): Run {
  if (encoding === 'csv') {
    return {
      gids: parseCsv(text, count, offset),
      offsetOfCell: (index) => offset + csvOffset(text, index),
    };
  }
  return {
    gids: unpack(text, encoding, count, offset),
    packed: text.trim(),
    offsetOfCell: () => offset,
  };
}

function listedRun(cells: { text: string; offset: number }[], count: number, offset: number): Run {
  if (cells.length !== count) throw wrongCount(cells.length, count, offset);
  const gids = Uint32Array.from(cells, ({ text, offset }) => {
    const gid = Number(convert(text, 'integer'));
    if (gid !== gid >>> 0) throw notAGid(text, offset);
    return gid;
  });
  return { gids, offsetOfCell: (index) => cells[index]!.offset };
}

function readRun(holder: Input, encoding: Encoding, count: number): Run {
  if (holder instanceof JsonInput) {
    const node = holder.node('data') ?? holder.fail('"data" is missing here.');
    if (node.kind === 'cells') return textRun(node.raw.slice(1, -1), 'csv', count, node.offset + 1);
    if (node.kind === 'scalar') return textRun(String(node.value), encoding, count, node.offset);
    const cells = node.entries.map(({ node }) => ({
      text: String(node.value ?? node.raw),
      offset: node.offset,
    }));
    return listedRun(cells, count, node.offset);
  }
  const { children, text, raw, offset } = holder.origin.element!;
  if (encoding !== 'elements') return textRun(text, encoding, count, offset + raw.indexOf('>') + 1);
  holder.origin.understood['<tile>'] = undefined;
  const tiles = children.filter(({ tag }) => tag === 'tile');
  const cells = tiles.map(({ attributes, offset }) => ({ text: attributes.gid ?? '0', offset }));
  return listedRun(cells, count, offset);
}

export function isBlank(data: Input): boolean {
  if (data instanceof JsonInput) return /^(""|\[\s*])$/.test(data.node('data')?.raw ?? '[]');
  const { children, text } = data.origin.element!;
  return children.every(({ tag }) => tag !== 'tile') && !/\S/.test(text);
}

function checkGids({ gids, offsetOfCell }: Run, { lowestGid }: MapContext): void {
  const index = lowestGid > 1 ? gids.findIndex((gid) => isOrphan(gid, lowestGid)) : -1;
  if (index >= 0) throw new Fault(orphanMessage(gids[index]!), offsetOfCell(index));
}

const sourceOf = (origin: Origin | undefined): string | undefined =>
  (origin?.element ?? origin?.json)?.raw;

export function readCells(
  layer: Input,
  size: Rectangle,
  context: MapContext,
): { cells: Cells; encoding: Encoding } {
  const data = layer.format === 'xml' ? layer.one('data') : layer;
  if (!data) return { cells: Cells.EMPTY, encoding: 'csv' };
  if (layer.format === 'json') for (const name of ['startx', 'starty']) layer.get(name, 'number');
  const encoding = readEncoding(data);
  const parts = data.many(CHUNKS).map((chunk): [Input, Rectangle] => [chunk, chunk.read(CHUNK)]);
  if (!isBlank(data)) parts.unshift([data, size]);
  // Tiled takes blank data for an empty layer in TMX, and refuses it in JSON.
  else if (data.format === 'json' && parts.length === 0 && !context.infinite) {
    if (size.width * size.height > 0) throw wrongCount(0, size.width * size.height, offsetOf(data));
  }
  const same = context.earlier.find(({ origin }) => sourceOf(origin) === sourceOf(layer.origin));
  // Elements are marked as understood by being read.
  if (same && encoding !== 'elements') {
    if (same.origin!.packed) layer.origin.packed = same.origin!.packed;
    return { cells: same.cells, encoding };
  }
  const texts = new Map<string, string>();
  const cells = Cells.EMPTY.edit((editor) => {
    for (const [holder, area] of parts) {
      const run = readRun(holder, encoding, area.width * area.height);
      checkGids(run, context);
      editor.paste(area, run.gids);
      if (run.packed) texts.set(areaKey(area), run.packed);
    }
  });
  if (texts.size > 0) layer.origin.packed = { cells, encoding, texts };
  return { cells, encoding };
}
