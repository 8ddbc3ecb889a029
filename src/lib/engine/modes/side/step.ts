// One step of a side view, and the hero's other actions there.
import { neighbor } from '../../../grid/directions';
import {
  GROUND,
  groundAt,
  KEYS,
  moveBody,
  STEPS_PER_SECOND,
  UNITS,
  type Body,
} from '../../../physics/body';
import type { Action } from '../../core/actions';
import type { World } from '../../core/world';
import type { SideMode } from '../../state/modes';
import { wound } from '../../systems/combat';
import { itemsOf } from '../../systems/inventory';
import { advanceTerrain } from '../../systems/living-terrain';
import { cellForHero } from '../../systems/travel';
import { rollEncounter } from '../battle/opening';
import { heroActs } from '../grid/hero';
import { endTurnOf, goesOn, runPlaceRules, settle } from '../grid/turn';
import { bodyOf, figureFor } from './boxes';
import { swing, talk } from './reaching';
import { solidsFor } from './solids';
import { isInPit, moveOthers, setBody } from './steering';
import { newSideMode, touchFixtures, touchFoes, touchItems } from './touch';

/** A game that was saved on the grid has none yet. */
function sideModeOf(world: World): SideMode {
  const { modes } = world.state;
  return modes[0]?.type === 'side' ? modes[0] : (modes[0] = newSideMode(world));
}

function fall(world: World, { safe }: SideMode): void {
  const { hero } = world.state;
  const amount = world.game.content.physics.pitDamage;
  world.emit({ type: 'fell' });
  delete hero.body;
  // A rule may have walled that cell up since.
  const { x, y } = cellForHero(world.game, world.state, world.terrain, safe) ?? safe;
  world.move(hero, x, y);
  if (amount > 0) world.emit({ type: 'hurt', target: world.witness(hero), amount });
  wound(world, hero, amount, hero);
}

function moveHero(world: World, mode: SideMode, before: Body, keys: number): void {
  const { hero } = world.state;
  const solids = solidsFor(world, itemsOf(hero));
  const figure = figureFor(world, hero);
  const body = moveBody(solids, figure, before, keys);
  const column = hero.x;
  if (body.vy === -figure.leap && body.vy < before.vy) world.emit({ type: 'jumped' });
  setBody(world, hero, body);
  if (isInPit(world, hero, body)) return fall(world, mode);
  if (body.air > 0 || groundAt(solids, hero.x, hero.y + 1) === GROUND.open) return;
  if (hero.x !== mode.safe.x || hero.y !== mode.safe.y) mode.safe = { x: hero.x, y: hero.y };
  if (hero.x !== column) rollEncounter(world);
}

/** Each second is a turn, for statuses, cooldowns and rules that go by turns. */
function passSecond(world: World): void {
  const { state, floor } = world;
  const { covers } = floor;
  state.turn++;
  runPlaceRules(world);
  for (const creature of [state.hero, ...floor.creatures])
    if (goesOn(world)) endTurnOf(world, creature, creature.statuses);
  if (world.terrain.changesByItself && goesOn(world)) advanceTerrain(world, covers);
}

function takeStep(world: World, mode: SideMode, keys: number): void {
  const before = bodyOf(world, world.state.hero);
  const told = world.events.length;
  mode.steps = (mode.steps + 1) % STEPS_PER_SECOND;
  mode.swing = Math.max(0, mode.swing - 1);
  moveHero(world, mode, before, keys);
  if (goesOn(world)) moveOthers(world, mode.steps, mode.safe);
  if (!goesOn(world) || touchFixtures(world, mode)) return;
  touchItems(world, mode);
  if (mode.steps === 0) passSecond(world);
  if (mode.steps === 0 || world.hasHeroMoved || world.events.length > told) settle(world);
  else world.rules.run(world);
  if (goesOn(world)) touchFoes(world, mode, before);
}

/** A hold lasts one step, whatever its `steps` say. Nothing else takes any time. */
export function actInSideView(world: World, action: Action): void {
  const mode = sideModeOf(world);
  const { x, y } = world.state.hero;
  if (action.type === 'hold') return takeStep(world, mode, action.keys);
  if (action.type === 'talk') talk(world);
  else if (action.type === 'swing') swing(world, mode);
  else if (action.type !== 'step' && heroActs(world, action) && action.type === 'drop')
    mode.droppedAt = { x, y };
  if (world.state.floor === world.floor) settle(world);
}

/** What an action of the grid comes to in a side view: a cell's walk, a jump, or a second's wait. */
export function asHeld(world: World, action: Action): Action {
  if (action.type === 'wait') return { type: 'hold', keys: 0, steps: STEPS_PER_SECOND };
  if (action.type !== 'step') return action;
  const { x, y } = neighbor({ x: 0, y: 0 }, action.direction);
  const keys =
    (x < 0 ? KEYS.left : 0) |
    (x > 0 ? KEYS.right : 0) |
    (y < 0 ? KEYS.jump : 0) |
    (y > 0 ? KEYS.down : 0);
  return { type: 'hold', keys, steps: Math.ceil(UNITS / figureFor(world, world.state.hero).speed) };
}
