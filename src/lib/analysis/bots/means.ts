// The items and abilities that the hero could use now, and what each would do.
import type { Action } from '../../engine/core/actions';
import { partName } from '../../engine/core/compile';
import { isOnOffer } from '../../engine/core/offers';
import type { PartUse } from '../../engine/core/part';
import type { World } from '../../engine/core/world';
import { opponentsOf } from '../../engine/modes/battle/fighters';
import type { Creature } from '../../engine/state/creature';
import { turnsUntilReady } from '../../engine/systems/abilities';
import { takeAim, THROWING_RANGE } from '../../engine/systems/aiming';
import { canPay } from '../../engine/systems/amounts';
import { itemsOf } from '../../engine/systems/inventory';
import { isEquipment, type ItemDefinition } from '../../model/definitions/items';
import { memoizeOne } from '../../model/memoize';
import { parametersOf } from '../library';
import { foresee, noOutlook, type Outlook, type Prospect } from './foresight';
import type { Mind } from './mind';
import { NO_FIGHT, type Fight } from './strength';

export interface Means extends Outlook {
  action: Action;
  /** Whether it uses nothing up. */
  isFree: boolean;
}

interface Guarded {
  if: PartUse[];
  do: PartUse[];
}

/** How likely the conditions are to hold. Luck counts by its odds, and is never peeked at. */
export function oddsOf(
  { world, self, other }: Prospect,
  conditions: PartUse[],
  owner: string,
): number {
  if (conditions.length === 0) return 1;
  const rule = world.game.ruleOf({ if: conditions }, `${owner} for bots`);
  return conditions.reduce((odds: number, use, index) => {
    if (partName(use) === 'chance') return odds * Number(parametersOf('condition', use).of);
    const one = { ...rule, conditions: [rule.conditions[index]!] };
    return odds > 0 && isOnOffer(world, one, { self, other }) ? odds : 0;
  }, 1);
}

function outlookOf(prospect: Prospect, rules: readonly Guarded[], owner: string): Outlook {
  const outlook = noOutlook();
  rules.forEach((rule, index) => {
    const [odds, before] = [oddsOf(prospect, rule.if, `${owner}.${index}`), outlook.edge];
    if (odds > 0) foresee(prospect, rule.do, outlook);
    outlook.edge = before + odds * (outlook.edge - before);
  });
  return outlook;
}

export const isDisguised = ({ game, state }: World, item: string): boolean =>
  game.item(item).disguise !== undefined && !state.identified.includes(item);

const rulesOf = ({ rules }: ItemDefinition, on: 'use' | 'land'): Guarded[] =>
  rules.filter((rule) => rule.on === on);

const USES = [
  { on: 'use', type: 'use' },
  { on: 'land', type: 'throw' },
] as const;

const usesOf = memoizeOne((item: ItemDefinition) =>
  (isEquipment(item) ? [] : USES)
    .map((use) => ({ ...use, rules: rulesOf(item, use.on) }))
    .filter(({ rules }) => rules.length > 0),
);

/** What an item would do if the hero used it on itself, with no foe about. */
export const atLeisure = (world: World, item: string): Outlook =>
  outlookOf(
    { world, fight: NO_FIGHT, self: world.state.hero },
    rulesOf(world.game.item(item), 'use'),
    `items.${item}.use`,
  );

/** Aiming is tried at no more foes than this, the most pressing first. */
const MOST_AIMS = 3;

type Aim = { aim: { x: number; y: number } } | { target: number };

function aimsWithin(world: World, { foes }: Fight, range: number): [Creature, Aim][] {
  const { hero } = world.state;
  return foes.slice(0, MOST_AIMS).flatMap((foe): [Creature, Aim][] => {
    if (world.battle) return [[foe, { target: opponentsOf(world, hero).indexOf(foe) + 1 }]];
    return takeAim(world, hero, range, foe)?.other === foe
      ? [[foe, { aim: { x: foe.x, y: foe.y } }]]
      : [];
  });
}

