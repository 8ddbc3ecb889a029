// Drawing from a floor's tables. This comes before the walls, and draws no luck from them.
import { evaluate } from '../../model/formula/formula';
import type { Lookup } from '../../model/formula/names';
import { parseFormula } from '../../model/formula/parser';
import type { Random } from '../../model/random';
import { MILLION } from '../../model/decimal';
import { costOf, type FloorPlan, type Supplies } from '../plan';
import type { VaultEntry } from '../shelves';

export interface Pack {
  ref: string;
  size: number;
}

export const drawFrom = <T extends { weight: number }>(table: readonly T[], random: Random): T =>
  random.weighted(table, ({ weight }) => Math.round(weight * MILLION) || 1)!;

/** The last pack is cut short where it would go over the count, or the budget. */
export function drawPacks(
  { monsters, floor }: FloorPlan,
  supplies: Supplies,
  random: Random,
): Pack[] {
  const packs: Pack[] = [];
  // A floor is made apart from play, so only its own number is known.
  const lookup: Lookup = ({ builtIn }) => (builtIn === 'depth' ? floor : 0);
  function spend(budget: number, priceOf: (ref: string) => number): void {
    if (budget === 0) return;
    let table = monsters.table.map((entry) => ({ ...entry, price: priceOf(entry.ref) }));
    for (let rest = budget; (table = table.filter(({ price }) => price <= rest)).length > 0;) {
      const { ref, pack, price } = drawFrom(table, random);
      const wanted = Math.max(1, evaluate(parseFormula(pack), random, lookup));
      const size = Math.min(wanted, Math.floor(rest / price));
      packs.push({ ref, size });
      rest -= size * price;
    }
  }
  spend(monsters.count, () => 1);
  spend(monsters.danger, (ref) => costOf(ref, supplies));
  return packs;
}

/** None is drawn twice while another is still to be had. */
export function drawVaults({ vaults }: FloorPlan, random: Random): VaultEntry[] {
  const drawn = [...vaults.always];
  for (let i = 0; i < vaults.count; i++) {
    const fresh = vaults.table.filter(({ ref }) => !drawn.some((other) => other.ref === ref));
    drawn.push(drawFrom(fresh.length > 0 ? fresh : vaults.table, random));
  }
  return drawn;
}
