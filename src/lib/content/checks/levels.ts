// Whether the levels of resolved content can be played.
import { footprintOf, ruledIn, type Content, type Ruled } from '../../engine';
import { findConflicts } from '../../generate/level-conflicts';
import type { Supplies } from '../../generate/plan';
import type { GeneratorDefinition } from '../../generate/spec';
import { dataAt, own } from '../../model/data';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import { mentions } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { levelBeside } from '../../model/level-order';
import { memoize } from '../../model/memoize';
import type { Catalog } from '../catalog';
import { connectionProblems, NO_WAY_ON } from '../maps/connections';
import { isError, type Finding, type Problem } from '../problem';
import { modeFindings } from './modes';

/** What is wrong with the place where a level branches off, by the field to blame. */
function branchFault(
  levels: LevelDefinition[],
  level: LevelDefinition,
): [string, string] | undefined {
  const { id, branchFrom, branchFloor } = level;
  if (branchFrom === undefined)
    return branchFloor === undefined
      ? undefined
      : ['branchFloor', '"branchFloor" needs "branchFrom", the level that it is a floor of.'];
  if (level === levels[0])
    return [
      'branchFrom',
      'The hero starts in the first level, so that cannot branch from another.',
    ];
  const line = new Set([branchFrom]);
  for (const one of line) line.add(levels.find((other) => other.id === one)?.branchFrom ?? one);
  if (line.has(id))
    return ['branchFrom', `The level "${id}" branches from itself, so nothing leads to it.`];
  const from = levels.find((other) => other.id === branchFrom);
  const floors = from?.map === undefined ? (from?.floors ?? ENDLESS) : 1;
  return floors !== ENDLESS && (branchFloor ?? 1) > floors
    ? ['branchFloor', `"${branchFrom}" has no floor ${branchFloor}: its last is ${floors}.`]
    : undefined;
}

const levelFindings = memoize((levels: LevelDefinition[]): Finding[] => {
  if (levels.length === 0)
    return [{ path: ['levels'], message: 'A game needs at least one level.' }];
  return levels.flatMap((level, index): Finding | [] => {
    const { id, map, generator, floors, twoWay } = level;
    const at = (...keys: string[]) => ['levels', index, ...keys];
    const first = levels.findIndex((other) => other.id === id);
    if (first < index) {
      return {
        path: at('id'),
        message: `Levels ${first + 1} and ${index + 1} share the id "${id}".`,
      };
    }
    if (map === undefined && generator === undefined) {
      return { path: at(), message: `The level "${id}" needs a "map" or a "generator".` };
    }
    if (map !== undefined && generator !== undefined) {
      return {
        path: at(),
        message: `The level "${id}" has both a "map" and a "generator". Keep one.`,
      };
    }
    const [key, fault] = branchFault(levels, level) ?? [];
    if (key && fault) return { path: at(key), message: fault };
    if (map !== undefined && floors !== 1) {
      const message = 'A map is one floor: "floors" only works with a generator.';
      return { path: at('floors'), severity: 'warning', message };
    }
    if (map !== undefined && twoWay) {
      const message = '"twoWay" only works with a generator. On a map, place "upstairs" yourself.';
      return { path: at('twoWay'), severity: 'warning', message };
    }
    if (levelBeside(levels, level, -1)?.floors !== ENDLESS) return [];
    const message = `No stairs lead to "${id}", because the level before it is endless.`;
    return { path: at('id'), severity: 'warning', message };
  });
});

/** Whether a rule of the game or of its last level wins it, as in a crate puzzle. */
const isWonByRule = ({ rules, levels }: Content): boolean =>
  mentions(footprintOf({ rules: [...rules, ...(levels.at(-1)?.rules ?? [])] }).adds, 'victory');

const leadsAway = memoize((thing: Ruled | MapObject): boolean =>
  mentions(footprintOf(thing).adds, 'level'),
);

