import { levelToTiled } from '../../lib/content/maps/to-tiled';
import { resolveContent, suppliesOf } from '../../lib/engine/game';
import { generateFloor, levelOfGenerator } from '../../lib/generate/floor';
import { conflictsOnFloor } from '../../lib/generate/conflicts';
import { own } from '../../lib/model/data';
import {
  ownProperties,
  type LevelMap,
  type MapObject,
  type ObjectClass,
} from '../../lib/model/level-map';
import { ProblemsError } from '../failure';
import { gameCommand, loadProject, seedOption, wholeNumber, type GameFlags } from '../load';
import { mapFormatOf, saveMap } from '../map-file';
import { print, printJson } from '../output';

interface Flags extends GameFlags {
  seed: number;
  floor: number;
  count: number;
  out?: string;
}

const MARKS: Partial<Record<ObjectClass, string>> = {
  start: '@',
  stairs: '>',
  monster: 'm',
  item: '!',
  door: '+',
};

const briefly = (object: MapObject) => ({
  class: object.class,
  x: object.x,
  y: object.y,
  ...ownProperties(object),
});

function sketch({ rows, objects }: LevelMap): string[] {
  const cells = rows.map((row) => [...row]);
  for (const object of objects) cells[object.y]![object.x] = MARKS[object.class] ?? '?';
  return cells.map((row) => row.join(''));
}

export const generate = gameCommand('generate')
  .summary('make floors with a generator')
  .description('Makes the floors that a player would get, and prints them.')
  .argument('<generator>', "the generator's id")
  .addOption(seedOption())
  .option('--floor <number>', "which of the level's floors, from 1", wholeNumber(1), 1)
  .option(
    '--count <number>',
    'how many to make, with seeds counting up',
    wholeNumber(1, 100_000),
    1,
  )
  .option(
    '--out <file>',
    'save as a playable Tiled map (.tmx, .tmj or .json); with --count, each name ends in its seed',
  )
  .addHelpText(
    'after',
    '\nExamples:\n  delvewright generate my-game crypt --seed 3 --floor 2\n  delvewright generate my-game crypt --out my-game/maps/crypt.tmx',
  )
  .action((project: string, id: string, flags: Flags) => {
    const { out } = flags;
    if (out !== undefined) mapFormatOf(out);
    const { bundle, choices, catalog } = loadProject(project, flags);
    const content = resolveContent(bundle, choices);
    const generator = own(content.generators, id);
    if (!generator) {
      throw ProblemsError.about(
        project,
        catalog.check({ to: 'generators', id, path: [] })!.message,
      );
    }
    const supplies = suppliesOf(bundle, content);
    const [conflict] = conflictsOnFloor(generator, flags.floor, supplies);
    if (conflict) throw new ProblemsError([catalog.ofKind('generators').get(id)!.place(conflict)]);

    const address = { level: levelOfGenerator(content.levels, id), floor: flags.floor };
    const floors = Array.from({ length: flags.count }, (_, index) => {
      const seed = flags.seed + index;
      return { seed, ...generateFloor(generator, { ...address, seed }, supplies) };
    });
    const files =
      out === undefined
        ? undefined
        : floors.map((floor) => {
            const file = flags.count > 1 ? out.replace(/(?=\.\w+$)/, `-${floor.seed}`) : out;
            saveMap(file, levelToTiled(floor));
            return file;
          });
    if (flags.json)
      return printJson({
        floors: floors.map((floor) => ({ ...floor, objects: floor.objects.map(briefly) })),
        files,
      });
    if (files) return print(...files.map((file) => `Wrote ${file}.`));
    for (const floor of floors) print(`Seed ${floor.seed}, floor ${flags.floor}`, ...sketch(floor));
  });
