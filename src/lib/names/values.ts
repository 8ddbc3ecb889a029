// Following renames in content that is held outside the project, as a generated floor's objects are.
import { isMap, type Data } from '../model/data';
import type { Field, Fields, Kind } from '../model/fields';
import { classIn, isKindOf, type Format } from '../model/format';
import type { LevelMap, MapObject, ObjectClass } from '../model/level-map';
import { ownPart, visitSpans, type Span } from '../model/names';
import type { Renamer } from '../model/renames';
import { amongNeighbors, childField, fieldOfValue } from '../model/walk';
import { followPath, spansIn, withEntryId } from './spans';

const OBJECT_NAME: Field = { type: 'text', names: 'object', help: '' };

/** An exit's `at` is checked apart from other names, since it points into another map. */
export const fieldsOfObject = (format: Format, name: ObjectClass): Fields => ({
  ...classIn(format, name).fields,
  ...(name === 'exit' && { at: OBJECT_NAME }),
});

const objectField = (format: Format, name: ObjectClass): Field => ({
  ...classIn(format, name),
  fields: { ...fieldsOfObject(format, name), name: OBJECT_NAME },
});

const renamedText = (text: string, spans: Span[], rename: Renamer): string =>
  visitSpans(text, spans, (span) => {
    const now = rename(span.to, span.id);
    return now === ownPart(span) ? undefined : now;
  });

/** A path such as `monsters.rat.hp`. Whatever follows the last step that is a field stays. */
export const renamedPath = (format: Format, path: string, rename: Renamer): string =>
  renamedText(path, followPath(format, path).spans, rename);

/** Where a new name meets an old one that has fallen out of use, the renamed entry is kept. */
export function withRenamedKeys<T>(
  table: Readonly<Record<string, T>>,
  change: (key: string) => string,
): Record<string, T> {
  const keys = Object.keys(table);
  const taken = new Set(keys.filter((key) => change(key) !== key).map(change));
  return Object.fromEntries(
    Object.entries(table)
      .filter(([key]) => change(key) !== key || !taken.has(key))
      .map(([key, value]) => [change(key), value]),
  );
}

export function renamedValue(format: Format, declared: Field, value: Data, rename: Renamer): Data {
  const field = fieldOfValue(declared, value);
  if (typeof value === 'string') return renamedText(value, spansIn(format, field, value), rename);
  if (Array.isArray(value))
    return field.type === 'list'
      ? value.map((one) => renamedValue(format, withEntryId(field), one, rename))
      : value;
  if (!isMap(value)) return value;
  const entries = Object.entries(value).map(([key, one]) => {
    const child = childField(field, key, format.vocabulary);
    const meant = child && amongNeighbors(child, (other) => value[other] !== undefined);
    return [key, meant ? renamedValue(format, meant, one, rename) : one] as const;
  });
  const table = Object.fromEntries(entries);
  if (field.type === 'overrides')
    return withRenamedKeys(table, (key) => renamedPath(format, key, rename));
  const keys = field.type === 'dictionary' && field.keys;
  return keys ? withRenamedKeys(table, (key) => rename(keys, key)) : table;
}

const renamedObject = (format: Format, object: MapObject, rename: Renamer): MapObject =>
  renamedValue(format, objectField(format, object.class), object as never, rename) as never;

export function renamedMap(format: Format, map: LevelMap, rename: Renamer): LevelMap {
  const { objects, terrain, dressing } = map;
  return {
    ...map,
    objects: objects.map((object) => renamedObject(format, object, rename)),
    ...(terrain && { terrain: withRenamedKeys(terrain, (id) => rename('terrain', id)) }),
    ...(dressing && {
      dressing: {
        ...dressing,
        ...(dressing.tileset && { tileset: rename('files', dressing.tileset) }),
        vaults: dressing.vaults.map((vault) => ({ ...vault, map: rename('files', vault.map) })),
      },
    }),
  };
}

/** Tells whether a definition is still there. */
type Keeps = (kind: Kind, ref: string) => boolean;

/** `value` without whatever cannot do without a definition that is gone; nothing, if that is all of it. */
export function withoutMissing(
  format: Format,
  declared: Field,
  value: Data,
  keeps: Keeps,
): Data | undefined {
  const field = fieldOfValue(declared, value);
  if (field.type === 'ref')
    return typeof value !== 'string' || !isKindOf(format, field.to) || keeps(field.to, value)
      ? value
      : undefined;
  if (Array.isArray(value) && field.type === 'list')
    return value
      .map((one) => withoutMissing(format, field.of, one, keeps))
      .filter((one) => one !== undefined);
  if (!isMap(value)) return value;
  const kept: [string, Data][] = [];
  for (const [key, one] of Object.entries(value)) {
    const child = childField(field, key, format.vocabulary);
    const left = child ? withoutMissing(format, child, one, keeps) : one;
    if (left !== undefined) kept.push([key, left]);
    else if (one !== undefined && (child?.required || field.type === 'part')) return undefined;
  }
  return Object.fromEntries(kept);
}

/** The objects that can do without what is gone. A chest only loses the item, and a monster goes. */
export const objectsWithoutMissing = (
  format: Format,
  objects: MapObject[],
  keeps: Keeps,
): MapObject[] =>
  objects.flatMap(
    (object) =>
      (withoutMissing(format, objectField(format, object.class), object as never, keeps) ??
        []) as never,
  );
