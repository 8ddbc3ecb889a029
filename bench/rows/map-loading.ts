import { createRequire } from 'node:module';
import {
  Cells,
  createMap,
  createTileLayer,
  createTileset,
  readMap,
  writeMap,
} from '../../src/lib/tiled';
import { median, time, type Row } from '../measure';

const { tmx } = createRequire(import.meta.url)('tmx-map-parser') as {
  tmx(text: string): Promise<{ layers: { data: string[] }[] }>;
};

const SIDE = 1024;
const RUNS = 7;
const TARGET = 3;

/** Full ground, then two layers that are ever more empty, as in a drawn map. */
function largeMap(): string {
  const size = { width: SIDE, height: SIDE };
  const layers = [1, 3, 10].map((spread, index) => {
    const gids = Uint32Array.from({ length: SIDE * SIDE }, (_, cell) => {
      const noise = Math.imul(cell + index, 0x9e3779b1) >>> 12;
      return noise % spread === 0 ? 1 + ((noise >> 5) % 256) : 0;
    });
    const cells = Cells.from({ x: 0, y: 0, ...size }, gids);
    return createTileLayer({ id: index + 1, name: `Layer ${index + 1}`, ...size, cells });
  });
  const tile = { tileWidth: 16, tileHeight: 16 };
  const image = { source: 'sheet.png', width: 256, height: 256 };
  const tilesets = [{ firstGid: 1, tileset: createTileset({ name: 'sheet', ...tile, image }) }];
  return writeMap(createMap({ ...size, ...tile, tilesets, layers, nextLayerId: 4 }), 'xml');
}

export async function rows(): Promise<Row[]> {
  const text = largeMap();
  // Both must read the same cells. This also warms them up.
  const [layer, theirs] = [readMap(text).layers[2]!, (await tmx(text)).layers[2]!.data];
  const gids =
    layer.kind === 'tiles' && layer.cells.copy({ x: 0, y: 0, width: SIDE, height: SIDE });
  if (!gids || gids.some((gid, cell) => gid !== Number(theirs[cell])))
    throw new Error('The readers differ.');

  const [ours, peer]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    ours.push(time(() => readMap(text)));
    const start = performance.now();
    await tmx(text);
    peer.push(performance.now() - start);
  }
  const ratio = median(peer.map((taken, run) => taken / ours[run]!));
  return [
    {
      name: `Loading a ${SIDE}×${SIDE} three-layer CSV map`,
      ours: `${median(ours).toFixed(0)} ms`,
      peer: `${median(peer).toFixed(0)} ms (tmx-map-parser)`,
      result: `${ratio.toFixed(1)}× as fast`,
      target: `at least ${TARGET}×`,
      met: ratio >= TARGET,
    },
  ];
}