/** Whether any rule takes the hero to another floor. On which level it can is for the solver to tell. */
const isLeftByRule = (content: Content, { maps }: Supplies): boolean =>
  [
    ...ruledIn(content),
    ...Object.values(maps).flatMap(({ objects }) =>
      objects.filter((one) => 'rules' in one || 'do' in one || 'override' in one),
    ),
  ].some((one) => leadsAway(one));

const rememberedWays = memoize(connectionProblems);

/** By generator, the most floors that any level asks of it. */
const floorsAsked = memoize((levels: LevelDefinition[]) => {
  const most = new Map<string | undefined, number>();
  for (const { generator, floors } of levels)
    most.set(generator, Math.max(most.get(generator) ?? 0, floors === ENDLESS ? Infinity : floors));
  return most;
});

/** `seen` are the monsters that were looked at, and what each was then. */
const knownConflicts = memoize(
  (generator: GeneratorDefinition, floors: number, maps: Supplies['maps']) => ({
    seen: new Map<string, unknown>(),
    conflicts: undefined as Finding[] | undefined,
    find: (supplies: Supplies) => findConflicts(generator, floors, { ...supplies, maps }),
  }),
);

/** An edit to a monster concerns only the generators whose budget pays for it. */
function conflictsOf(
  generator: GeneratorDefinition,
  floors: number,
  supplies: Supplies,
): Finding[] {
  const known = knownConflicts(generator, floors, supplies.maps);
  const { monsters } = supplies;
  if (known.conflicts && [...known.seen].every(([id, was]) => monsters[id] === was))
    return known.conflicts;
  const look = (id: string | symbol) => known.seen.set(String(id), monsters[String(id)]);
  const watched = new Proxy(monsters, {
    get: (table, id) => look(id) && Reflect.get(table, id),
    getOwnPropertyDescriptor: (table, id) =>
      look(id) && Reflect.getOwnPropertyDescriptor(table, id),
  });
  return (known.conflicts = known.find({ ...supplies, monsters: watched }));
}

function generatorProblems(catalog: Catalog, content: Content, supplies: Supplies): Problem[] {
  const definitions = [...catalog.ofKind('generators').values()];
  const bases = new Set(definitions.flatMap((one) => catalog.lineage(one).slice(1)));
  return definitions.flatMap((definition) => {
    const generator = own(content.generators, definition.id);
    const floors = floorsAsked(content.levels).get(definition.id);
    if (!generator || !catalog.isSound(definition)) return [];
    // What no level uses yet is tried on a first floor, unless it is only there to be extended.
    if (floors === undefined && bases.has(definition)) return [];
    const severity = floors === undefined ? 'warning' : 'error';
    // A vault that is missing or broken has its own problem.
    const isLost = ({ ref }: { ref: string }): boolean => !own(supplies.maps, ref);
    if ([...generator.vaults.table, ...generator.vaults.always].some(isLost)) return [];
    return conflictsOf(generator, floors ?? 1, supplies).map(({ path, message }) => {
      const writes = (unit: typeof definition): boolean => dataAt(unit.value, path) !== undefined;
      return (catalog.lineage(definition).find(writes) ?? definition).place({
        path,
        message,
        severity,
      });
    });
  });
}

export function levelProblems(catalog: Catalog, content: Content, supplies: Supplies): Problem[] {
  const { game } = catalog;
  const isIntact =
    dataAt(game.value, ['levels', 0]) !== undefined &&
    !game.problems.some((problem) => isError(problem) && problem.path?.[0] === 'levels');
  const findings = isIntact ? [...levelFindings(content.levels), ...modeFindings(content)] : [];
  const isWon = !game.problems.some(isError) && isWonByRule(content);
  const ways = rememberedWays(content.levels, catalog.maps, catalog.edges, isWon);
  const hasWayOn = ({ message }: Problem): boolean => !message.includes(NO_WAY_ON);
  return [
    ...findings.map(game.place),
    ...generatorProblems(catalog, content, supplies),
    ...(ways.every(hasWayOn) || !isLeftByRule(content, supplies) ? ways : ways.filter(hasWayOn)),
  ];
}
