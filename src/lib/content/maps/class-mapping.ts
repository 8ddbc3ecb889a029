// Reads other people's classes of object as ours, by the `classes` of game.yaml.
import { FORMAT } from '../../engine';
import { own } from '../../model/data';
import { NO_CLASS, type ClassMapping } from '../../model/definitions/imported';
import type { Field, Fields, RefTarget } from '../../model/fields';
import { idFromName } from '../../model/ids';
import { memoizeOne } from '../../model/memoize';
import { renamerFor, type Renaming } from '../../model/renames';
import { didYouMean } from '../../model/suggest';
import { propertyOf, type EffectiveObject, type Properties, type Property } from '../../tiled';
import type { Finding } from '../problem';
import { idFault } from '../yaml-units';

export interface LevelName {
  id: string;
  map: string;
}

/** How other games name a map: `../maps/Cave.tmx` and `cave` are the same. */
export const mapKey = (text: string): string =>
  text
    .trim()
    .replace(/^.*[/\\]|\.(tm[xj]|json)$/gi, '')
    .normalize('NFC')
    .toLowerCase();

/** In any case. A dot leads into a nested class. */
function propertyAt(properties: Properties, path: string): Property | undefined {
  const find = (name: string): Property | undefined =>
    properties.get(name) ??
    [...properties].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
  const [first = '', ...rest] = path.split('.');
  const nested = rest.length > 0 ? find(first) : undefined;
  return nested?.type === 'class' ? propertyAt(nested.value, rest.join('.')) : find(path);
}

function theirValue(object: EffectiveObject, name: string): Property | undefined {
  // An import from LDtk writes a list of links as `targets`, `targets_2` and so on.
  const links = [...object.properties].filter(
    ([key, { type }]) => type === 'object' && key.replace(/_\d+$/, '') === name,
  );
  if (links.length > 1) return { type: 'list', value: links.map(([, link]) => link) };
  const isAttribute = name === 'name' || name === 'class';
  return (
    propertyAt(object.properties, name) ?? (isAttribute ? propertyOf(object[name]) : undefined)
  );
}

const BLANK = /\{(\w+)\}/g;

/** A blank of a pattern, and where in a property's text it is filled. */
export interface Blank {
  property: string;
  text: string;
  start: number;
}

const fieldsOf = (is: string): Fields => own(FORMAT.objects, is)?.fields ?? {};

const expressionOf = memoizeOne(({ reads = '', is }: ClassMapping): RegExp => {
  const literal = (text: string): string =>
    text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, ' +');
  // Else "go {to},{toX},{toY}" would also take "go player,cave.tmx,4,6", which another entry is for.
  const blank = (key: string): string =>
    own(fieldsOf(is), key)?.type === 'integer' ? ' *(-?\\d+(?:\\.\\d+)?) *' : ' *([^,]*[^,\\s]) *';
  const parts = reads.trim().split(BLANK);
  const source = parts.map((part, index) => (index % 2 === 1 ? blank(part) : literal(part)));
  return new RegExp(`^\\s*${source.join('')}`, 'd');
});

/** If the entry fits the object as its map has it: the blanks of its `reads`, by our property. */
export function fit(rule: ClassMapping, object: EffectiveObject): Map<string, Blank> | undefined {
  if ((rule.class ?? object.class) !== object.class) return undefined;
  if ((rule.name ?? object.name) !== object.name) return undefined;
  if (!rule.reads) return new Map();
  for (const [property, { value }] of object.properties) {
    const found = typeof value === 'string' && expressionOf(rule).exec(value);
    if (!found) continue;
    return new Map(
      [...rule.reads.matchAll(BLANK)].map(([, key], index) => [
        key!,
        { property, text: found[index + 1]!, start: found.indices![index + 1]![0] },
      ]),
    );
  }
  return undefined;
}

export function classMapper(project: {
  classes: readonly ClassMapping[];
  levels: readonly LevelName[];
  renames: readonly Renaming[];
}): (object: EffectiveObject) => EffectiveObject {
  const { classes, levels, renames } = project;
  const rename = renamerFor(renames);
  const levelIds = new Set(levels.map(({ id }) => id));
  const byKey = new Map(
    levels.toReversed().flatMap(({ id, map }) => [id, map].map((name) => [mapKey(name), id])),
  );

  /** A rename rewrites an id that stands in a property of ours. Any other has to follow it. */
  function idOf(to: RefTarget, text: string, isOurs: boolean): string {
    const id = idFault(text) ? idFromName(text) : text;
    const now = isOurs && id === text ? id : rename(to, id);
    if (to !== 'levels' || levelIds.has(now)) return now;
    return byKey.get(mapKey(text)) ?? byKey.get(rename(to, mapKey(text))) ?? text;
  }

  function fitted(field: Field, property: Property, isOurs: boolean): Property {
    if (field.type === 'list' && property.type === 'list')
      return { ...property, value: property.value.map((one) => fitted(field.of, one, isOurs)) };
    if (typeof property.value === 'object' || property.type === 'object') return property;
    const text = String(property.value).trim().normalize('NFC');
    const as = (value: string | number): Property => ({ ...property, ...propertyOf(value) });
    if (text === '') return property;
    if (field.type === 'ref') return as(idOf(field.to, text, isOurs));
    if (field.type === 'list' && field.of.type === 'ref') {
      const { to } = field.of;
      return as(text.replace(/[^,]+/g, (one) => idOf(to, one.trim(), isOurs)));
    }
    if (field.type === 'integer' && Number.isFinite(Number(text)))
      return as(Math.floor(Number(text)));
    return field.type === 'text' ? as(text) : property;
  }

  return (object) => {
    for (const rule of classes) {
      const blanks = fit(rule, object);
      if (!blanks) continue;
      const properties = new Map(object.properties);
      for (const [key, field] of Object.entries(fieldsOf(rule.is))) {
        const theirs = own(rule.properties ?? {}, key);
        const blank = blanks.get(key);
        // What the editor cannot say in their terms it sets under our name, which so comes first.
        const ours = object.properties.get(key);
        const value =
          ours ?? (blank ? propertyOf(blank.text) : theirs && theirValue(object, theirs));
        if (value) properties.set(key, fitted(field, value, value === ours));
      }
      const name = rule.is === NO_CLASS ? '' : rule.is;
      return { ...object, class: name, mappedFrom: object.class, properties };
    }
    return object;
  };
}

/** The properties that a mapping fills and its class does not have. */
export const mappingFindings = (classes: readonly ClassMapping[]): Finding[] =>
  classes.flatMap(({ is, reads = '', properties = {} }, index) => {
    const known = Object.keys(fieldsOf(is));
    const filled = [
      ...Object.keys(properties).map((key) => ({ key, path: ['properties', key], atKey: true })),
      ...[...reads.matchAll(BLANK)].map(([, key]) => ({
        key: key!,
        path: ['reads'],
        atKey: false,
      })),
    ];
    return filled
      .filter(({ key }) => !known.includes(key))
      .map(({ key, path, atKey }) => ({
        path: ['classes', index, ...path],
        atKey,
        message: `"${key}" is not a property of the class "${is}".${didYouMean(key, known)}`,
      }));
  });
