// `delvewright import` of a large game's maps, none of which has a start.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/lib/model/random';
import { costWithin, inFolder, type Cost, type Texts } from '../cli';
import { median, type Row } from '../measure';

const SIDE = 100;

function mapAt(index: number, count: number): string {
  const random = Random.stream(index, 'import');
  const layer = (name: string, percent: number): string => {
    const gids = Array.from({ length: SIDE * SIDE }, () =>
      random.between(1, 100) <= percent ? random.between(1, 16) : 0,
    );
    return `<layer name="${name}"><data encoding="csv">${gids}</data></layer>`;
  };
  const object = (type: string, name: string, width: number, values: object = {}): string => {
    const place = `x="${16 * random.between(0, 97)}" y="${16 * random.between(0, 99)}"`;
    const list = Object.entries(values).map(
      ([key, one]) => `<property name="${key}" value="${one}"/>`,
    );
    return `<object type="${type}" name="${name}" ${place} width="${width}" height="16"><properties>${list.join('')}</properties></object>`;
  };
  const warps = Array.from({ length: 6 }, () =>
    object('warp', '', 48, {
      dest_map: `m${random.between(0, count - 1)}`,
      dest_x: random.between(0, 99),
      dest_y: 5,
    }),
  );
  const mobs = Array.from({ length: 20 }, () =>
    object('mob', `Beast ${random.between(1, 40)}`, 16),
  );
  return `<map orientation="orthogonal" width="${SIDE}" height="${SIDE}" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../art/dungeon.tsx"/>
${layer('Ground', 100)}${layer('Fringe', 20)}${layer('Over', 5)}${layer('Obstacles', 15)}
<objectgroup>${[...warps, ...mobs].join('')}</objectgroup></map>`;
}

function costsOf(count: number): Cost[] {
  const files: Texts = Object.fromEntries([
    ...['dungeon.tsx', 'dungeon.png'].map((name) => [
      `world/art/${name}`,
      readFileSync(`content/blank/tilesets/${name}`),
    ]),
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
