import { readFolder } from '../../src/cli/folder';
import { checkProject } from '../../src/lib/content/checker';
import { DIRECTIONS, directionToward, distance, neighbor } from '../../src/lib/grid/directions';
import { playing } from './boards';

export const ROCKET_ESCAPE = 'content/rocket-escape';

export const rocketEscape = checkProject(readFolder(ROCKET_ESCAPE));

/** The first step of a shortest way that keeps off lava, and out of doors that will not open. */
export function stepToward(world, goal) {
  const { terrain, state } = world;
  const canCross = (at) => {
    const cell = terrain.walls.cellAt(at);
    const door = terrain.shutDoorAt(at);
    return (
      !terrain.walls.blocked[cell] &&
      !terrain.groundAt(cell)?.avoided &&
      !terrain.fixturesAt(cell).some((fixture) => ['chest', 'lever'].includes(fixture.class)) &&
      !door?.sealed &&
      (!door?.key || state.belongings.items.includes(door.key))
    );
  };
  const visited = new Set();
  const queue = [{ from: state.hero, first: undefined }];
  for (const { from, first } of queue) {
    for (const direction of DIRECTIONS) {
      const to = neighbor(from, direction);
      const cell = terrain.walls.cellAt(to);
      if (visited.has(cell) || !terrain.isWithinReach(from, to)) continue;
      if (distance(to, goal) === 0) return first ?? direction;
      visited.add(cell);
      if (canCross(to)) queue.push({ from: to, first: first ?? direction });
    }
  }
}

/** Plays as a careful player would: wears what it finds, eats when hurt, and never runs past a foe. */
export function playCarefully(options) {
  const { state, play, world } = playing(rocketEscape.bundle, options);
  const { hero, floor, belongings } = state;
  const actions = [];
  const act = (action) => actions.push(action) && play(action);
  const has = (item) => belongings.items.includes(item);
  const creature = (ref) => floor.creatures.find((one) => one.ref === ref);
  const fixture = (isIt) => world().terrain.fixtures.find(isIt);

  function urgentAction() {
    if (hero.wounds >= 12 && has('sandwich')) return 'use:sandwich';
    const foe = floor.creatures.find(
      (one) => one.kind === 'monsters' && world().terrain.isWithinReach(hero, one),
    );
    if (foe) return directionToward(hero, foe);
    const gear = ['steel-umbrella', 'dinner-jacket'].find(
      (item) => has(item) && !belongings.equipped.includes(item),
    );
    return gear && `use:${gear}`;
  }

  function until(isDone, nextAction) {
    while (state.outcome === 'playing' && actions.length < 2000 && !isDone()) {
      act(urgentAction() ?? nextAction() ?? 'wait');
    }
  }
  const doAt = (place, action, reach = 0) =>
    distance(hero, place) <= reach ? action : stepToward(world(), place);
  const open = (thing) =>
    until(
      () => world().terrain.isSwitched(thing),
      () => stepToward(world(), thing),
    );
  const loot = (item) => open(fixture((chest) => chest.items?.includes(item)));
  const fetch = (ref) => {
    const [item] = floor.items
      .filter((one) => one.ref === ref)
      .sort((a, b) => distance(hero, a) - distance(hero, b));
    until(
      () => !floor.items.includes(item),
      () => doAt(item, 'pickup'),
    );
  };

  open(fixture((lever) => lever.opens === 'cell'));
  loot('steel-umbrella');
  ['sandwich', 'archive-key', 'sandwich', 'rocket-plans'].forEach(fetch);
  loot('dinner-jacket');
  until(
    () => has('rocket-body'),
    () => doAt(creature('q'), 'trade:1', 1),
  );
  ['laboratory-key', 'silo-key'].forEach(fetch);
  until(
    () => !creature('doctor-maybe'),
    () => stepToward(world(), creature('doctor-maybe')),
  );
  ['rocket-engine', 'sandwich'].forEach(fetch);
  const pad = fixture((one) => one.class === 'goal');
  for (const part of ['rocket-body', 'rocket-engine']) {
    until(
      () => !has(part),
      () => doAt(pad, `drop:${part}`),
    );
  }
  return { actions, state };
}
