// Small edits that may mend a game. Each is tried, and offered only if it does.
import { FORMAT, resolveContent, type Game } from '../../../engine';
import { distance, type Point } from '../../../grid/directions';
import { dataAt, isMap, type Data } from '../../../model/data';
import { parseFormula } from '../../../model/formula/parser';
import { rangeOf } from '../../../model/formula/range';
import { SOLID } from '../../../model/level-map';
import { memoizeOne } from '../../../model/memoize';
import { select, splitPath, WILDCARD } from '../../../model/paths';
import { rootField } from '../../../model/resolve';
import { statName } from '../../../play/narrate';
import { capitalize } from '../../../text/phrasebook';
import type { Budget } from '../budget';
import { repaired } from '../edits';
import { nameOfKiller, type Death } from './loss';
import { isCreature, placeOf, type FloorMap, type Spot } from '../model';
import type { Repair } from '../proof';
import type { Solver } from '../solver';
import { nameOfFloor, nameOfObject, spotInWords, whereOn } from '../words';

/** Whether an edited game is rid of the trouble. Nothing if the budget did not tell. */
export type Test = (edited: Solver, budget: Budget) => boolean | undefined;

export interface Trouble {
  suspects: readonly Spot[];
  death?: Death;
  isDeadEnd?: boolean;
  /** The hero dies, though nothing is known to blame. */
  isFight?: boolean;
  /** By path, the changes that have been worked out already. */
  known?: Record<string, Change | undefined>;
}

/** A number that can be turned toward `limit` until the game is mended. */
interface Setting {
  path: string;
  /** Such as "the hero's hit points". */
  name: string;
  limit: number;
}

/** `size` tells how much it changes: for a number, roughly by what part of itself. */
type Candidate = Repair & { size: number };

const SIZES = { restart: 0.1, switch: 0.4, move: 0.6, wall: 0.9, remove: 3 };

/** In states: enough to replay a win that is known, and to search a tiny game. */
const GLANCE = 100;

const MOST_OFFERED = 4;
const MOST_WALLS = 40;

const LABELS: Partial<Record<string, string>> = { hp: 'hit points' };

/** Within a definition, the numbers that make it harsher as they grow. */
const HARSH = ['hp', 'damage', 'armor', 'amount', 'chance'];

/** A path with `*` applies after any value that is set, so this is the content before those. */
const settableOf = memoizeOne(({ bundle, difficulty, options }: Game) => {
  const ofDifficulty = dataAt(bundle.game, ['difficulties', difficulty ?? '']);
  const overrides = [
    ...Object.entries(isMap(ofDifficulty) ? ofDifficulty : {}).map(([path, value]) => ({
      path,
      value,
    })),
    ...(options.overrides ?? []),
  ].filter(({ path }) => !splitPath(path).includes(WILDCARD));
  return resolveContent(bundle, { difficulty: null, overrides });
});

function valueAt({ mortal }: Solver, path: string): Data | undefined {
  const content = settableOf(mortal) as unknown as Data;
  const [match] = select(rootField(FORMAT), content, splitPath(path), FORMAT.vocabulary);
  return match?.value;
}

