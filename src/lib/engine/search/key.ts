// One text for all the states of a game that have the same future.
import { isEmpty } from '../../model/data';
import { mentions } from '../../model/footprint';
import { keyOfObject, type LevelMap, type MapObject } from '../../model/level-map';
import { levelBeside } from '../../model/level-order';
import { getOrInsert, memoize, memoizeOne } from '../../model/memoize';
import { footprintIn, leadsBack, ruledIn, waysOf } from '../core/footprints';
import type { Game } from '../core/game';
import { byText } from '../state/codec';
import type { Item } from '../state/creature';
import { decodeState } from '../state/encoding';
import type { Floor } from '../state/floor';
import { gameState, type GameState } from '../state/state';
import { timeOfDay } from '../systems/daylight';
import { isConditional, mapOf } from '../systems/ground';
import { itemsOf } from '../systems/inventory';
import { lastTurnOf } from './reads';

/** Whether a line, a trade or a move is on offer, or an item sticks, by luck, which the seed fixes for each turn. */
export const hasLuckyOffers = memoize(({ library, content }: Game): boolean => {
  const lines = Object.values(content.npcs).flatMap(({ dialogue, trades }) => [
    ...dialogue,
    ...dialogue.flatMap(({ choices }) => choices),
    ...trades,
  ]);
  const conditions = [
    ...lines.flatMap((line) => line.if),
    ...Object.values(content.items).flatMap(({ sticks }) => sticks),
    ...Object.values(content.moves).flatMap((move) => [...move.if, ...move.reaches]),
  ];
  return mentions(footprintIn(library, { if: conditions }).needs, 'luck');
});

/** By level, the levels that can still be come to from there. */
export const levelsAhead = memoizeOne((game: Game): Map<string, Set<string>> => {
  const { levels } = game.content;
  const anywhere = ruledIn(game.content).flatMap((one) => waysOf(one, game.library));
  const onward = levels.map((level): string[] => {
    const { id, map, branchFrom } = level;
    // A vault on a generated floor may hold any exit.
    const maps = map === undefined ? Object.values(game.bundle.maps) : [game.bundle.maps[map]];
    const named = maps
      .flatMap((one) => one?.objects ?? [])
      .flatMap((object) => waysOf(object, game.library))
      .concat(anywhere)
      .flatMap(({ id }) => id ?? []);
    const isTwoWay = maps.some((one) => one && leadsBack(game, one));
    const beside = [levelBeside(levels, level, 1), isTwoWay && levelBeside(levels, level, -1)];
    return [
      ...named,
      ...beside.flatMap((one) => (one ? one.id : [])),
      ...(map === undefined ? [id] : []),
      ...(branchFrom === undefined ? [] : [branchFrom]),
      ...levels.filter((one) => one.branchFrom === id).map((one) => one.id),
    ];
  });
  const next = new Map(levels.map(({ id }, index) => [id, onward[index] ?? []]));
  return new Map(
    levels.map(({ id }) => {
      const ahead = new Set(next.get(id));
      for (const level of ahead) for (const further of next.get(level) ?? []) ahead.add(further);
      return [id, ahead];
    }),
  );
});

const blocksOn = memoize((map: LevelMap, game: Game) =>
  map.objects.filter((object) => game.classOf(object).isPushed),
);

const placesOf = (blocks: MapObject[], moved: Floor['moved']): string =>
  blocks
    .map((block) => {
      const { x, y } = moved[keyOfObject(block)] ?? block;
      return isConditional(block) ? `${x} ${y} ${block.id}` : `${x} ${y}`;
    })
    .sort()
    .join();

const firstPlacesOf = memoizeOne((blocks: MapObject[]) => ({ places: placesOf(blocks, {}) }));

/** Blocks are alike, unless they come and go. Most steps move none, and share the last answer. */
const movedKeyOf = memoizeOne((_: Floor['moved']) => ({ blocks: [] as MapObject[], key: '' }));

function blocksKey(game: Game, floor: Floor): string {
  if (isEmpty(floor.moved)) return '';
  const blocks = blocksOn(mapOf(game, floor), game);
  const known = movedKeyOf(floor.moved);
  if (known.blocks === blocks) return known.key;
  const now = placesOf(blocks, floor.moved);
  known.blocks = blocks;
  return (known.key = now === firstPlacesOf(blocks).places ? '' : now);
}

