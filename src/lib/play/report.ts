import type { Game } from '../engine';
import {
  startGame,
  step,
  viewOf,
  type Action,
  type GameEvent,
  type GameState,
  type WorldView,
} from '../engine';
import { mapValues } from '../model/data';
import { UNITS } from '../physics/body';
import { hashState } from './fingerprint';
import { narrate } from './narrate';
import { isBranch } from '../model/level-order';

/** The hero's `ref` is "hero". */
interface Fighter {
  ref: string;
  hp: number;
}

export interface RunReport {
  outcome: GameState['outcome'];
  turn: number;
  level: string;
  depth: number;
  hero: {
    x: number;
    y: number;
    hp: number;
    maxHp: number;
    xp: number;
    level: number;
    items: string[];
    /** One entry for each copy, with its true stats. */
    inventory: { ref: string; stats: Record<string, number>; worn: boolean }[];
    equipped: string[];
    statuses: string[];
    stats: Record<string, number>;
    /** Level-up choices that are waiting. */
    picksDue: number;
    /** In a side view: the middle of its feet, in cells. */
    feet?: { x: number; y: number };
  };
  mode: 'grid' | 'side' | 'dialogue' | 'battle' | 'scene';
  isNight: boolean;
  battle?: { actor: string; friends: Fighter[]; foes: Fighter[] };
  monsters: { ref: string; x: number; y: number; hp: number }[];
  npcs: { ref: string; x: number; y: number }[];
  /** Flags and counters that are not 0. */
  story: Record<string, number>;
  /** The answers on offer, in a talk. */
  choices: string[];
  log: string[];
  hash: string;
}

function reportOnBattle(world: WorldView): RunReport['battle'] {
  const sideOf = (isOurs: boolean): Fighter[] =>
    world
      .fightersOf()
      .filter((one) => world.isWithHero(one) === isOurs)
      .map((one) => ({ ref: one.kind === 'hero' ? one.kind : one.ref, hp: world.hpOf(one) }));
  const actor = world.actorOf();
  return {
    actor: actor && actor.kind !== 'hero' ? actor.ref : 'hero',
    friends: sideOf(true),
    foes: sideOf(false),
  };
}

export function reportOn(game: Game, state: GameState, log: string[]): RunReport {
  const world = viewOf(game, state);
  const { outcome, turn, depth, hero, floor } = state;
  const level = game.knownLevel(floor.level);
  const body = world.isSideView && world.bodyOf(hero);
  return {
    outcome,
    turn,
    level: floor.level,
    depth: level.twoWay || isBranch(level) ? floor.depth : depth,
    hero: {
      x: hero.x,
      y: hero.y,
      hp: world.hpOf(hero),
      maxHp: world.statsOf(hero).hp,
      xp: state.xp,
      level: state.heroLevel,
      items: [...world.heroItems()],
      inventory: hero.inventory.map((copy) => ({
        ref: copy.ref,
        stats: { ...copy.stats },
        worn: world.isWorn(copy),
      })),
      equipped: [...state.hero.equipped],
      statuses: hero.statuses.map(({ ref }) => ref),
      stats: mapValues(game.content.stats, (_, stat) => world.statOf(hero, stat)),
      picksDue: world.picksDue(),
      ...(body && { feet: { x: body.x / UNITS, y: body.y / UNITS } }),
    },
    mode: state.modes.at(-1)!.type,
    isNight: world.isNight(),
    ...(world.battle && { battle: reportOnBattle(world) }),
    monsters: floor.creatures
      .filter((creature) => creature.kind === 'monsters')
      .map((monster) => ({
        ref: monster.ref,
        x: monster.x,
        y: monster.y,
        hp: world.hpOf(monster),
      })),
    npcs: floor.creatures
      .filter(({ kind }) => kind === 'npcs')
      .map(({ ref, x, y }) => ({ ref, x, y })),
    story: { ...state.story },
    choices: world.currentTalk()?.choices.map(({ text }) => text) ?? [],
    log,
    hash: hashState(state),
  };
}

/** Plays a list of actions from the start, with no screen. */
export function runGame(game: Game, seed: number, actions: readonly Action[]): RunReport {
  const opening: GameEvent[] = [];
  const state = startGame(game, seed, undefined, opening);
  const turns = [opening, ...actions.map((action) => step(game, state, action))];
  const lines = turns.flatMap((events) => narrate(game, events));
  const log = lines.map((line) => line.text);
  return reportOn(game, state, log);
}
