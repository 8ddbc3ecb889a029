// A replay as a test: how it must end, and enough of its course to tell where it leaves that.
import { viewOf, type Game, type WorldView } from '../engine';
import type { Data, DataMap } from '../model/data';
import { hashWord } from '../model/hash';
import { hashContent } from '../play/fingerprint';
import { playBack } from './playback';
import { ENGINE_VERSION, type Replay } from './replay';

/** Only what the hero meets, and none of it by id: an edit far away or a rename breaks no test. */
const ASPECTS: Record<string, (world: WorldView) => unknown> = {
  'where the hero is': ({ state: { hero, floor, turn, outcome, modes } }) => [
    [hero.x, hero.y, floor.depth],
    [turn, outcome, modes.at(-1)!.type],
  ],
  "the hero's health": (world) => [world.hpOf(world.state.hero), world.state.hero.statuses.length],
  "the hero's items and flags": ({ state: { xp, heroLevel, hero, story } }) => [
    [hero.inventory.length, hero.equipped.length, xp, heroLevel],
    [hero.stats, story].map((tally) => Object.values(tally).sort()),
  ],
  'the creatures in sight': (world) =>
    world.creaturesInSight().map(({ x, y, wounds }) => [x, y, wounds]),
};

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Two letters for each aspect. */
const checksumOf = (world: WorldView): string =>
  Object.values(ASPECTS)
    .map((read) => hashWord(JSON.stringify(read(world)), 0))
    .map((word) => DIGITS.charAt(word & 63) + DIGITS.charAt((word >> 6) & 63))
    .join('');

const sortedEntries = (tally: Record<string, number>): DataMap =>
  Object.fromEntries(Object.entries(tally).sort(([a], [b]) => (a < b ? -1 : 1)));

function endingOf(world: WorldView): DataMap {
  const { outcome, turn, floor, hero, story } = world.state;
  return {
    outcome,
    turn,
    level: floor.level,
    x: hero.x,
    y: hero.y,
    hp: world.hpOf(hero),
    items: world.heroItems().toSorted(),
    flags: sortedEntries(story),
  };
}

function traceOf(game: Game, replay: Replay) {
  const trace: string[] = [];
  const tape = playBack(game, replay, ({ state }) => trace.push(checksumOf(viewOf(game, state))));
  return { trace, turns: tape.turns, ending: endingOf(viewOf(game, tape.state)) };
}

/** The replay as a test that expects whatever happens on `game`. @throws ReplayError */
export function asTest(game: Game, replay: Replay): Replay {
  const { trace, ending } = traceOf(game, replay);
  const stamps = { engine: ENGINE_VERSION, content: hashContent(game.bundle) };
  return { ...replay, ...stamps, expected: ending, trace: trace.join(' ') };
}

export interface Difference {
  turn: number;
  /** How many of the replay's words have been played by then. */
  position: number;
  message: string;
}

function shown(value: Data | undefined): string {
  if (Array.isArray(value)) return value.join(', ') || 'none';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

const plain = (value: Data | undefined): Data | undefined => {
  if (Array.isArray(value)) return value.map(String).sort();
  return value && typeof value === 'object'
    ? sortedEntries(value as Record<string, number>)
    : value;
};

/** Where a test first goes differently; nothing if it passes. @throws ReplayError */
export function differenceIn(game: Game, test: Replay): Difference | undefined {
  const { trace, turns, ending } = traceOf(game, test);
  const changes = Object.entries(test.expected ?? {})
    .map(([key, value]) => [key, shown(plain(ending[key])), shown(plain(value))])
    .filter(([, now, wanted]) => now !== wanted)
    .map(([key, now, wanted]) => `${key} ${now} (expected ${wanted})`);
  const end =
    changes.length > 0
      ? `It ends with ${changes.join('; ')}.`
      : 'Its ending is the same, but the way there is not.';

  const wanted = test.trace?.match(/\S+/g) ?? [];
  const position = wanted.findIndex((sum, index) => index < trace.length && sum !== trace[index]);
  if (position < 0) {
    const turn = turns.at(-1)!;
    const message = `Goes differently by its last turn, ${turn}. ${end}`;
    return changes.length > 0 ? { turn, position: turns.length - 1, message } : undefined;
  }
  const part = (sum: string | undefined, index: number) => sum?.slice(index * 2, index * 2 + 2);
  const aspects = Object.keys(ASPECTS).filter(
    (_, index) => part(wanted[position], index) !== part(trace[position], index),
  );
  const turn = turns[position]!;
  const message = `Goes differently at turn ${turn}, in ${aspects.join(' and ')}. ${end}`;
  return { turn, position, message };
}
