// The stat that `change` and `set` work on: a creature's own, or that of what it wears.
import type { Fields } from '../../model/fields';
import { joined, type Fact, type Footprint } from '../../model/footprint';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import { baseStatOf, setStat } from './amounts';
import { changeWorn } from './inventory';

interface Aim {
  stat: string;
  slot?: string;
}

export const statFields = {
  slot: {
    type: 'ref',
    to: 'slots',
    help: 'Aims it at the item that is worn there, if that has the stat.',
  },
  stat: {
    type: 'ref',
    to: 'stats',
    toWith: ['slot', 'itemStats'],
    help: "One of the game's stats, which stays within its bounds. With a slot, one of an item's.",
  },
} as const satisfies Fields;

/** `change` gives what is done to the stat. */
export const footprintOfStat = (
  { stat: id, slot }: Aim,
  change: (fact: Fact) => Partial<Footprint>,
): Footprint =>
  slot === undefined
    ? joined(change({ what: 'stat', id }))
    : joined(change({ what: 'copy', id }), { needs: [{ what: 'copy', id, isComputed: true }] });

export function changeStat(
  world: World,
  creature: Creature,
  { stat, slot }: Aim,
  valueAfter: (before: number) => number,
): void {
  if (slot !== undefined) changeWorn(world, creature, { stat, slot }, valueAfter);
  else setStat(world, creature, stat, valueAfter(baseStatOf(world, creature, stat)));
}
