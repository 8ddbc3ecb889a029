// What the floor does about where the hero now stands: ways out, signs, checkpoints and items.
import { distance } from '../../grid/directions';
import { hasAll } from '../rules/belongings';
import { win } from '../rules/combat';
import { isAlly } from '../rules/factions';
import { pickUp } from '../rules/inventory';
import { snapshot } from '../snapshots';
import { nextDestination, travel, type Destination } from './travel';
import type { World } from './world';

/** Allies this near follow the hero to another floor. */
const ESCORT_RANGE = 3;

function leave(world: World, to: Destination | undefined, keepFloor: boolean): void {
  const { game, state, level } = world;
  world.rules.add(game.rulesOf(level, `levels.${level.id}`).leave, { self: state.hero });
  world.rules.run(world);
  if (state.outcome !== 'playing') return;
  if (!to) return win(world);
  const escort = state.floor.creatures.filter(
    (one) =>
      isAlly(world, one) && world.statsOf(one).moves && distance(one, state.hero) <= ESCORT_RANGE,
  );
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
  const automatic = world
    .itemsAt(state.hero)
    .filter(({ ref }) => game.content.items[ref]!.autoPickup);
  if (automatic.length > 0) pickUp(world, automatic);
  const refs = new Set(world.itemsAt(state.hero).map(({ ref }) => ref));
  if (refs.size > 0)
    world.emit({ type: 'noticed', items: [...refs].map((ref) => world.known(ref)) });
}

/** However the hero came to a new cell: by a step, a slide or a shove. */
export function answerHeroMove(world: World): void {
  const { game, state, terrain } = world;
  if (!world.hasHeroMoved || state.outcome !== 'playing') return;
  world.hasHeroMoved = false;
  for (const fixture of terrain.fixturesAt(terrain.walls.cellAt(state.hero))) {
    if (fixture.class === 'stairs') return leave(world, nextDestination(game, state.floor), false);
    if (fixture.class === 'exit') return leave(world, { level: fixture.to, at: fixture.at }, true);
    if (fixture.class === 'goal' && fixture.needs.length === 0) return win(world);
    if (fixture.class === 'checkpoint' && game.content.death === 'checkpoint') {
      state.checkpoint = snapshot(state);
      world.emit({ type: 'checkpointReached' });
    }
  }
  readSigns(world, terrain.walls.cellAt(state.hero));
  noticeItems(world);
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
