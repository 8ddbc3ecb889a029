// What the floor does about where the hero now stands: ways out, signs, checkpoints and items.
import { isAt } from '../../grid/directions';
import { rollEncounter } from '../modes/battle/opening';
import { hasAll } from './inventory';
import { win } from './combat';
import { escortOf } from './factions';
import { pickUp } from './item-actions';
import { snapshot } from '../state/checkpoints';
import type { Fixture } from './terrain';
import { nextDestination, travel, type Destination } from './travel';
import type { World } from '../core/world';

function leave(world: World, to: Destination | undefined, keepFloor: boolean): void {
  const { game, state, level } = world;
  world.rules.add(game.rulesOf(level, `levels.${level.id}`).leave, { self: state.hero });
  world.rules.run(world);
  if (state.outcome !== 'playing') return;
  if (!to) return win(world);
  const escort = escortOf(world).filter((one) => one.isCompanion || world.statsOf(one).moves);
  travel(game, state, to, keepFloor, escort);
  world.emit({ type: 'arrived', level: state.floor.level, depth: state.floor.depth });
}

export function readSigns(world: World, cell: number): void {
  for (const sign of world.terrain.fixturesAt(cell)) {
    if (sign.class === 'sign' && sign.text !== '') world.emit({ type: 'read', text: sign.text });
  }
}

function noticeItems(world: World): void {
  const { game, state } = world;
  if (!world.floor.items.some((item) => isAt(item, state.hero))) return;
  const automatic = world.itemsAt(state.hero).filter(({ ref }) => game.item(ref).autoPickup);
  if (automatic.length > 0) pickUp(world, automatic);
  const refs = new Set(world.itemsAt(state.hero).map(({ ref }) => ref));
  if (refs.size > 0)
    world.emit({ type: 'noticed', items: [...refs].map((ref) => world.known(ref)) });
}

/** Sets off a way out or a checkpoint. Returns whether the hero is done with this floor. */
export function reach(world: World, fixture: Fixture): boolean {
  const { game, state } = world;
  if (fixture.class === 'stairs') leave(world, nextDestination(game, state.floor), false);
  else if (fixture.class === 'exit') leave(world, { level: fixture.to, at: fixture.at }, true);
  else if (fixture.class === 'goal' && fixture.needs.length === 0) win(world);
  else if (fixture.class === 'checkpoint' && game.content.death === 'checkpoint') {
    state.checkpoint = snapshot(state);
    world.emit({ type: 'checkpointReached' });
  }
  return state.outcome !== 'playing' || state.floor !== world.floor;
}

/** However the hero came to a new cell: by a step, a slide or a shove. A side view goes by touch instead. */
export function answerHeroMove(world: World): void {
  const { state, terrain } = world;
  if (!world.hasHeroMoved || state.outcome !== 'playing' || world.isSideView) return;
  world.hasHeroMoved = false;
  const cell = terrain.walls.cellAt(state.hero);
  for (const fixture of terrain.fixturesAt(cell)) if (reach(world, fixture)) return;
  readSigns(world, cell);
  noticeItems(world);
  rollEncounter(world);
}

/** Wins the game if everything that a goal needs lies on it. */
export function checkGoals(world: World): void {
  for (const goal of world.terrain.fixtures) {
    if (goal.class !== 'goal' || goal.needs.length === 0 || world.state.outcome !== 'playing')
      continue;
    if (
      hasAll(
        world.itemsAt(goal).map(({ ref }) => ref),
        goal.needs,
      )
    )
      win(world);
  }
}