/** Spelled out, since spreading an outlook was a tenth of a run's time. */
const meansOf = (outlook: Outlook, action: Action, isFree: boolean): Means => ({
  edge: outlook.edge,
  healing: outlook.healing,
  mending: outlook.mending,
  refill: outlook.refill,
  escapes: outlook.escapes,
  isTimely: outlook.isTimely,
  action,
  isFree,
});

function addWaysOfUsing(means: Means[], world: World, fight: Fight, item: string): void {
  const self = world.state.hero;
  const definition = world.game.item(item);
  const { range } = definition;
  for (const { on, type, rules } of usesOf(definition)) {
    const owner = `items.${item}.${on}`;
    if (on === 'use' && range === undefined) {
      // In a battle an item is for the hero, who is first on its side, whoever's turn it is.
      const action: Action = world.battle ? { type, item, target: 1 } : { type, item };
      means.push(meansOf(outlookOf({ world, fight, self }, rules, owner), action, false));
      continue;
    }
    for (const [other, aim] of aimsWithin(world, fight, range ?? THROWING_RANGE)) {
      const outlook = outlookOf({ world, fight, self, other }, rules, owner);
      means.push(meansOf(outlook, { type, item, ...aim }, false));
    }
  }
}

function ofAbilities(world: World, fight: Fight): Means[] {
  const { hero } = world.state;
  return world.game.heroOf(hero.ref).abilities.flatMap((ability) => {
    const { id, range, costs } = ability;
    if (turnsUntilReady(world, ability) > 0 || !canPay(world, hero, costs)) return [];
    const aims: [Creature?, Aim?][] =
      range === undefined
        ? [[]]
        : world.battle
          ? [[opponentsOf(world, hero)[0]]]
          : aimsWithin(world, fight, range);
    return aims.map(([other, aim]) =>
      meansOf(
        outlookOf({ world, fight, self: hero, other }, [ability], `abilities.${id}`),
        { type: 'ability', ability: id, ...aim },
        Object.keys(costs).length === 0,
      ),
    );
  });
}

/** A disguised item is not among them, since the hero does not know what it does. */
export function meansAtHand(mind: Mind, fight: Fight, self = mind.world.state.hero): Means[] {
  const { world } = mind;
  const means = self.kind === 'hero' ? ofAbilities(world, fight) : [];
  for (const item of new Set(itemsOf(world.state.hero))) {
    if (!isDisguised(world, item) && mind.canSpare(item)) addWaysOfUsing(means, world, fight, item);
  }
  return means.filter(({ action }) => !mind.wasRefused(action));
}

export function bestOf<T>(choices: readonly T[], worth: (choice: T) => number): T | undefined {
  let [best, most] = [undefined as T | undefined, 0];
  for (const choice of choices) {
    const value = worth(choice);
    if (value > most) [best, most] = [choice, value];
  }
  return best;
}

/** What best gets the hero out of danger: healing that outruns the blows, or else getting away. */
export function rescue(world: World, means: readonly Means[], fight: Fight): Action | undefined {
  const { hero } = world.state;
  const healed = ({ healing, edge }: Means): number =>
    Math.min(healing, hero.wounds) + Math.min(0, edge);
  // Of two that heal as much, the smaller wastes less.
  const cure = bestOf(means, (one) =>
    healed(one) > fight.pressure ? healed(one) - one.healing / 100 : 0,
  );
  const isLost = fight.cost > world.hpOf(hero);
  return (cure ?? (isLost ? means.find(({ escapes }) => escapes) : undefined))?.action;
}

/** The best that does more than `plain` by enough to be worth what it uses up. */
export function weapon(
  { world, temper }: Mind,
  means: readonly Means[],
  plain: number,
): Action | undefined {
  const price = temper.thrift * world.hpOf(world.state.hero);
  return bestOf(means, ({ edge, isFree }) => edge - plain - (isFree ? 0 : price))?.action;
}
