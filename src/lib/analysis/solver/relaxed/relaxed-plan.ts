import type { Fact } from '../../../model/footprint';
import type { Firing } from './firing';
import type { Opening } from './flood';
import { keyOfFact, type FloorMap } from '../model';
import type { Relaxed } from './relaxed';

/** The firings that a win rests on, each after those that it needs. Their number tells how far off the win is. */
export function planOf(relaxed: Relaxed): Firing[] {
  const plan = new Set<Firing>();
  const seen = new Set<object>();
  const supply = (fact: Fact, floor?: FloorMap): void => {
    const { sources = [] } = relaxed.supplyOf(fact, floor) ?? {};
    let had = relaxed.initial.get(keyOfFact(fact)) ?? 0;
    for (const { firing, amount } of sources) {
      if (had >= (fact.range?.[0] ?? 1)) return;
      had += amount;
      support(firing);
    }
  };
  const open = (opening: Opening<Firing> | undefined): void => {
    if (!opening || seen.has(opening)) return;
    seen.add(opening);
    open(opening.parent);
    support(opening.cause);
    for (const need of opening.gate?.needs ?? []) supply(need, opening.gate?.spot?.floor);
  };
  const support = (firing: Firing | undefined): void => {
    if (!firing || seen.has(firing)) return;
    seen.add(firing);
    support(firing.via);
    open(firing.opening);
    for (const need of firing.needs) supply(need, firing.floor);
    plan.add(firing);
  };
  support(relaxed.victory ?? relaxed.beyond);
  return [...plan];
}
