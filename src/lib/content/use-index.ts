import type { Unit } from './unit';
import type { Reference } from './validate';

export interface Use extends Reference {
  by: Unit;
}

type Target = Reference['to'];

const NONE: ReadonlyMap<string, readonly Use[]> = new Map();

/** What has left a list and what has joined it. An edit leaves both ends alone, which is quick to see. */
function difference<T>(before: readonly T[], after: readonly T[]): [gone: T[], come: T[]] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (
    tail < shorter - head &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  )
    tail++;
  const gone = new Set(before.slice(head, before.length - tail));
  const come = after.slice(head, after.length - tail).filter((one) => !gone.delete(one));
  return [[...gone], come];
}

/** Who uses each name. It is made from the one before it, at the cost of the units that changed. */
export class UseIndex {
  private readonly byTarget: Map<Target, Map<string, Use[]>>;

  constructor(
    readonly units: readonly Unit[],
    previous?: UseIndex,
  ) {
    this.byTarget = new Map(previous?.byTarget);
    const [gone, come] = difference(previous?.units ?? [], units);
    const leaving = new Set(gone);
    const copied = new Set<Map<string, Use[]> | Use[] | undefined>();

    /** This index's own copy of the list, without the uses by units that are gone. */
    const listOf = ({ to, id }: Reference): Use[] => {
      let byId = this.byTarget.get(to)!;
      if (!copied.has(byId)) this.byTarget.set(to, (byId = new Map(byId)));
      let uses = byId.get(id);
      if (!uses || !copied.has(uses))
        byId.set(id, (uses = (uses ?? []).filter(({ by }) => !leaving.has(by))));
      copied.add(byId).add(uses);
      return uses;
    };

    for (const by of come)
      for (const reference of by.references) listOf(reference).push({ ...reference, by });
    for (const reference of gone.flatMap(({ references }) => references))
      if (listOf(reference).length === 0) this.byTarget.get(reference.to)!.delete(reference.id);
  }

  get targets(): Target[] {
    return [...this.byTarget.keys()];
  }

  /** By id, for the ids that have any. Neither they nor their uses are in any order. */
  of(to: Target): ReadonlyMap<string, readonly Use[]> {
    return this.byTarget.get(to) ?? NONE;
  }
}
