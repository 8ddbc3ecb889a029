import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import { itemsOf } from '../../src/lib/engine/systems/inventory';
import { isSwitched } from '../../src/lib/engine/systems/switches';
import { directionToward, distance } from '../../src/lib/grid/directions';
import { playing } from './boards';
import { stepToward } from './walking';

export const ROCKET_ESCAPE = 'content/rocket-escape';

export const rocketEscape = checkProject(readFolder(ROCKET_ESCAPE));

/** Plays as a careful player would: wears what it finds, eats when hurt, and never runs past a foe. */
export function playCarefully(options) {
  const { state, play, world } = playing(rocketEscape.bundle, options);
  const { hero, floor } = state;
  const actions = [];
  const act = (action) => actions.push(action) && play(action);
  const has = (item) => itemsOf(hero).includes(item);
  const creature = (ref) => floor.creatures.find((one) => one.ref === ref);
  const fixture = (isIt) => world().terrain.fixtures.find(isIt);

  function urgentAction() {
    if (hero.wounds >= 12 && has('sandwich')) return 'use:sandwich';
    const foe = floor.creatures.find(
      (one) => one.kind === 'monsters' && world().terrain.isWithinReach(hero, one),
    );
    if (foe) return directionToward(hero, foe);
    const gear = ['steel-umbrella', 'dinner-jacket'].find(
      (item) => has(item) && !hero.equipped.includes(item),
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
      () => isSwitched(world().floor, thing),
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
