// One seed, played as the game is and again with each of some things inert.
// Up to the floor on which a thing is first looked up, both runs are the same, so they are forked there.
import { fork, inertIn, step, type Action, type Game } from '../../engine';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import type { Bot } from '../bots/bot';
import { botFor, endingOf, followRun, gameFor, playOut, playRun } from '../simulate/run';
import type { Batch, Ending, Run, Setup } from '../simulate/run';

export interface InertRun extends Run {
  /** By path, how it ended with that inert. One that took no part in the run is left out. */
  without: Record<string, Ending>;
}

/** Where a run is forked: before the action with this index, which leads to another floor. */
type ForkPoint = number | 'start';

/** A game of its own, so that what a guide looks up while it plans is not counted. */
const watchedOf = memoizeOne((game: Game) => game.with({}));

function playAsItIs(setup: Setup, seed: number): { run: Run; forks: Map<object, ForkPoint> } {
  const game = watchedOf(gameFor(setup));
  const lookedUp = (game.lookedUp = new Set());
  const bot = botFor(setup, seed, game);
  const { state } = bot;
  const departures: { index: number; known: number }[] = [];
  let last = { floor: state.floor, index: -1, known: 0 };
  const run = followRun(bot, setup.turnCap, () => {
    if (state.floor !== last.floor) departures.push(last);
    last = { floor: state.floor, index: last.index + 1, known: lookedUp.size };
  });
  // A set keeps the order in which it was filled.
  const forkOf = (rank: number): ForkPoint =>
    departures.findLast(({ known }) => known <= rank)?.index ?? 'start';
  return { run, forks: new Map([...lookedUp].map((one, rank) => [one, forkOf(rank)])) };
}

function playInFull(setup: Setup, seed: number): Ending {
  const bot = botFor(setup, seed);
  playOut(bot, setup.turnCap);
  return endingOf(bot.state);
}

/** `action` is the one that `bot` is about to play. */
function playFork(setup: Setup, bot: Bot, action: Action): Ending {
  const game = gameFor(setup);
  const state = fork(bot.game, bot.state);
  const { floor } = state;
  const twin = bot.copyTo(game, state);
  twin.hear(action, step(game, state, action));
  if (state.floor === floor) return playInFull(setup, state.seed);
  playOut(twin, setup.turnCap);
  return endingOf(state);
}

function playInertRun(setup: Setup, seed: number, paths: readonly string[]): InertRun {
  if (paths.length === 0) return { ...playRun(setup, seed), without: {} };
  const { run, forks } = playAsItIs(setup, seed);
  const game = gameFor(setup);
  const without: InertRun['without'] = {};
  const waiting = new Map<number, string[]>();
  for (const inert of paths) {
    const point = forks.get(inertIn(game, inert)?.original ?? {});
    if (point === 'start') without[inert] = playInFull({ ...setup, inert }, seed);
    else if (point !== undefined) getOrInsert(waiting, point, () => []).push(inert);
  }
  if (waiting.size === 0) return { ...run, without };

  const bot = botFor(setup, seed);
  let index = 0;
  playOut(bot, setup.turnCap, {
    before(action) {
      for (const inert of waiting.get(index) ?? [])
        without[inert] = playFork({ ...setup, inert }, bot, action);
      waiting.delete(index++);
    },
    after: () => waiting.size === 0,
  });
  return { ...run, without };
}

export const playInertRuns = ({
  seed,
  runs,
  paths,
  ...setup
}: Batch & { paths: string[] }): InertRun[] =>
  Array.from({ length: runs }, (_, index) => playInertRun(setup, seed + index, paths));
