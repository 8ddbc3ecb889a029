// `delvewright import` of a large game's maps, none of which has a start.
import { join } from 'node:path';
import { Random } from '../../src/lib/model/random';
import { OTHERS_MAPS } from '../../tests/support/others-maps';
import { csvLayer, object, objectLayer, tmx } from '../../tests/support/tiled';
import { costWithin, inFolder, type Cost, type Texts } from '../cli';
import { median, type Row } from '../measure';

const SIDE = 100;

function mapAt(index: number, count: number): string {
  const random = Random.stream(index, 'import');
  const cells = (percent: number, gid: () => number): string =>
    Array.from({ length: SIDE * SIDE }, () =>
      random.between(1, 100) <= percent ? gid() : 0,
    ).join();
  const place = () => ({
    x: 16 * random.between(0, 97),
    y: 16 * random.between(0, 99),
    height: 16,
  });
  const warps = Array.from({ length: 6 }, () =>
    object(
      { type: 'warp', ...place(), width: 48 },
      { dest_map: `m${random.between(0, count - 1)}`, dest_x: random.between(0, 99), dest_y: 5 },
    ),
  );
  const mobs = Array.from({ length: 20 }, () =>
    object({ type: 'mob', name: `Beast ${random.between(1, 40)}`, ...place(), width: 16 }),
  );
  const layers = [
    csvLayer(cells(100, () => random.between(3, 8))),
    csvLayer(
      cells(20, () => random.between(3, 8)),
      { name: 'Fringe' },
    ),
    csvLayer(
      cells(5, () => random.between(3, 8)),
      { name: 'Over' },
    ),
    csvLayer(
      cells(15, () => 1),
      { name: 'Obstacles' },
    ),
    objectLayer([...warps, ...mobs].join('')),
  ];
  const tileset = '<tileset firstgid="1" source="../art/stone.tsx"/>';
  return tmx(tileset + layers.join(''), { width: SIDE, height: SIDE });
}

function costsOf(count: number): Cost[] {
  const files: Texts = Object.fromEntries([
    ...Object.entries(OTHERS_MAPS).filter(([path]) => path.includes('/art/')),
    ...Array.from({ length: count }, (_, i) => [`world/maps/m${i}.tmx`, mapAt(i, count)]),
  ]);
  return inFolder(files, (folder) =>
    [1, 2, 3].map((run) => {
      const paths = [join(folder, 'world/maps'), join(folder, `game-${run}`)];
      const cost = costWithin(300_000, 'dist/cli.js', 'import', ...paths);
      if (cost.status !== 0) throw new Error(cost.output);
      return cost;
    }),
  );
}

export function rows(): Row[] {
  const [few, many] = [15, 150].map(costsOf) as [Cost[], Cost[]];
  const seconds = (costs: Cost[]): number => median(costs.map(({ ms }) => ms)) / 1000;
  const megabytes = Math.max(...many.map((cost) => cost.megabytes));
  const ratio = seconds(many) / seconds(few);
  return [
    {
      name: 'Import 150 maps of 100×100, with four layers and 26 objects each (processor time)',
      ours: `${seconds(many).toFixed(1)} s, ${megabytes.toFixed(0)} MB`,
      peer: `15 such maps: ${seconds(few).toFixed(1)} s`,
      result: `${ratio.toFixed(1)} times as long`,
      target: '10 s, 1,024 MB, and 12 times as long',
      met: seconds(many) <= 10 && megabytes <= 1024 && ratio <= 12,
    },
  ];
}
