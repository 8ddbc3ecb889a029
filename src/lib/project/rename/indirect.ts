// Names that are written by way of another: an entry through an heir, a level within a key's id.
import type { Catalog } from '../../content/catalog';
import { dataAt, type Data } from '../../model/data';
import type { Kind } from '../../model/fields';
import { levelInFloorKey } from '../../model/floor-keys';
import { isKindOf } from '../../model/format';
import { WILDCARD } from '../../model/paths';
import { visitSpans, type Name } from '../../model/names';
import type { Search } from './mention';

/** The list that a definition has or inherits at `path`, and the place where it is written. */
function inheritedList(catalog: Catalog, kind: Kind, heir: string, path: string[]) {
  const line = new Set([heir]);
  for (const id of line) {
    const value = catalog.ofKind(kind).get(id)?.value;
    const list = dataAt(value, path);
    if (list) return { list, holder: `${kind}.${id}` };
    if (typeof value?.extends === 'string') line.add(value.extends);
  }
  // Every hero to pick from extends the game's own.
  if (kind === 'heroes') return { list: dataAt(catalog.game.value.hero, path), holder: 'hero' };
}

export const entryIds = (list: Data | undefined): string[] =>
  Array.isArray(list) ? list.map((entry) => String(dataAt(entry, ['id']))) : [];

/** An entry as it is named where it is given. A `*` leads there if only one list has the entry. */
export function asDeclared<N extends Name>(catalog: Catalog, name: N): N {
  if (name.to !== 'entries') return name;
  const [kind = '', heir = '', ...path] = name.id.split('.');
  if (!isKindOf(catalog.format, kind) || path.length < 2) return name;
  const heirs = heir === WILDCARD ? catalog.idsOf(kind) : [heir];
  const [holder, rival] = new Set(
    heirs.flatMap((id) => {
      const found = inheritedList(catalog, kind, id, path.slice(0, -1));
      return found && entryIds(found.list).includes(path.at(-1)!) ? found.holder : [];
    }),
  );
  return holder && !rival ? { ...name, id: [holder, ...path].join('.') } : name;
}

/** The paths by which an entry's list is known: first where it is written, then through its heirs. */
export function listsLeadingTo(catalog: Catalog, entry: Name): string[] {
  const steps = entry.id.split('.');
  const [kind = '', , ...path] = steps[0] === 'hero' ? ['heroes', ...steps] : steps;
  const ways = isKindOf(catalog.format, kind)
    ? [...catalog.idsOf(kind), WILDCARD].map((heir) => [kind, heir, ...path].join('.'))
    : [];
  const found = ways.filter((id) => asDeclared(catalog, { ...entry, id }).id === entry.id);
  return [...new Set([entry.id, ...found])].map((id) => id.slice(0, id.lastIndexOf('.')));
}

/** Whether some list that a path leads to has an entry with the id that the path ends in. */
function isEntry(catalog: Catalog, id: string): boolean {
  const [kind = '', heir = '', ...path] = id.split('.');
  if (!isKindOf(catalog.format, kind)) return false;
  return (heir === WILDCARD ? catalog.idsOf(kind) : [heir]).some((one) =>
    entryIds(inheritedList(catalog, kind, one, path.slice(0, -1))?.list).includes(path.at(-1)!),
  );
}

/** Lets `search` meet such names as if they had been written plainly. */
export const withIndirectNames = (catalog: Catalog, search: Search): Search => ({
  ...search,
  visit(mention) {
    const { to, id, start, owner, unlessEntry, isRelative } = mention;
    const root = isRelative ? `${owner}.` : '';
    if (unlessEntry !== undefined && isEntry(catalog, root + unlessEntry)) return undefined;
    const direct = search.visit(
      asDeclared(catalog, to === 'entries' ? { ...mention, id: root + id } : mention),
    );
    const level = to === 'items' && levelInFloorKey(id);
    if (typeof direct === 'string' || !level) return direct;
    const key = visitSpans(id, [{ to: 'levels', ...level }], (span) => {
      const place = { start: start + span.start, end: start + span.end };
      return search.visit({ ...mention, ...span, ...place, isDeclaration: false });
    });
    return key === id ? undefined : key;
  },
});
