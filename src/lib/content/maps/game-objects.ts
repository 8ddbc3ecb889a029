// The objects of a map that mean something in a game.
import { FORMAT } from '../../engine';
import { isAt } from '../../grid/directions';
import type { Data, DataMap } from '../../model/data';
import type { Field, RecordField } from '../../model/fields';
import { classIn } from '../../model/format';
import type { ObjectClass } from '../../model/level-map';
import {
  effectiveObjects,
  type EffectiveObject,
  type Point,
  type Property,
  type Rectangle,
} from '../../tiled';
import { readValue } from '../yaml/value';
import type { ProjectMap } from './conventions';
import { cellOfObject, forEachCovered } from './geometry';
import { namesOf } from './links';

export interface GameObject {
  readonly class: ObjectClass;
  /** Empty for none. */
  readonly name: string;
  /** In the map's own cells, which on an infinite map may be negative. */
  readonly cell: Point;
  /** The properties that its class knows, as written and not yet checked. */
  readonly written: DataMap;
  readonly source: EffectiveObject;
}

export const isObjectClass = (name: string): name is ObjectClass =>
  Object.hasOwn(FORMAT.objects, name);

type Names = ReadonlyMap<number, string>;

function dataOf(property: Property, names: Names): Data {
  const inner = (one: Property): Data => dataOf(one, names);
  if (property.type === 'list') return property.value.map(inner);
  if (property.type === 'class')
    return Object.fromEntries([...property.value].map(([key, member]) => [key, inner(member)]));
  // A link to an object that is gone keeps a name, so that it is reported as any wrong name is.
  if (property.type === 'object')
    return property.value === 0 ? '' : (names.get(property.value) ?? `#${property.value}`);
  return typeof property.value === 'string' ? property.value.trim() : property.value;
}

/** Such a list is written with commas, as Tiled writes the flags of an enum. */
const isIdList = (field: Field): boolean =>
  field.type === 'list' && (field.of.type === 'ref' || field.of.type === 'choice');

/** Whether a property's text is read as YAML. */
export const isWrittenAsYaml = (field: Field): boolean =>
  field.type === 'record' || (field.type === 'list' && !isIdList(field));

/** Text that is not valid YAML stays text, which the field then refuses. */
export function fromText(field: Field, text: string): Data {
  if (isIdList(field))
    return text
      .split(',')
      .map((entry) => entry.trim())
      .filter(Boolean);
  // So is a list of plain values that has no brackets, in which a color's # starts no comment.
  const isPlain = field.type === 'list' && field.ownName !== undefined && !/^[[{]|^- /.test(text);
  if (isPlain && field.of.type !== 'record' && (field.of.type !== 'text' || field.of.format))
    return text.split(',').map((entry) => entry.trim());
  const read = isWrittenAsYaml(field) ? readValue(text) : undefined;
  if (!read || !('value' in read)) return text;
  // `flag: met-q` reads better in a one-line box than `[{ flag: met-q }]`.
  return field.type === 'list' && !Array.isArray(read.value) ? [read.value] : read.value;
}

export function writtenOn(
  { properties }: EffectiveObject,
  { fields }: RecordField,
  names: Names,
): DataMap {
  const written: DataMap = {};
  for (const [key, field] of Object.entries(fields)) {
    const property = properties.get(key);
    const data = property && dataOf(property, names);
    // Other editors keep even one link or line of text in a list.
    const value = field.type === 'text' && Array.isArray(data) && data.length < 2 ? data[0] : data;
    // Tiled has no way to leave a class's member unset but to leave it empty.
    if (value === undefined || value === '') continue;
    const isNested = field.type === 'list' || field.type === 'record';
    // Tiled's colors begin with how opaque they are.
    if (field.type === 'text' && field.format === 'color' && property?.type === 'color') {
      written[key] = String(value).replace(/^#\w\w(\w{6})$/, '#$1');
      continue;
    }
    written[key] = isNested && typeof value !== 'object' ? fromText(field, String(value)) : value;
  }
  return written;
}

/** The cells of a door or a way out that covers more than the one that it stands on, with that first. */
export function wideCells(
  { map, conventions }: ProjectMap,
  object: EffectiveObject,
  area: Rectangle,
): Point[] | undefined {
  if (classIn(FORMAT, object.class).shape !== 'wide' || conventions?.isSideView) return undefined;
  const cell = cellOfObject(map, object);
  const cells = [cell];
  forEachCovered(map, object, area, (x, y) => isAt(cell, { x, y }) || cells.push({ x, y }));
  return cells.length > 1 ? cells : undefined;
}

/** `opens` holds one name, so a lever that links to several doors opens the others by a rule. */
function openingAll({ opens, rules = [] }: DataMap): DataMap {
  const [first = '', ...others] = opens as Data[];
  const rule = { on: 'use', do: others.map((door) => ({ open: { door, how: 'toggle' } })) };
  return { opens: first, rules: Array.isArray(rules) ? [rule, ...rules] : rules };
}

/** In the map's order, hidden ones included. */
export function gameObjects(resolved: ProjectMap): GameObject[] {
  const all = effectiveObjects(resolved);
  const names = namesOf(all);
  return all.flatMap((source) => {
    if (!isObjectClass(source.class)) return [];
    const written = writtenOn(source, classIn(FORMAT, source.class), names);
    if (source.class === 'lever' && Array.isArray(written.opens))
      Object.assign(written, openingAll(written));
    const isLinkedHere = source.class === 'exit' && source.properties.get('at')?.type === 'object';
    const here =
      isLinkedHere && resolved.conventions?.levels.find(({ map }) => map === resolved.path);
    if (here && written.at) written.to ??= here.id;
    const cell = cellOfObject(resolved.map, source);
    return { class: source.class, name: names.get(source.object.id)!, cell, written, source };
  });
}
