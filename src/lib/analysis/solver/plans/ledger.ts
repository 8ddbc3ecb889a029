// What the hero has and has brought about, as far as a win may hang on it.
import type { GameState } from '../../../engine';
import type { Fact } from '../../../model/footprint';
import { keyOfFact, type Model } from '../model';
import type { Relevance } from './relevance';

export type Ledger = Map<string, Change>;

export interface Change {
  fact: Fact;
  amount: number;
}

/** Doors count on the hero's floor only. */
export function ledgerOf(
  model: Model,
  relevance: Pick<Relevance, 'has'>,
  { hero, story, floor }: GameState,
): Ledger {
  const ledger: Ledger = new Map();
  const note = (fact: Fact, amount: number): void => {
    const key = keyOfFact(fact);
    if (relevance.has(fact))
      ledger.set(key, { fact, amount: amount + (ledger.get(key)?.amount ?? 0) });
  };
  for (const { ref } of hero.inventory) note({ what: 'item', id: ref }, 1);
  for (const { ref } of hero.statuses) note({ what: 'status', id: ref }, 1);
  for (const [id, value] of Object.entries(story)) note({ what: 'flag', id }, value);
  const { startingStats } = model.game.baseStats(hero);
  for (const [id, { start }] of Object.entries(model.game.content.stats))
    note({ what: 'stat', id }, hero.stats[id] ?? startingStats[id] ?? start);
  for (const key of floor.switched) {
    const object = model.objectOn(floor, key);
    const isSealed = object?.class === 'door' && object.sealed;
    if (isSealed) note({ what: 'door', id: object.name }, 1);
  }
  return ledger;
}

/** What went up from one to the other, and by how much. The other way round, it is what went down. */
export const gainsOf = (before: Ledger, after: Ledger): Change[] =>
  before === after
    ? []
    : [...new Map([...before, ...after])].flatMap(([key, { fact }]) => {
        const amount = (after.get(key)?.amount ?? 0) - (before.get(key)?.amount ?? 0);
        return amount > 0 ? { fact, amount } : [];
      });

/** It is the same for as long as the ledger is sure to be, and far quicker to make. */
export const stampOf = ({ hero, story, floor }: GameState): unknown[] => [
  hero.inventory,
  hero.statuses,
  floor.switched,
  JSON.stringify([story, hero.stats]),
];
