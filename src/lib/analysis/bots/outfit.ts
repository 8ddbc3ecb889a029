// Choosing equipment and level-up bonuses by what they add.
import type { Action } from '../../engine/core/actions';
import type { World } from '../../engine/core/world';
import type { GameState } from '../../engine/state/state';
import { summed } from '../../engine/state/tally';
import { statOf } from '../../engine/systems/amounts';
import { currentStats } from '../../engine/systems/current-stats';
import { itemsOf } from '../../engine/systems/inventory';
import { MILLION } from '../../model/decimal';
import { isEquipment } from '../../model/definitions/items';
import { foresee } from './foresight';
import { bestOf, isDisguised } from './means';
import { NO_FIGHT, rangeOf } from './strength';

/** Armor is weighed against a blow that takes this share of the hero's own hit points, or the least below. */
const USUAL_BLOW = 1 / 7;
const LEAST_BLOW = 3;

/** What a rule, a move or a tag is taken to add, for lack of a foe to try it on. */
const PERK = 0.06;

const total = (tally: Record<string, number>): number =>
  Object.values(tally).reduce((sum, amount) => sum + amount, 0);

/** The damage that the hero would deal before falling, roughly, if its state had these changes. */
function mightWith(world: World, changes: Partial<GameState>): number {
  const { game, state } = world;
  const { hero } = { ...state, ...changes };
  const stats = currentStats(game, { ...state, ...changes }, { ...hero, statuses: [] }, undefined);
  const blow = Math.max(LEAST_BLOW, game.heroOf(hero.ref).hp * USUAL_BLOW);
  const offense = Math.max(
    0.1,
    (rangeOf(world, hero, stats.damage).mean * stats.accuracy) / MILLION,
  );
  const rules = hero.equipped.flatMap((item) => game.item(item).rules);
  const curses = rules.filter(
    ({ on, do: effects }) =>
      on === 'turn' && foresee({ world, fight: NO_FIGHT, self: hero }, effects).edge < 0,
  );
  const perks =
    rules.length +
    stats.repertoire.length +
    stats.tags.length +
    Number(stats.flies) +
    (stats.sight ?? 0) / 4 +
    total(stats.resist) / MILLION +
    (total(stats.statBonuses) + total(stats.statLimits)) / 3;
  const toll = Math.max(1, blow - stats.armor) + 1 / (1 + stats.armor);
  return (stats.hp * offense * stats.speed * (1 + PERK * perks)) / toll / (1 + 2 * curses.length);
}

const mightIn = (world: World, equipped: readonly string[]): number =>
  mightWith(world, { hero: { ...world.state.hero, equipped } });

/** What would be worn after putting an item on, with badges taken off to make room. */
function wornWith(world: World, item: string): string[] | undefined {
  const { slot, points } = world.game.item(item);
  let worn = world.state.hero.equipped.filter(
    (one) => slot === undefined || world.game.item(one).slot !== slot,
  );
  for (;;) {
    const taken = summed([...worn, item].map((one) => world.game.item(one).points));
    const short = Object.keys(points).find(
      (stat) => taken[stat]! > statOf(world, world.state.hero, stat),
    );
    if (short === undefined) return [...worn, item];
    const rival = worn.find((one) => Object.hasOwn(world.game.item(one).points, short));
    if (rival === undefined) return undefined;
    worn = worn.filter((one) => one !== rival);
  }
}

/** The share by which wearing it would make the hero stronger. */
export function gainFrom(world: World, item: string): number {
  const { equipped } = world.state.hero;
  const worn =
    isEquipment(world.game.item(item)) && !equipped.includes(item) && wornWith(world, item);
  return worn ? mightIn(world, worn) / mightIn(world, equipped) - 1 : 0;
}

/** The next thing to put on or take off, if any would help. */
export function dress(world: World): Action | undefined {
  const { equipped } = world.state.hero;
  const items = itemsOf(world.state.hero);
  const known = [...new Set(items)].filter((item) => !isDisguised(world, item));
  const best = bestOf(known, (item) => gainFrom(world, item) - 0.001);
  if (best === undefined) return undefined;
  const [worn, { slot }] = [wornWith(world, best)!, world.game.item(best)];
  const inTheWay = equipped.find(
    (one) => !worn.includes(one) && (slot === undefined || world.game.item(one).slot !== slot),
  );
  return { type: 'use', item: inTheWay ?? best };
}

export function levelUp(world: World): Action {
  const { choices } = world.game.content.experience;
  const best = bestOf(choices, ({ id }) =>
    mightWith(world, { picks: [...(world.state.picks ?? []), id] }),
  );
  return { type: 'level', choice: (best ?? choices[0]!).id };
}