/** The order of the hero's kinds of item decides only which one a given draw picks. Actions count along the copies of each. */
const sortedItems = memoizeOne((items: readonly Item[]) =>
  items.toSorted((a, b) => byText(a.ref, b.ref)),
);

function hourOf(game: Game, daytime: GameState['daytime'], turn: number): string {
  if (!daytime && game.content.daylight.night === undefined) return '';
  const { isNight, left } = timeOfDay({ game, state: { daytime, turn } });
  return `${isNight ? 'n' : 'd'}${left}`;
}

const idsOn = ({ creatures }: Floor): number[] => creatures.map(({ id }) => id);

function placeIn({ hero, floor, left }: GameState, id: number): string {
  if (id === hero.id) return 'h';
  const place = idsOn(floor).indexOf(id);
  if (place >= 0) return String(place);
  const elsewhere = left.flatMap(idsOn).indexOf(id);
  return elsewhere >= 0 ? `#${elsewhere}` : 'gone';
}

/** Without the floors that cannot be come back to, and with the hero's items in one order. */
function essenceOf(game: Game, state: GameState): GameState {
  const { hero, floor, left } = state;
  if (left.length === 0 && hero.inventory.length < 2) return state;
  const ahead = levelsAhead(game).get(floor.level);
  return {
    ...state,
    hero: { ...hero, inventory: sortedItems(hero.inventory) },
    left: left.filter(({ level }) => ahead?.has(level)).sort((a, b) => byText(a.level, b.level)),
  };
}

/** Time runs on when a game goes back to a snapshot, so that is keyed at the present turn too. */
function keyAt(game: Game, whole: GameState, now: number): string {
  const state = essenceOf(game, whole);
  const fields = gameState.key?.(state, { now, placeOf: (id) => placeIn(state, id) });
  let blocks = blocksKey(game, state.floor);
  for (const floor of state.left) blocks += `;${blocksKey(game, floor)}`;
  // In a side view, a creature's id decides on which steps it thinks.
  const ids =
    game.content.movement === 'side' ? [state.nextId, [state.floor, ...state.left].map(idsOn)] : '';
  return `${fields}|${blocks}|${hourOf(game, state.daytime, now)}|${ids}|`;
}

/** A search meets the same snapshots again and again, and a number stands for each one's long key. */
const snapshotsOf = memoizeOne((_: Game) => ({
  /** With a `number` of its own where time changes nothing in it. */
  decoded: new Map<string, { state: GameState; number: number | undefined }>(),
  numbers: new Map<string, number>(),
}));

const MOST_DECODED = 256;

function snapshotKey(game: Game, saved: string, now: number): number {
  const { decoded, numbers } = snapshotsOf(game);
  const numberAt = (state: GameState, turn: number): number =>
    getOrInsert(numbers, keyAt(game, state, turn), () => numbers.size);
  if (decoded.size > MOST_DECODED) decoded.clear();
  const { state, number } = getOrInsert(decoded, saved, () => {
    // Going back keeps the seed and what has been drawn, which the state's own key holds.
    const earlier = { ...decodeState(saved), seed: 0, drawn: undefined };
    const [first, next] = [0, 1].map((turns) => numberAt(earlier, earlier.turn + turns));
    return { state: earlier, number: first === next ? first : undefined };
  });
  return number ?? numberAt(state, now);
}

/**
 * Two states of a game with the same key answer the same actions with the same outcomes. It leaves
 * out the random stream, what the hero has seen, and the turn and the creatures' ids where nothing
 * hangs on those. With `onSeed`, it also holds all that decides which outcome comes in real play.
 */
export function searchKey(game: Game, state: GameState, onSeed = false): string {
  const { turn, checkpoint, entrance, random, hero } = state;
  let key = keyAt(game, state, turn);
  if (checkpoint !== null) key += `c${snapshotKey(game, checkpoint, turn)}`;
  if (entrance !== null) key += `e${snapshotKey(game, entrance, turn)}`;
  const last = lastTurnOf(game).turn;
  if (last > 0) key += `n${Math.min(turn, last)}`;
  if (!onSeed) return key;
  return `${key}r${random}${hasLuckyOffers(game) ? `t${turn}` : ''}i${itemsOf(hero)}`;
}
