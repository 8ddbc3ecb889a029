// Starting a game, and taking it one action further.
import type { LevelMap } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import type { Luck } from '../../model/random';
import { Random } from '../../model/random';
import { grantGrace } from '../modes/battle/opening';
import { actInBattle, playOn } from '../modes/battle/round';
import { currentCutscene, playCutscenes } from '../modes/cutscene/cutscene';
import { answer, endTalk } from '../modes/dialogue/dialogue';
import { settle, takeGridTurn } from '../modes/grid/turn';
import { actInSideView, asHeld } from '../modes/side/step';
import { newSideMode } from '../modes/side/touch';
import { takeShortcut, type Shortcut } from '../search/shortcut';
import { restored, snapshot } from '../state/checkpoints';
import { HERO_ID, newCreature } from '../state/creature';
import type { Floor } from '../state/floor';
import { canGoOn, reconcile, type Edits } from '../state/fit/reconcile';
import { gameState, STATE_FORMAT, type GameState } from '../state/state';
import { depart } from '../systems/arrival';
import { isNight } from '../systems/daylight';
import { pickLevelUp } from '../systems/experience';
import { knownItemsOf, wearable } from '../systems/inventory';
import { LiveWorld } from '../systems/live-world';
import { updateMemory } from '../systems/memory';
import { settlePresence } from '../systems/population';
import {
  runCommand,
  stageFight,
  type StageFight,
  type TestCommand,
} from '../systems/test-commands';
import { newFloor, placeHero, type Destination } from '../systems/travel';
import { worded } from '../systems/wording';
import type { Action } from './actions';
import type { GameEvent } from './events';
import type { Game } from './game';
import type { World } from './world';

/** A state holds its world out of sight. In a `WeakMap`, collecting forks took half of a search's time. */
const WORLD = Symbol('world');

function attach(world: LiveWorld): LiveWorld {
  Object.defineProperty(world.state, WORLD, { value: world, writable: true });
  return world;
}

export function worldOf(game: Game, state: GameState & { [WORLD]?: LiveWorld }): LiveWorld {
  const world = state[WORLD];
  const isCurrent = world?.game === game && world.floor === state.floor;
  return isCurrent ? world : attach(new LiveWorld(game, state));
}

/** A state that plays on by itself. It shares with `state` all that a step replaces and never changes. */
export function fork(game: Game, state: GameState): GameState {
  const original = worldOf(game, state);
  return attach(new LiveWorld(game, gameState.copy?.(state) ?? state, original)).state;
}

/** Scenes and battles go on by themselves until one of them needs the player. */
function comeToRest(world: World): void {
  const { state } = world;
  while (state.modes.length > 1 && state.outcome === 'playing' && state.floor === world.floor) {
    const mode = state.modes.at(-1);
    if (world.battle) playOn(world);
    else playCutscenes(world);
    if (state.modes.at(-1) === mode) return;
  }
}

/** Runs `work` on the state's floor, adding what happens to `events`. */
function happen(
  game: Game,
  state: GameState,
  events: GameEvent[],
  work: (world: World) => void,
  luck?: Luck,
): void {
  const world = worldOf(game, state);
  world.begin(events, luck);
  work(world);
  comeToRest(world);
  depart(world);
  world.end();
  if (state.floor !== world.floor) return;
  updateMemory(world);
  world.look();
}

function enterFloor(world: World, isNew: boolean): void {
  const { game, state, level, floor } = world;
  if (world.isSideView) {
    for (const creature of [state.hero, ...floor.creatures])
      if (creature.kind === 'hero' || creature.isCompanion) delete creature.body;
    state.modes[0] = newSideMode(world);
  }
  for (const self of isNew ? floor.creatures.filter(({ placement }) => placement !== null) : []) {
    world.rules.add(world.statsOf(self).rules.start, { self });
  }
  world.rules.add(game.rulesOf(level, `levels.${level.id}`).enter, { self: state.hero });
  settle(world, true);
  state.entrance =
    level.restart && state.floor === floor && !world.departure ? snapshot(state) : null;
}

