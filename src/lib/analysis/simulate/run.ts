// One game played by a bot from start to end, and what is worth knowing of it.
import {
  Game,
  inertIn,
  startGame,
  step,
  viewOf,
  type Action,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../../engine';
import type { Bundle, Choices, Override } from '../../model/bundle';
import { getOrInsert, memoize, memoizeOne } from '../../model/memoize';
import { appendAction } from '../../play/actions';
import { Bot } from '../bots/bot';
import { BOTS, DEFAULT_BOT, type BotName } from '../bots/skills';
import { guideFor } from '../solver/guide';
import { Bookkeeper } from './bookkeeper';
import { killerOf } from '../../play/cause';
import { snapshotOfHero, type HeroSnapshot } from './hero-snapshot';
import type { LedgerRow } from './ledger';

export const TURN_CAP = 50_000;

/** Hit points are noted once in this many turns. */
export const TURNS_A_SAMPLE = 20;

/** A turn in a side view is 60 actions, and a talk or a scene takes none. */
const MOST_ACTIONS_A_TURN = 1000;

/** Who plays what. It is plain data, fit for a worker. */
export interface Setup {
  bundle: Bundle;
  choices?: Choices;
  bot?: BotName;
  turnCap?: number;
  /** The path of a monster, an item or a part of one that is to have no effect. */
  inert?: string;
}

export interface Run {
  seed: number;
  /** A knockout counts as `dead`. A run is `stuck` if it hit the turn cap, or its bot had nothing left to try. */
  outcome: 'won' | 'dead' | 'stuck';
  turns: number;
  depth: number;
  /** Where it ended. */
  place: { level: string; floor: number; x: number; y: number };
  /** Whether that is on a drawn map, and so the same place in every run. */
  isOnMap: boolean;
  /** The path of what dealt the last blow, such as `monsters.rat`, `statuses.poisoned` or `stats.food`. */
  killer?: string;
  /** Hit points every `TURNS_A_SAMPLE` turns, from the start. */
  health: number[];
  /** The ids of the items that the hero had, and of those that it put to use. */
  had: string[];
  used: string[];
  /** By monster, the hero as it was on first fighting one. */
  met: [monster: string, snapshot: HeroSnapshot][];
  /** The hero on coming to each depth. */
  arrivals: HeroSnapshot[];
  ledger: LedgerRow[];
}

/** All that comparing two runs asks of each. */
export type Ending = Pick<Run, 'outcome' | 'depth'>;

export const endingOf = ({ outcome, depth }: GameState): Ending => ({
  outcome: outcome === 'playing' ? 'stuck' : outcome,
  depth,
});

/** With no checkpoint to go back to, a knockout ends the run. */
export const NO_CHECKPOINTS: Override = { path: 'death', value: 'permanent' };

const gameOf = memoize((bundle: Bundle, written: string): Game => {
  const choices = JSON.parse(written) as Choices;
  return new Game(bundle, {
    ...choices,
    overrides: [...(choices.overrides ?? []), NO_CHECKPOINTS],
  });
});

const variantsOf = memoizeOne<Game, Map<string, Game>>(() => new Map());

export function gameFor({ bundle, choices = {}, inert }: Setup): Game {
  const game = gameOf(bundle, JSON.stringify(choices));
  if (inert === undefined) return game;
  return getOrInsert(variantsOf(game), inert, () => game.with({ inert: inertIn(game, inert) }));
}

/** A bot at the start of a run. Its guide plans for the game as it is, and is not told what is inert. */
export function botFor(setup: Setup, seed: number, game = gameFor(setup)): Bot {
  const guide = guideFor(gameFor({ ...setup, inert: undefined }), seed);
  return new Bot(game, startGame(game, seed), BOTS[setup.bot ?? DEFAULT_BOT], guide);
}

class Notes {
  readonly had = new Set<string>();
  readonly used = new Set<string>();
  readonly met = new Map<string, HeroSnapshot>();
  readonly health: number[] = [];
  readonly arrivals: HeroSnapshot[] = [];
  killer: string | undefined;

  constructor({ hero }: GameState) {
    for (const { ref } of hero.inventory) this.had.add(ref);
    for (const item of hero.equipped) this.used.add(item);
  }

  take(world: WorldView, event: GameEvent): void {
    switch (event.type) {
      case 'pickedUp':
      case 'received':
        return void this.had.add(event.item.ref);
      case 'used':
      case 'equipped':
      case 'unlocked':
      case 'dropped':
      case 'lost':
        return void this.used.add(event.item.ref);
      case 'traded':
        for (const { takes } of world.game.definition('npcs', event.target.ref).trades)
          for (const item of takes) if (this.isGone(world, item)) this.used.add(item);
        return;
      case 'threw':
        return void (event.attacker.kind === 'hero' && this.used.add(event.item.ref));
      case 'hit':
      case 'missed':
        if (event.attacker.kind === 'hero') this.meet(world, event.target.ref, 0);
        if (event.target.kind === 'hero')
          this.meet(world, event.attacker.ref, event.type === 'hit' ? event.amount : 0);
        return;
      case 'died':
        if (event.cause !== undefined)
          this.killer = killerOf(world.game, event.target.ref, event.cause);
    }
  }

  private isGone(world: WorldView, item: string): boolean {
    return this.had.has(item) && !world.heroItems().includes(item);
  }

  private meet(world: WorldView, monster: string, justLost: number): void {
    if (!this.met.has(monster)) this.met.set(monster, snapshotOfHero(world, justLost));
  }
}

export interface Watcher {
  /** Hears of each action just before it is played. */
  before?(action: Action): void;
  /** Play stops if it returns true. */
  after?(events: GameEvent[]): boolean | void;
}

/** Has a bot play on until the end. */
export function playOut(bot: Bot, turnCap = TURN_CAP, { before, after }: Watcher = {}): void {
  const { game, state } = bot;
  for (
    let idle = 0;
    state.outcome === 'playing' && state.turn < turnCap && idle < MOST_ACTIONS_A_TURN;
  ) {
    const { turn } = state;
    const action = bot.next();
    if (!action) return;
    before?.(action);
    const events = step(game, state, action);
    bot.hear(action, events);
    idle = state.turn === turn ? idle + 1 : 0;
    if (after?.(events)) return;
  }
}

/** The same setup and seed always give the same run. */
export const playRun = (setup: Setup, seed: number): Run =>
  followRun(botFor(setup, seed), setup.turnCap);

/** Plays a run from its start, and notes how it goes. */
export function followRun(bot: Bot, turnCap?: number, before?: Watcher['before']): Run {
  const { game, state } = bot;
  const notes = new Notes(state);
  const books = new Bookkeeper(state);
  const { health, arrivals } = notes;
  const after = (events: GameEvent[]): void => {
    for (const event of events) notes.take(viewOf(game, state), event);
    books.take(events);
    if (state.turn >= health.length * TURNS_A_SAMPLE)
      health.push(viewOf(game, state).hpOf(state.hero));
    if (state.floor.depth > (arrivals.at(-1)?.depth ?? 0))
      arrivals.push(snapshotOfHero(viewOf(game, state)));
  };
  after([]);
  playOut(bot, turnCap, { before, after });
  const { seed, turn, floor, hero } = state;
  return {
    seed,
    ...endingOf(state),
    turns: turn,
    place: { level: floor.level, floor: floor.number, x: hero.x, y: hero.y },
    isOnMap: game.knownLevel(floor.level).map !== undefined,
    ...(notes.killer !== undefined && { killer: notes.killer }),
    health,
    had: [...notes.had],
    used: [...notes.had].filter(
      (item) => notes.used.has(item) || bot.needs({ what: 'item', id: item }),
    ),
    met: [...notes.met],
    arrivals,
    ledger: books.rows(seed),
  };
}

/** So many runs, on the seeds from `seed` upward. */
export interface Batch extends Setup {
  seed: number;
  runs: number;
}

export const playRuns = ({ seed, runs, ...setup }: Batch): Run[] =>
  Array.from({ length: runs }, (_, index) => playRun(setup, seed + index));

/** Cuts a batch into consecutive ones of at most `size` runs. */
export function* split<T extends Batch>(batch: T, size: number): Generator<T> {
  for (let done = 0; done < batch.runs; done += size)
    yield { ...batch, seed: batch.seed + done, runs: Math.min(size, batch.runs - done) };
}

/** The actions of a run, to watch it by, and how many of them come before `turn`. */
export function recordRun({ seed, turn = 0, ...setup }: Setup & { seed: number; turn?: number }): {
  actions: Action[];
  position: number;
} {
  const bot = botFor(setup, seed);
  const tape = { actions: [] as Action[], position: 0 };
  const before = (action: Action): void => {
    if (bot.state.turn < turn) tape.position = tape.actions.length;
    appendAction(tape.actions, action);
  };
  playOut(bot, setup.turnCap, { before });
  return tape;
}
