import { CHUNK_SIZE, type Rectangle } from '../cells';
import { union } from '../layers';
import type { Encoding, TiledMap, TileLayer } from '../model';
import { areaKey } from '../origin';
import { joinRows } from '../syntax/json-print';
import { pack } from './gids';
import { JsonOutput, XmlOutput, type Output } from './output';
import { CHUNKS, COMPRESSIONS } from './read-cells';
import { CHUNK } from './tables';

const LARGEST_CHUNK_SIDE = 1024;

/** The chunks that hold a tile, at the size that the map asks for. */
function chunkAreas({ cells }: TileLayer, map: TiledMap): Rectangle[] {
  const side = (asked = 0): number =>
    asked > 0 && asked <= LARGEST_CHUNK_SIDE ? asked : CHUNK_SIZE;
  const asked = map.editorSettings?.chunkSize;
  const width = side(asked?.width);
  const height = side(asked?.height);
  if (width === CHUNK_SIZE && height === CHUNK_SIZE) {
    return cells.chunks().map(({ x, y }) => ({ x, y, width, height }));
  }
  const areas = new Map<string, Rectangle>();
  cells.forEach((_, x, y) => {
    const area = {
      x: Math.floor(x / width) * width,
      y: Math.floor(y / height) * height,
      width,
      height,
    };
    areas.set(areaKey(area), area);
  });
  return [...areas.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Our compressors differ from Tiled's, so cells that have not changed keep their old text. */
function packedText({ origin, encoding }: TileLayer, area: Rectangle, gids: Uint32Array): string {
  const earlier = origin?.packed?.encoding === encoding ? origin.packed : undefined;
  const text = earlier?.texts.get(areaKey(area));
  const isSame = text && earlier!.cells.copy(area).every((gid, index) => gid === gids[index]);
  return isSame ? text : pack(gids, encoding);
}

function writeRun(holder: Output, layer: TileLayer, area: Rectangle): void {
  const gids = layer.cells.copy(area);
  const isPlain = layer.encoding === 'csv' || layer.encoding === 'elements';
  if (holder instanceof JsonOutput) {
    holder.put('data', isPlain ? { gids, width: area.width } : packedText(layer, area, gids));
  } else if (holder instanceof XmlOutput) {
    if (!isPlain) holder.content = `\n   ${packedText(layer, area, gids)}\n  `;
    else if (layer.encoding === 'csv')
      holder.content = `\n${joinRows(gids, area.width, ',', ',\n')}\n`;
    else for (const gid of gids) holder.one('tile').set('gid', gid || undefined);
  }
}

function writeEncoding(data: Output, encoding: Encoding): void {
  const compression = COMPRESSIONS.find((name) => name === encoding);
  const stated = data.earlier?.understood;
  if (compression || encoding === 'base64') data.set('encoding', 'base64');
  else if (data.format === 'xml' ? encoding === 'csv' : stated?.encoding)
    data.set('encoding', 'csv');
  data.set('compression', compression ?? (stated?.compression === '' ? '' : undefined));
}

export function writeCells(output: Output, layer: TileLayer, map: TiledMap): void {
  const data = output.format === 'xml' ? output.one('data') : output;
  writeEncoding(data, layer.encoding);
  if (!map.infinite) {
    return writeRun(data, layer, { x: 0, y: 0, width: layer.width, height: layer.height });
  }
  const areas = chunkAreas(layer, map);
  if (data instanceof JsonOutput) {
    // In JSON, the size of an infinite layer is that of its chunks' bounds.
    const bounds = areas.length > 0 ? areas.reduce(union) : { x: 0, y: 0, width: 0, height: 0 };
    data.list(CHUNKS.json);
    data.set('width', bounds.width);
    data.set('height', bounds.height);
    data.set('startx', bounds.x);
    data.set('starty', bounds.y);
  }
  for (const area of areas) writeRun(data.add(CHUNKS, undefined).write(CHUNK, area), layer, area);
}
