import { measurer } from '../../lib/analysis/floors/measures';
import { sketchOf } from '../../lib/analysis/floors/sketch';
import {
  gathered,
  seedsFrom,
  studiesOf,
  unmetOn,
  type FloorSource,
  type Unmet,
} from '../../lib/analysis/floors/sampling';
import { bakeFloor } from '../../lib/content/maps/to-tiled';
import { plainFloor } from '../../lib/export/compile';
import type { LevelMap } from '../../lib/model/level-map';
import { counted } from '../../lib/text/grammar';
import { moveMap } from '../../lib/tiled';
import { writeFile } from '../../node/disk/write-file';
import { ProblemsError } from '../../node/errors';
import { asPng, asText, statsOf, statsTable } from '../floor-output';
import { withGenerator } from '../../node/inspect';
import {
  gameCommand,
  loadProject,
  seedOption,
  wholeNumber,
  type GameFlags,
  type Loaded,
} from '../load';
import { fullPath, saveMap } from '../map-file';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printJson } from '../output';

interface Flags extends GameFlags, ForceFlag {
  seed: number;
  floor: number;
  count: number;
  scale: number;
  stats?: boolean;
  out?: string;
}

/** Gives a way to save each floor, which returns the name of its file. */
function saver(out: string, project: string, loaded: Loaded, source: FloorSource, flags: Flags) {
  const root = `${fullPath(project)}/`;
  const fileOf = (seed: number) => (flags.count > 1 ? out.replace(/(?=\.\w+$)/, `-${seed}`) : out);
  refuseGameFiles(seedsFrom(flags.seed, flags.count).map(fileOf), flags);
  return (floor: LevelMap, seed: number): string => {
    const file = fileOf(seed);
    const full = fullPath(file);
    if (/\.png$/i.test(file)) {
      writeFile(file, asPng(sketchOf(floor, source.maps, source.terrainColors), flags.scale));
    } else if (full.startsWith(root)) {
      saveMap(file, bakeFloor(floor, loaded, { path: full.slice(root.length) }));
    } else {
      const map = bakeFloor(floor, loaded, { path: 'floor.tmx', standsAlone: true });
      saveMap(file, moveMap(map, `${root}floor.tmx`, full));
    }
    return file;
  };
}

function report(project: string, loaded: Loaded, source: FloorSource, flags: Flags): void {
  const study = studiesOf(source, flags.floor);
  const shortfalls: Unmet[] = [];
  const measure = flags.stats ? measurer(source.monsters, source.walking) : undefined;
  const save =
    flags.out === undefined ? undefined : saver(flags.out, project, loaded, source, flags);
  const floors = seedsFrom(flags.seed, flags.count).map((seed) => {
    const { made: floor, map, notes } = study(seed);
    shortfalls.push(...unmetOn(notes, seed));
    if (!flags.json && !measure && !save)
      print(`Seed ${seed}, floor ${flags.floor}`, ...asText(floor));
    const shown = flags.json ? plainFloor(floor) : {};
    return { seed, ...shown, measures: measure?.(map, notes), file: save?.(floor, seed) };
  });
  const measured = floors.flatMap(({ measures }) => measures ?? []);
  const stats = measure && statsOf(measured);
  const unmet = gathered(shortfalls);
  const files = save && floors.map(({ file }) => file!);
  if (flags.json) return printJson({ floors, stats, files, unmet });
  if (files) print(files.map((file) => `Wrote ${file}.`).join('\n'));
  if (stats)
    print(
      `Floor ${flags.floor}, ${counted(flags.count, 'seed')} from ${flags.seed}`,
      ...statsTable(measured),
    );
  for (const { path, message, seed, floors: count } of unmet) {
    const where =
      flags.count > 1 ? ` on ${count} of ${flags.count} floors, such as seed ${seed}` : '';
    console.error(`warning: ${path.join('.')} is not met${where}. ${message}`);
  }
}

export const generate = gameCommand('generate')
  .summary('make floors with a generator')
  .description('Makes the floors that a player would get, and prints, measures or saves them.')
  .argument('<generator>', "the generator's id")
  .addOption(seedOption())
  .option('--floor <number>', "which of the level's floors, from 1", wholeNumber(1), 1)
  .option(
    '--count <number>',
    'how many to make, with seeds counting up',
    wholeNumber(1, 100_000),
    1,
  )
  .option('--stats', 'measure the floors: open area, rooms, loops, steps to the stairs and more')
  .option(
    '--out <file>',
    'save as a playable Tiled map (.tmx, .tmj or .json) or a picture (.png); with --count, each name ends in its seed',
  )
  .option('--scale <number>', 'pixels a cell in a picture', wholeNumber(1, 32), 8)
  .addOption(forceOption())
  .addHelpText(
    'after',
    `
Examples:
  delvewright generate my-game crypt --seed 3 --floor 2
  delvewright generate my-game crypt --count 1000 --stats
  delvewright generate my-game crypt --out my-game/maps/crypt.tmx`,
  )
  .action((project: string, id: string, flags: Flags) => {
    if (flags.out !== undefined && !/\.(tmx|xml|tmj|json|png)$/i.test(flags.out))
      throw ProblemsError.about(flags.out, 'The name must end in .tmx, .tmj, .json or .png.');
    const loaded = loadProject(project, flags);
    withGenerator(loaded, project, id, (source) => report(project, loaded, source, flags));
  });