function pathsIn(value: Data | undefined, path: string): string[] {
  if (!isMap(value) && !Array.isArray(value)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
}

export const heroPath = ({ mortal: { options } }: Solver): string =>
  options.hero ? `heroes.${options.hero}` : 'hero';

function settingsOf(
  solver: Solver,
  { suspects, death, isFight: isKnownFight }: Trouble,
): Setting[] {
  const { mortal: game } = solver;
  const owners = new Map(
    suspects.flatMap(({ object }) =>
      isCreature(object) ? [[`${object.class}s.${object.ref}`, nameOfObject(game, object)]] : [],
    ),
  );
  if (death)
    owners.set(
      death.source
        .replace(/^game\./, '')
        .replace(/^((?:monsters|items|statuses|terrain)\.[^.]+).*/, '$1'),
      nameOfKiller(solver, death.killer),
    );
  const ofOthers = [...owners].flatMap(([owner, name]) =>
    pathsIn(valueAt(solver, owner), owner).flatMap((path): Setting | [] => {
      const [holder = '', key = ''] = path.split('.').slice(-2);
      if (holder === 'costs')
        return { path, name: `the price in ${statName(game, key)} that ${name} asks`, limit: 0 };
      if (!HARSH.includes(key) || key === 'chance') return [];
      const isOwn = path === `${owner}.${key}`;
      return {
        path,
        name: isOwn ? `the ${LABELS[key] ?? key} of ${name}` : `the ${holder} of ${name}`,
        limit: Number(key === 'hp'),
      };
    }),
  );
  const isFight =
    isKnownFight || death || suspects.some(({ object }) => object.class === 'monster');
  const ofHero = (isFight ? ['hp', 'damage'] : []).map((key) => ({
    path: `${heroPath(solver)}.${key}`,
    name: `the hero's ${LABELS[key] ?? key}`,
    limit: 1_000_000,
  }));
  const ofStats = Object.entries(game.content.stats)
    .filter(([id]) => death?.killer === `stats.${id}` || solver.relevance.has({ what: 'stat', id }))
    .map(([id, { max }]) => ({
      path: `stats.${id}.start`,
      name: `the ${statName(game, id)} that the hero starts with`,
      limit: Math.min(max ?? Infinity, 1_000_000),
    }));
  const jump = {
    path: `${heroPath(solver)}.jumpHeight`,
    name: "the hero's jump height",
    limit: 10,
  };
  return [
    ...ofOthers,
    ...ofHero,
    ...ofStats,
    ...(game.content.movement === 'side' && !death ? [jump] : []),
  ];
}

export interface Change {
  from: Data;
  to: number;
  by: number;
  /** One less was shown not to be enough. */
  isLeast: boolean;
}

/** The value nearest to the present one that passes. The test should try its earlier wins first, which costs nothing. */
export function leastChange(
  solver: Solver,
  { path, limit }: Omit<Setting, 'name'>,
  test: Test,
  budget: Budget,
): Change | undefined {
  const from = valueAt(solver, path);
  if (typeof from !== 'number' && typeof from !== 'string') return undefined;
  // A jump height may be a fraction.
  const { min, max } = rangeOf(parseFormula(typeof from === 'number' ? Math.floor(from) : from));
  const now = limit > max ? min : max;
  const sign = Math.sign(limit - now);
  const slice = budget.left / 6;
  const passes = (by: number, states = slice): boolean | undefined =>
    test(repaired(solver, { set: { [path]: now + sign * by } }, budget), budget.share(0.6, states));
  const most = Math.abs(limit - now);
  if (most === 0 || budget.isSpent || !passes(most)) return undefined;
  let works = 1;
  while (works < most && !passes(works, GLANCE)) works *= 2;
  works = Math.min(works, most);
  let isLeast = true;
  for (let fails = 0; works - fails > 1;) {
    const middle = (works + fails) >> 1;
    const result = passes(middle);
    if (result) works = middle;
    else {
      fails = middle;
      isLeast = result === false;
    }
  }
  return { from, to: now + sign * works, by: works, isLeast };
}

function objectEdits(solver: Solver, spot: Spot, isDeadEnd: boolean): Candidate[] {
  const { mortal: game } = solver;
  const { floor, object } = spot;
  const { map } = floor.level;
  const it = spotInWords(game, spot);
  const edits: Candidate[] = [];
  const set = (path: string, value: Data, text: string, size = SIZES.switch): void =>
    void edits.push({ text, set: { [path]: value }, size });
  if (object.class === 'npc')
    for (const [index, { repeat, takes }] of game.definition('npcs', object.ref).trades.entries()) {
      const path = `npcs.${object.ref}.trades.${index}`;
      const trade = `trade ${index + 1} of ${nameOfObject(game, object)}`;
      if (!repeat) set(`${path}.repeat`, true, `Make ${trade} repeatable.`);
      if (takes.length > 0) set(`${path}.takes`, [], `Let ${trade} take no item.`, SIZES.wall);
    }
  if (object.class === 'monster')
    for (const [index, { chance, item }] of game.definition('monsters', object.ref).drops.entries())
      if (chance !== 1)
        set(
          `monsters.${object.ref}.drops.${index}.chance`,
          1,
          `Let ${nameOfObject(game, object)} always drop the ${game.item(item).name}.`,
        );
  if (isDeadEnd && !floor.level.restart)
    set(
      `levels.${floor.level.id}.restart`,
      true,
      `Let the player restart ${nameOfFloor(game, placeOf(floor))}.`,
      game.classOf(object).isPushed ? SIZES.restart : SIZES.move,
    );
  if (map === undefined || game.classOf(object).isDerived) return edits;
  if (object.class === 'door' && object.consumes)
    edits.push({
      text: `Let the hero keep the key of ${it}.`,
      edit: { map, type: 'property', object: object.id, name: 'consumes', value: false },
      size: SIZES.switch,
    });
  const to =
    game.classOf(object).isWayOut || game.classOf(object).isBarrier
      ? undefined
      : freeCellBy(solver, spot);
  if (to)
    edits.push({
      text: `Move ${it} to ${to.x}, ${to.y}.`,
      edit: { map, type: 'move', object: object.id, to },
      size: SIZES.move,
    });
  if (!game.classOf(object).isWayOut)
    edits.push({
      text: `Remove ${it}.`,
      edit: { map, type: 'remove', object: object.id },
      size: SIZES.remove,
    });
  return edits;
}

const gapOf = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** The cells of a floor, nearest to a point first. */
const cellsBy = ({ map }: FloorMap, near: Point): Point[] =>
  Array.from({ length: map.width * map.height }, (_, cell) => ({
    x: cell % map.width,
    y: Math.floor(cell / map.width),
  })).sort((a, b) => gapOf(a, near) - gapOf(b, near));

/** For what cannot be got to: the nearest empty cell that can. */
function freeCellBy({ whole }: Solver, { floor, object }: Spot): Point | undefined {
  const { walk, walls } = whole.floors.get(floor) ?? {};
  if (
    !walk ||
    !walls ||
    walk.openingNear(walls.cellAt(object), Number(object.class !== 'item'), 0, 0)
  )
    return undefined;
  const canStand = (cell: number): boolean =>
    walk.ground.jumps ? walk.footings.has(cell) : !!walk.openingAt(cell);
  return cellsBy(floor, object).find(
    (at) => canStand(walls.cellAt(at)) && floor.map.objects.every((one) => distance(one, at) > 0),
  );
}

/** The inner walls near a suspect that have an open cell on two sides. */
function wallEdits({ mortal: game }: Solver, { floor, object }: Spot): Candidate[] {
  const {
    level: { map },
    map: { rows },
  } = floor;
  const isOpen = (x: number, y: number): boolean => (rows[y]?.[x] ?? SOLID) !== SOLID;
  const sidesOf = ({ x, y }: Point): number =>
    [isOpen(x - 1, y), isOpen(x + 1, y), isOpen(x, y - 1), isOpen(x, y + 1)].filter(Boolean).length;
  if (map === undefined) return [];
  return cellsBy(floor, object)
    .filter(
      (at) =>
        !isOpen(at.x, at.y) && (sidesOf(at) > 1 || (sidesOf(at) > 0 && distance(at, object) === 1)),
    )
    .slice(0, MOST_WALLS)
    .map((at) => ({
      text: `Open the wall ${whereOn(game, floor, at)}.`,
      edit: { map, type: 'openWall', at },
      size: SIZES.wall,
    }));
}

export function findRepairs(
  solver: Solver,
  trouble: Trouble,
  test: Test,
  budget: Budget,
): Repair[] {
  const found = settingsOf(solver, trouble).flatMap((setting): Candidate | [] => {
    const change =
      trouble.known?.[setting.path] ?? leastChange(solver, setting, test, budget.share(0.4));
    if (!change) return [];
    const { from, to, by } = change;
    const isUp = setting.limit > to - Number(setting.limit === to && setting.limit > 1);
    const text = `${isUp ? 'Raise' : 'Lower'} ${setting.name} from ${String(from)} to ${to}.`;
    return { text, set: { [setting.path]: to }, size: by / Math.max(1, isUp ? to - by : to + by) };
  });
  const suspects = trouble.suspects.toReversed().slice(0, 8);
  const edits = suspects.flatMap((spot) => objectEdits(solver, spot, !!trouble.isDeadEnd));
  const passes = (one: Candidate): boolean =>
    !budget.isSpent && !!test(repaired(solver, one, budget), budget.share(0.2));
  for (const edit of new Map(edits.map((one) => [one.text, one])).values())
    if (passes(edit)) found.push(edit);
  const wall = suspects
    .slice(0, 1)
    .flatMap((spot) => wallEdits(solver, spot))
    .find(passes);
  return [...found, ...(wall ? [wall] : [])]
    .sort((a, b) => a.size - b.size)
    .slice(0, MOST_OFFERED)
    .map(({ size: _, text, ...change }) => ({ text: capitalize(text), ...change }));
}
