// One game played by a bot from start to end, and what is worth knowing of it.
import {
  Game,
  startGame,
  step,
  viewOf,
  type Action,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../../engine';
import type { Bundle, Choices, Override } from '../../model/bundle';
import { memoize } from '../../model/memoize';
import { appendAction } from '../../play/actions';
import { Bot } from '../bots/bot';
import { BOTS, DEFAULT_BOT, type BotName } from '../bots/skills';
import { guideFor } from '../solver/guide';
import { killerOf } from './cause';
import { snapshotOfHero, type HeroSnapshot } from './hero-snapshot';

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
}

/** With no checkpoint to go back to, a knockout ends the run. */
export const NO_CHECKPOINTS: Override = { path: 'death', value: 'permanent' };

const gameOf = memoize((bundle: Bundle, written: string): Game => {
  const choices = JSON.parse(written) as Choices;
  return new Game(bundle, {
    ...choices,
    overrides: [...(choices.overrides ?? []), NO_CHECKPOINTS],
  });
});

export const gameFor = ({ bundle, choices = {} }: Setup): Game =>
  gameOf(bundle, JSON.stringify(choices));

class Notes {
  readonly had = new Set<string>();
  readonly used = new Set<string>();
  readonly met = new Map<string, HeroSnapshot>();
  readonly health: number[] = [];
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

/** Plays on from `state` until the end, or until `isOver`. */
export function playOut(
  game: Game,
  state: GameState,
  bot: Bot,
  turnCap: number,
  after: (action: Action, events: GameEvent[]) => boolean | void,
): void {
  for (
    let idle = 0;
    state.outcome === 'playing' && state.turn < turnCap && idle < MOST_ACTIONS_A_TURN;
  ) {
    const { turn } = state;
    const action = bot.next();
    if (!action) return;
    const events = step(game, state, action);
    bot.hear(action, events);
    idle = state.turn === turn ? idle + 1 : 0;
    if (after(action, events)) return;
  }
}

/** The same setup and seed always give the same run. Its actions are added to `tape`, if given. */
export function playRun(setup: Setup, seed: number, tape?: Action[]): Run {
  const game = gameFor(setup);
  const state = startGame(game, seed);
  const bot = new Bot(game, state, BOTS[setup.bot ?? DEFAULT_BOT], guideFor(game, seed));
  const notes = new Notes(state);
  const { health } = notes;
  health.push(viewOf(game, state).hpOf(state.hero));
  playOut(game, state, bot, setup.turnCap ?? TURN_CAP, (action, events) => {
    if (tape) appendAction(tape, action);
    for (const event of events) notes.take(viewOf(game, state), event);
    if (state.turn >= health.length * TURNS_A_SAMPLE)
      health.push(viewOf(game, state).hpOf(state.hero));
  });
  const { outcome, turn, depth, floor, hero } = state;
  return {
    seed,
    outcome: outcome === 'playing' ? 'stuck' : outcome,
    turns: turn,
    depth,
    place: { level: floor.level, floor: floor.number, x: hero.x, y: hero.y },
    isOnMap: game.knownLevel(floor.level).map !== undefined,
    ...(notes.killer !== undefined && { killer: notes.killer }),
    health,
    had: [...notes.had],
    used: [...notes.had].filter(
      (item) => notes.used.has(item) || bot.needs({ what: 'item', id: item }),
    ),
    met: [...notes.met],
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

/** The actions of a run, to watch it by. */
export function recordRun({ seed, ...setup }: Setup & { seed: number }): Action[] {
  const tape: Action[] = [];
  playRun(setup, seed, tape);
  return tape;
}
