// References that lead nowhere.
import { isKindOf } from '../../model/format';
import type { Catalog } from '../catalog';
import type { Problem } from '../problem';
import { inReadingOrder } from '../unit';

/** Each name is looked up once, and only the units that use a missing one are gone through. */
export function danglingReferences(catalog: Catalog): Problem[] {
  const suspects = catalog.uses.targets.flatMap((to) => {
    const uses = catalog.uses.of(to);
    const ids = isKindOf(catalog.format, to) ? catalog.undefinedIds(to) : [...uses.keys()];
    return ids.flatMap((id) => (catalog.has({ to, id }) ? [] : uses.get(id)!.map(({ by }) => by)));
  });
  return [...new Set(suspects)]
    .sort(inReadingOrder)
    .flatMap((unit) => unit.references.flatMap((one) => catalog.check(one) ?? []).map(unit.place));
}
