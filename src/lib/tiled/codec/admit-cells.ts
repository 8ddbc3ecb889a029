// Counts a map's cells against the limits, before any memory or time is spent on them.
import { LIMITS } from '../../model/limits';
import { CHUNK_SIZE, type Rectangle } from '../cells';
import type { Input } from './input';
import { LAYER_TYPES, LAYERS, typeOfLayer } from './layer';
import { CHUNKS, isBlank, type MapContext } from './read-cells';
import { CHUNK, SIZE } from './tables';

/** However small a chunk is, it takes the memory of about this many cells. */
const LEAST_COST = 512;
const FARTHEST = 2 ** 30;

const filled = (side: number): number => Math.ceil(side / CHUNK_SIZE) * CHUNK_SIZE;

type Extent = Pick<MapContext, 'width' | 'height' | 'infinite'>;

function* areasIn(parent: Input, map: Extent): Generator<[holder: Input, area: Rectangle]> {
  for (const layer of parent.many(LAYERS)) {
    const type = typeOfLayer(layer);
    if (type === 'group') yield* areasIn(layer, map);
    if (type !== LAYER_TYPES.tiles[layer.format]) continue;
    const { width = map.width, height = map.height } = layer.read(SIZE);
    const data = layer.format === 'xml' ? layer.one('data') : layer;
    if (!map.infinite || (data && !isBlank(data))) yield [layer, { x: 0, y: 0, width, height }];
    for (const chunk of data?.many(CHUNKS) ?? []) yield [chunk, chunk.read(CHUNK)];
  }
}

export function admitCells(input: Input, map: Extent): void {
  let cells = 0;
  for (const [holder, { x, y, width, height }] of areasIn(input, map)) {
    if (width < 0 || height < 0) holder.fail('A width or a height cannot be negative.');
    if (Math.max(Math.abs(x), Math.abs(y), width, height) > FARTHEST) {
      holder.fail(`Cells must lie within ${FARTHEST} of the map's corner.`);
    }
    // Cells are kept in squares, so a thin layer costs as much as one that fills them.
    cells += Math.max(filled(width) * filled(height), LEAST_COST);
    if (cells > LIMITS.mapCells) {
      holder.fail(`This map is too large: its layers may have ${LIMITS.mapCells} cells together.`);
    }
  }
}