/** Enters each floor that the hero has come to since, for a rule on arrival may lead on to yet another. */
function followHero(
  game: Game,
  state: GameState,
  { floor, depth, left }: Pick<GameState, 'floor' | 'depth' | 'left'>,
  events: GameEvent[],
  luck?: Luck,
): void {
  for (let hops = 0; state.floor !== floor && hops < LIMITS.ruleDepth; hops++) {
    const { level, number } = state.floor;
    const isKnown = [floor, ...left].some((one) => one.level === level && one.number === number);
    const isNew = state.depth > depth || !isKnown;
    ({ floor, depth, left } = state);
    happen(game, state, events, (world) => enterFloor(world, isNew), luck);
  }
}

/** Before any rule has run. `made` is the floor's map, for a caller that has that already. */
export function newState(
  game: Game,
  seed: number,
  destination: Destination,
  made?: LevelMap,
): GameState {
  const { hero: wanted = '' } = game.options;
  const ref = game.defines('heroes', wanted) ? wanted : '';
  const hero = game.heroOf(ref);
  const counters = { seed, depth: 0, nextId: HERO_ID + 1 };
  const floor = newFloor(game, counters, destination, made);
  return {
    format: STATE_FORMAT,
    ...counters,
    outcome: 'playing',
    turn: 0,
    modes: [{ type: 'grid' }],
    random: Random.stream(seed, 'play').state,
    hero: {
      ...newCreature(HERO_ID, 'hero', ref, { x: 0, y: 0 }),
      inventory: knownItemsOf(game, [...hero.wears, ...hero.items]),
      equipped: wearable(game, hero.wears),
    },
    identified: [],
    xp: hero.xp,
    heroLevel: hero.level,
    floor,
    left: [],
    story: {},
    greeted: null,
    checkpoint: null,
    entrance: null,
  };
}

/**
 * Starts at the start of the first level, unless `from` says otherwise. What happens before the
 * first action, such as the game's intro, is added to `events`.
 */
export function startGame(
  game: Game,
  seed: number,
  from?: Destination,
  events: GameEvent[] = [],
  luck?: Luck,
): GameState {
  const { levels, intro, death } = game.content;
  const destination = from ?? { level: levels[0]!.id };
  const state = newState(game, seed, destination);
  if (luck) state.drawn = {};
  const { floor, depth, left } = state;
  placeHero(game, state, destination.at);
  happen(
    game,
    state,
    events,
    (world) => {
      const self = state.hero;
      if (intro !== '') world.emit({ type: 'told', text: worded(world, intro) });
      world.rules.add(
        [...game.rulesOf(game.content, 'game').start, ...world.statsOf(self).rules.start],
        { self },
      );
      enterFloor(world, true);
    },
    luck,
  );
  followHero(game, state, { floor, depth, left }, events, luck);
  if (death === 'checkpoint') state.checkpoint = snapshot(state);
  return state;
}

/** Who is on a generated floor once the hero has come to it, and the rules of that have run. */
export function creaturesOnArrival(
  game: Game,
  seed: number,
  destination: Destination,
  map: LevelMap,
): Floor['creatures'] {
  const state = newState(game, seed, destination, map);
  const { floor } = state;
  state.depth = floor.depth = floor.number;
  placeHero(game, state, undefined);
  happen(game, state, [], (world) => enterFloor(world, true));
  return floor.creatures;
}

const OF_BATTLES: readonly Action['type'][] = ['move', 'defend', 'flee'];

function actOnMap(world: World, action: Action): void {
  if (action.type === 'restart') world.refuse('noRestart');
  else if (OF_BATTLES.includes(action.type)) world.refuse('noBattle');
  else if (['leave', 'timed', 'untimed'].includes(action.type)) settle(world);
  else if (world.isSideView) actInSideView(world, action);
  else takeGridTurn(world, action);
}

