// The footprint of anything that holds rules: a definition, a line, a trade or a map object.
import type { Family } from '../../model/fields';
import { joined, type Footprint } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { partOf } from './compile';
import type { Library } from './library';
import type { Footprints, PartUse } from './part';

/** Its values must be resolved, with their defaults filled in. */
export interface Ruled {
  if?: readonly PartUse[];
  when?: readonly PartUse[];
  do?: readonly PartUse[];
  behavior?: readonly PartUse[];
  rules?: readonly Ruled[];
}

function footprintOfPart(library: Library, family: Family, use: PartUse): Footprint {
  const { part, parameters } = partOf(library, family, use);
  const inner: Footprints = (of, uses) =>
    joined(...uses.map((one) => footprintOfPart(library, of, one)));
  // Every behavior has conditions of its own.
  const guard = family === 'behavior' ? inner('condition', parameters.if as PartUse[]) : {};
  return joined(part.footprint(parameters, inner), guard);
}

export function footprintIn(library: Library, thing: Ruled | MapObject): Footprint {
  const {
    if: conditions = [],
    when = [],
    do: effects = [],
    behavior = [],
    rules = [],
  } = thing as Ruled;
  const ofAll = (family: Family, uses: readonly PartUse[]): Footprint[] =>
    uses.map((use) => footprintOfPart(library, family, use));
  return joined(
    ('class' in thing && library.objects[thing.class]?.footprint?.(thing)) || {},
    ...ofAll('condition', [...conditions, ...when]),
    ...ofAll('effect', effects),
    ...ofAll('behavior', behavior),
    ...rules.map((rule) => footprintIn(library, rule)),
  );
}
