import { mapValues } from '../../model/data';
import type { Action } from '../core/actions';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { startGame, step, worldOf } from '../core/step';
import type { World } from '../core/world';
import { actorOf, fightersOf, isWithHero } from '../modes/battle/fighters';
import { currentTalk } from '../modes/dialogue/dialogue';
import { UNITS } from '../modes/side/body';
import { bodyOf } from '../modes/side/boxes';
import { hashState } from '../state/encoding';
import type { GameState, Outcome } from '../state/state';
import { statOf } from '../systems/amounts';
import { isNight } from '../systems/daylight';
import { picksDue } from '../systems/experience';
import { itemsOf } from '../systems/inventory';
import { narrate } from './narrate';

/** The hero's `ref` is "hero". */
interface Fighter {
  ref: string;
  hp: number;
}

export interface RunReport {
  outcome: Outcome;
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

function reportOnBattle(world: World): RunReport['battle'] {
  const sideOf = (isOurs: boolean): Fighter[] =>
    fightersOf(world)
      .filter((one) => isWithHero(world, one) === isOurs)
      .map((one) => ({ ref: one.kind === 'hero' ? one.kind : one.ref, hp: world.hpOf(one) }));
  const actor = actorOf(world);
  return {
    actor: actor && actor.kind !== 'hero' ? actor.ref : 'hero',
    friends: sideOf(true),
    foes: sideOf(false),
  };
}

export function reportOn(game: Game, state: GameState, log: string[]): RunReport {
  const world = worldOf(game, state);
  const { outcome, turn, depth, hero, floor } = state;
  const body = world.isSideView && bodyOf(world, hero);
  return {
    outcome,
    turn,
    level: floor.level,
    depth,
    hero: {
      x: hero.x,
      y: hero.y,
      hp: world.hpOf(hero),
      maxHp: world.statsOf(hero).hp,
      xp: state.xp,
      level: state.heroLevel,
      items: [...itemsOf(state.hero)],
      equipped: [...state.hero.equipped],
      statuses: hero.statuses.map(({ ref }) => ref),
      stats: mapValues(game.content.stats, (_, stat) => statOf(world, hero, stat)),
      picksDue: picksDue(world),
      ...(body && { feet: { x: body.x / UNITS, y: body.y / UNITS } }),
    },
    mode: state.modes.at(-1)!.type,
    isNight: isNight(world),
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
    choices: currentTalk(world)?.choices.map(({ text }) => text) ?? [],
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