function act(world: World, action: Action): void {
  const { state } = world;
  if (action.type === 'timing') return void (state.isPaced = action.isOn);
  if (action.type === 'level') return pickLevelUp(world, action.choice);
  if (action.type === 'choose') {
    answer(world, action.choice - 1);
    return settle(world);
  }
  if (state.modes.length > 1) {
    const scene = currentCutscene(world);
    if (action.type === 'next' && scene) return void (scene.beat = null);
    endTalk(world);
    // Any other action skips what is left of a scene, though `leave` only ends a talk that lay over it.
    if (action.type !== 'next' && (scene || action.type !== 'leave')) playCutscenes(world, true);
    if (state.outcome !== 'playing' || state.floor !== world.floor) return;
  }
  if (action.type === 'next' || (world.battle && action.type === 'leave')) return;
  if (world.battle) actInBattle(world, world.battle, action);
  else actOnMap(world, action);
}

/** The content may have changed since the snapshot was taken, even so much that it is of no use. */
function goBack(game: Game, state: GameState, saved: string | null): boolean {
  const earlier = saved === null ? undefined : restored(state, saved);
  if (!earlier || !canGoOn(earlier, game)) return false;
  reconcile(earlier, game);
  Object.assign(state, earlier);
  worldOf(game, state);
  return true;
}

function stepOnce(game: Game, state: GameState, action: Action, luck?: Luck): GameEvent[] {
  if (action.type === 'restart' && goBack(game, state, state.entrance)) {
    // A battle that opened on arrival was kept before anyone had the turn.
    const opening = worldOf(game, state).battle ? advance(game, state, () => {}, luck) : [];
    return [{ type: 'restarted' }, ...opening];
  }
  return advance(game, state, (world) => act(world, action), luck);
}

/** Changes a game from outside its rules. It takes no turn. */
function intervene(game: Game, state: GameState, work: (world: World) => void): GameEvent[] {
  if (state.outcome !== 'playing') return [];
  return advance(game, state, (world) => {
    work(world);
    if (state.floor !== world.floor) return;
    settlePresence(world);
    world.rules.run(world);
  });
}

/** Runs `work`, and all that follows from it: a new floor, nightfall, a knockout. */
function advance(
  game: Game,
  state: GameState,
  work: (world: World) => void,
  luck?: Luck,
): GameEvent[] {
  const events: GameEvent[] = [];
  const wasNight = isNight({ game, state });
  const { floor, depth, left } = state;
  happen(game, state, events, work, luck);
  if (state.floor !== floor) followHero(game, state, { floor, depth, left }, events, luck);
  if (isNight({ game, state }) !== wasNight)
    events.push({ type: wasNight ? 'dayBroke' : 'nightFell' });
  if (state.outcome === 'dead' && goBack(game, state, state.checkpoint)) {
    grantGrace({ game, state });
    return [
      ...events.filter((event) => event.type !== 'died' || event.target.kind !== 'hero'),
      { type: 'knockedOut' },
    ];
  }
  return events;
}

/**
 * Changes `state` in place, and returns what happened. Once the game is over, nothing does.
 * Given `luck`, it draws on that and leaves the state's own random stream alone.
 */
export function step(
  game: Game,
  state: GameState,
  input: Action | TestCommand | StageFight | Shortcut,
  luck?: Luck,
): GameEvent[] {
  if (state.outcome !== 'playing') return [];
  if (input.type === 'shortcut') return takeShortcut(worldOf(game, state), input);
  if (input.type === 'test') return intervene(game, state, (world) => runCommand(world, input));
  if (input.type === 'stageFight')
    return intervene(game, state, (world) => stageFight(world, input));
  const isWalking = game.content.movement === 'side' && !worldOf(game, state).battle;
  const action = isWalking ? asHeld(worldOf(game, state), input) : input;
  if (action.type !== 'hold') return stepOnce(game, state, action, luck);
  const events: GameEvent[] = [];
  for (let left = action.steps; left > 0 && state.outcome === 'playing'; left--)
    events.push(...stepOnce(game, state, action, luck));
  return events;
}

/**
 * Makes a decoded state one that `game` can go on with, and returns the paths of the definitions
 * that it has to do without. @throws StateError if the hero's level is gone.
 */
export function fitState(game: Game, state: GameState, edits?: Edits): string[] {
  const lost = reconcile(state, game, edits);
  // What hangs on a condition may now be there or not.
  if (edits) intervene(game, state, () => {});
  return lost;
}
