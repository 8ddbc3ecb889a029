// What a formula or a blow can be expected to come to, with no dice rolled.
import { own } from '../../model/data';
import { clamp, MILLION } from '../../model/decimal';
import { fixed, variablesIn, type Formula } from '../../model/formula/formula';
import type { Lookup } from '../../model/formula/names';
import { certain, oddsAfter, oddsOf, type Odds } from '../../model/formula/odds';
import { rangeOf, type Range } from '../../model/formula/range';
import { startingValue } from '../../model/formula/starting';
import type { World } from '../core/world';
import type { Creature, Item } from '../state/creature';
import { chanceToHit } from './combat';
import { lookupIn, PERCENT, type Scope } from './formulas';

const LEAST_HARM = 0.25;

type Given = Pick<Scope, 'roll' | 'accuracy'>;

/** For a formula of `self`'s. With no `other`, its names count as 0. */
export const rangeFor = (world: World, formula: Formula, self: Creature, other?: Creature): Range =>
  rangeOf(formula, lookupIn(world, { self, other }));

/** Dice in the formulas count as their mean. */
const meanChanceToHit = (world: World, self: Creature, lookup: (given: Given) => Lookup): number =>
  chanceToHit(world.game, world.statsOf(self), (formula, accuracy) =>
    Math.round(rangeOf(formula, lookup({ accuracy })).mean),
  );

/** From 0 to 1. */
export const hitChanceOf = (world: World, self: Creature, other?: Creature): number =>
  meanChanceToHit(world, self, (given) => lookupIn(world, { self, other, ...given })) / MILLION;

/** For a blow between a creature and its own double, who is on `side` and as the creature began. */
function againstDouble(
  world: World,
  creature: Creature,
  side: 'self' | 'other',
  given: Given,
): Lookup {
  const lookup = lookupIn(world, { self: creature, other: creature, ...given });
  return (variable) => {
    const { stats } = world.game.content;
    const party = variable.owner ?? ((own(stats, variable.id) || !variable.builtIn) && 'self');
    return party === side
      ? startingValue(stats, world.statsOf(creature).definition, variable)
      : lookup(variable);
  };
}

/** The mean damage of a creature's blows, misses counted, against a foe such as it was at first. */
export function usualHarmBy(world: World, creature: Creature): number {
  const lookup = (given: Given): Lookup => againstDouble(world, creature, 'other', given);
  const { damage } = world.game.formulas;
  const roll = rangeOf(world.statsOf(creature).damage, lookup({})).mean;
  const dealt = damage ? rangeOf(damage, lookup({ roll: Math.round(roll) })).mean : roll;
  return (dealt * meanChanceToHit(world, creature, lookup)) / MILLION;
}

/** What such a foe's blow with this roll takes from it, misses counted. It is never quite 0. */
export function usualHarmTo(world: World, creature: Creature, roll: number): number {
  const { damage, hit } = world.game.formulas;
  const { armor, resistBlows } = world.statsOf(creature);
  const meanOf = (formula: Formula): number =>
    rangeOf(
      formula,
      againstDouble(world, creature, 'self', { roll: Math.round(roll), accuracy: 100 }),
    ).mean;
  // Armor beyond what this blow needs still counts for a little, against harder ones.
  const dealt = damage ? meanOf(damage) : Math.max(1, roll - armor) + 1 / (1 + armor);
  return Math.max(
    LEAST_HARM,
    dealt * (1 - resistBlows / MILLION) * (hit ? Math.min(1, meanOf(hit) / 100) : 1),
  );
}

/** Past so many ways for an item's stats to fall, they are not listed. */
const MOST_COPIES = 500;

/** Each copy that can be made of an item, with its chance. */
function copiesMade(world: World, ref: string): [Item, number][] | undefined {
  let copies: [Item, number][] = [[{ ref }, 1]];
  for (const [id, written] of Object.entries(world.game.item(ref).stats)) {
    const next: typeof copies = [];
    for (const [item, chance] of copies) {
      const lookup = lookupIn(world, { self: world.state.hero, item });
      const odds = oddsOf(world.game.formula(written), lookup);
      if (!odds || next.length + odds.length > MOST_COPIES) return undefined;
      for (const [value, share] of odds)
        next.push([{ ref, stats: { ...item.stats, [id]: value } }, chance * share]);
    }
    copies = next;
  }
  return copies;
}

/** Every result of a formula between two creatures, where `roll` and `accuracy` are those of `self`'s blow. With `ref`, it is over all copies of that item. */
export function oddsFor(
  world: World,
  formula: Formula,
  self: Creature,
  other?: Creature,
  ref?: string,
): Odds | undefined {
  const lookup = lookupIn(world, { self, other });
  const { damage, accuracy: fixedPart, accuracyFormula = fixed(0) } = world.statsOf(self);
  const accuracy = clamp(
    Math.round(fixedPart / PERCENT + rangeOf(accuracyFormula, lookup).mean),
    0,
    100,
  );
  const isRolled = variablesIn(formula).some(({ builtIn }) => builtIn === 'roll');
  const copies = ref === undefined ? [[undefined, 1] as const] : copiesMade(world, ref);
  return oddsAfter(
    copies?.map(([, chance], index) => [index, chance]),
    (index) => {
      const item = copies?.[index]?.[0];
      return oddsAfter(isRolled ? oddsOf(damage, lookup) : certain(0), (roll) =>
        oddsOf(formula, lookupIn(world, { self, other, item, accuracy, roll: Math.max(0, roll) })),
      );
    },
  );
}
