// Where a definition appears, in a designer's words.
import type { Catalog } from '../../content/catalog';
import type { Checked } from '../../content/checker';
import { dataAt, own, type Data, type KeyPath } from '../../model/data';
import type { Kind, RefTarget } from '../../model/fields';
import { placeOfOwner, type Focus, type Place } from '../workspace/place';

export interface Appearance {
  place: Place;
  focus: Focus;
  name: string;
  how: string;
}

const ROLES: Record<string, string> = {
  extends: 'extends it',
  drops: 'drops it',
  trades: 'trades it',
  hero: 'the hero starts with it',
  levels: 'uses it in a level',
  loot: 'may drop it',
  rules: 'in a rule',
  behavior: 'in a behavior',
  abilities: 'in an ability',
};

function floorsOf(entry: Data | undefined): string {
  const [min = 1, max] = [dataAt(entry, ['minDepth']), dataAt(entry, ['maxDepth'])];
  if (max === undefined) return min === 1 ? 'any floor' : `floors ${min} and deeper`;
  return min === max ? `floor ${min}` : `floors ${min}–${max}`;
}

function inGenerator(catalog: Catalog, id: string, path: KeyPath): string {
  const entry = dataAt(catalog.ofKind('generators').get(id)?.value, path.slice(0, 3));
  if (path[1] !== 'always' && path[1] !== 'table') return `in ${path[0]}`;
  if (typeof path[4] === 'number' || path[3] === 'items' || path[3] === 'monsters')
    return `${floorsOf(entry)}, ${path[3] === 'with' ? 'as a follower' : 'with a vault'}`;
  const odds = path[1] === 'always' ? 'always' : `weight ${dataAt(entry, ['weight']) ?? 1}`;
  return `${floorsOf(entry)}, ${odds}`;
}

export function appearancesOf({ catalog }: Checked, to: RefTarget, id: string): Appearance[] {
  const uses = catalog.usesOf(to, id);
  return uses.flatMap(({ by, path }, index): Appearance | [] => {
    const place = placeOfOwner(catalog.format, by.owner, by.file);
    if (place.type === 'file') {
      const here = uses.filter((use) => use.by === by);
      if (uses.indexOf(here[0]!) < index) return [];
      const { cell } = by.place({ path, message: '' });
      return {
        place,
        focus: { cell },
        name: by.file,
        how: here.length > 1 ? `${here.length} times` : 'once',
      };
    }
    const isSpawned = place.type === 'definition' && place.kind === 'generators' && path.length > 1;
    const how = isSpawned
      ? inGenerator(catalog, place.id, path)
      : (own(ROLES, String(path[0])) ?? `in ${path[0]}`);
    return { place, focus: { path }, name: place.type === 'definition' ? place.id : 'Game', how };
  });
}

/** The generators whose table, written or inherited, lacks this monster, item or character. */
export function generatorsWithout({ content }: Checked, kind: Kind, id: string): string[] {
  if (kind !== 'monsters' && kind !== 'items' && kind !== 'npcs') return [];
  return Object.keys(content.generators).filter(
    (generator) => !content.generators[generator]![kind].table.some(({ ref }) => ref === id),
  );
}
