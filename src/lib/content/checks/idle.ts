// Content that is valid but can have no effect, judged from the project as a whole.
import type { Content } from '../../engine';
import { kindsOf } from '../../model/format';
import { memoize } from '../../model/memoize';
import { isOwnKind } from '../../model/own-types';
import { didYouMean, MOST_GUESSES } from '../../model/suggest';
import { nounFor } from '../../schema/describe';
import type { Catalog, Use } from '../catalog';
import { isDataOnly } from '../data-only';
import { OBJECTS } from '../maps/check-objects';
import { namedObjects } from '../maps/connections';
import type { Problem } from '../problem';
import type { DefinitionTable } from '../definition-table';
import type { Reference } from '../validate';

function unsetFlags(catalog: Catalog, others: readonly Reference[]): Problem[] {
  const flags = catalog.idsOf('flags');
  const isSet = (flag: string): boolean =>
    [...catalog.usesOf('flags', flag), ...others].some(
      ({ to, id, sets }) => to === 'flags' && id === flag && sets,
    );
  const set = new Set(flags.filter(isSet));
  const unset = flags.filter((flag) => !set.has(flag));
  const candidates = unset.length > MOST_GUESSES ? [] : set;
  return unset.map((flag) => {
    const { by, path, after } = catalog.usesOf('flags', flag)[0]!;
    return by.place({
      path,
      after,
      severity: 'warning',
      message: `"${flag}" is read here, but nothing sets it.${didYouMean(flag, candidates)}`,
    });
  });
}

/** The hero may arrive at an object of any class. */
const arrivalsOn = ({ maps }: Catalog, levels: Content['levels']): string[] =>
  levels.flatMap(({ map = '' }) => {
    const unit = maps.get(map);
    return unit?.resolved ? [...namedObjects(unit).keys()] : [];
  });

function lostNames(catalog: Catalog, { levels }: Content): Problem[] {
  return [...catalog.uses.of('objects').keys()].sort().flatMap((id) =>
    catalog.usesOf('objects', id).flatMap(({ path, names, level, by: { file, place } }) => {
      const there = levels.find((one) => one.id === level);
      const known =
        level === undefined
          ? catalog.namesOf(names!, file)
          : arrivalsOn(catalog, there ? [there] : levels);
      if (known.includes(id)) return [];
      const where = there
        ? `the level "${level}"`
        : level === undefined && catalog.maps.has(file)
          ? 'this map'
          : 'any map';
      const advice =
        didYouMean(id, known) || ` Give ${names === 'object' ? 'an area' : 'one'} that name.`;
      const message = `No ${names} on ${where} is named "${id}".${advice}`;
      return place({ path, severity: 'warning', message });
    }),
  );
}

const unreferenced = memoize(
  ({ all }: DefinitionTable, uses: ReadonlyMap<string, readonly Use[]>) =>
    all.filter((definition) => !uses.get(definition.id)?.some(({ by }) => by !== definition)),
);

function unusedDefinitions(catalog: Catalog, others: readonly Reference[]): Problem[] {
  // Another engine is what uses the project's own kinds.
  const played = kindsOf(catalog.format).filter((kind) => !isOwnKind(catalog.format, kind));
  const candidates = played.flatMap((kind) =>
    unreferenced(catalog.shelves[kind], catalog.uses.of(kind)),
  );
  return candidates.flatMap((definition) => {
    const { kind, id } = definition;
    const isUsed =
      kind === 'heroes' ||
      (kind === 'sounds' && definition.value.on !== undefined) ||
      others.some((other) => other.to === kind && other.id === id);
    const message = `Nothing uses the ${nounFor(catalog.format, kind)} "${id}", so no player will come across it.`;
    return isUsed ? [] : definition.place({ path: [], atKey: true, severity: 'warning', message });
  });
}

const KEY_ID = /(^|[-_])key([-_]|$)/i;

/** The fields that give a key a purpose besides a lock. */
const WANTING = ['extends', 'takes', 'needs', 'carries', 'take'];

const calledKeys = memoize((items: Content['items']) =>
  Object.keys(items).filter((id) => items[id]!.key ?? KEY_ID.test(id)),
);

const namedByLocks = memoize((maps: Catalog['maps']) =>
  [...maps.values()].flatMap(({ references }) =>
    references.flatMap(({ id, path }) => (path[2] === 'key' ? id : [])),
  ),
);

/** A key that doors use up is small change, and may fit any number of them. */
function keyProblems(catalog: Catalog, content: Content): Problem[] {
  const objectOf = ({ by, path }: Use) =>
    path[0] === OBJECTS
      ? catalog.maps.get(by.file)?.play?.level.objects.find(({ id }) => id === path[1])
      : undefined;
  const ids = new Set([...calledKeys(content.items), ...namedByLocks(catalog.maps)]);
  return [...ids].flatMap((id) => {
    const item = catalog.ofKind('items').get(id);
    if (!item) return [];
    const uses = catalog.usesOf('items', item.id);
    const locks = uses.filter((use) => use.path[2] === 'key' && objectOf(use));
    const doors = locks.filter((use) => {
      const lock = objectOf(use)!;
      return lock.class === 'door' && !lock.consumes;
    });
    const { key } = content.items[item.id]!;
    if (key === false) return [];
    if (doors.length > 1) {
      const { x, y } = objectOf(doors[0]!)!;
      const message = `The key "${item.id}" fits ${doors.length} doors, the first at ${x}, ${y} in ${doors[0]!.by.file}. If that is meant, give it "key: no".`;
      return doors[1]!.by.place({ path: doors[1]!.path, severity: 'warning', message });
    }
    const hasOtherUse = uses.some(({ path }) =>
      path.some((step) => WANTING.includes(String(step))),
    );
    if (locks.length > 0 || uses.length === 0 || hasOtherUse || !(key ?? KEY_ID.test(item.id)))
      return [];
    const message = `The key "${item.id}" fits no door. If it is no key, give it "key: no".`;
    return item.place({ path: [], atKey: true, severity: 'warning', message });
  });
}

/** `others` are the references that difficulties and settings make. */
export const idleContent = (
  catalog: Catalog,
  content: Content,
  others: readonly Reference[],
): Problem[] =>
  isDataOnly(content)
    ? []
    : [
        ...unsetFlags(catalog, others),
        ...lostNames(catalog, content),
        ...unusedDefinitions(catalog, others),
        ...keyProblems(catalog, content),
      ];
