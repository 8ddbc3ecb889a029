// Sets a field of a map object where its map keeps it, so that other programs still read it.
import { fit } from '../../content/maps/class-mapping';
import type { ProjectMap } from '../../content/maps/conventions';
import { propertiesOf } from '../../content/maps/solid';
import { own } from '../../model/data';
import { stemOf } from '../../project/import/source';
import { effectiveObject } from '../../tiled';
import type { EffectiveObject, Property, TiledObject } from '../../tiled';
import { withProperty } from '../../tiled/edit/objects';
import { textProperty } from './game-objects';

const withOwn = (object: TiledObject, name: string, value?: Property): TiledObject => ({
  ...object,
  properties: withProperty(object.properties, name, value),
});

/** A level is named as their old value names one: by its map's file, with or without a folder and an ending. */
function spelledLike(old: string, level: string, { conventions }: ProjectMap): string {
  const map = conventions?.levels.find(({ id }) => id === level)?.map;
  const [, folder = '', ending = ''] = /^(.*[/\\])?.*?(\.tm[xj]|\.json)?$/i.exec(old) ?? [];
  return map ? `${folder}${stemOf(map)}${ending && map.slice(map.lastIndexOf('.'))}` : level;
}

function typedLike(old: Property | undefined, value: string): Property {
  const isNumber = /^-?\d+$/.test(value) && `${Number(value)}` === value;
  if ((old?.type === 'int' || old?.type === 'float') && isNumber && !old.propertyType)
    return { ...old, value: Number(value) };
  if (old?.type === 'bool') return { ...old, value: value === 'true' };
  return old?.type === 'string' || old?.type === 'file'
    ? { ...old, value }
    : { type: 'string', value };
}

/** With the value in the property that `classes` takes the field from, if there is such a one. */
function inTheirTerms(
  resolved: ProjectMap,
  { layer, object }: EffectiveObject,
  key: string,
  value: Property,
): TiledObject | undefined {
  const bare = withOwn(object, key);
  const plain = effectiveObject({ ...resolved, interpret: undefined }, layer, bare);
  const theirs = { ...plain, properties: propertiesOf(plain, resolved) };
  const rule = resolved.conventions?.classes.find((one) => fit(one, theirs));
  const blank = rule && fit(rule, theirs)?.get(key);
  const path = blank?.property ?? own(rule?.properties ?? {}, key);
  if (path === undefined) return undefined;
  const name = [path, ...theirs.properties.keys()].find(
    (one) => theirs.properties.has(one) && one.toLowerCase() === path.toLowerCase(),
  );
  // These stand for the object's own name and class, or lead into a nested class.
  if (name === undefined && /^(name|class)$|\./.test(path)) return undefined;
  if (value.type !== 'string') return withOwn(bare, name ?? path, value);
  const old = theirs.properties.get(name ?? path);
  const whole = String(old?.value ?? '');
  const { text, start } = blank ?? { text: whole, start: 0 };
  const fresh = key === 'to' ? spelledLike(text, value.value, resolved) : value.value;
  const written = whole.slice(0, start) + fresh + whole.slice(start + text.length);
  return withOwn(bare, name ?? path, typedLike(old, written));
}

/** With no `value`, the field ends up empty or off, whatever its class or its template says. */
export function withField(
  resolved: ProjectMap,
  placed: EffectiveObject,
  key: string,
  value?: Property,
): TiledObject {
  const read = (object: TiledObject) => effectiveObject(resolved, placed.layer, object);
  const lent = read(withOwn(placed.object, key)).properties.get(key);
  const blank: Property =
    lent?.type === 'bool' ? { type: 'bool', value: false } : { type: 'string', value: '' };
  const wanted = value ?? (lent && lent.value !== blank.value ? blank : undefined);
  const ours = withOwn(placed.object, key, wanted);
  const theirs = wanted && inTheirTerms(resolved, placed, key, wanted);
  const meaningOf = (one: EffectiveObject): string => `${one.class} ${textProperty(one, key)}`;
  // Half a number would break their script, and their name for a thing may mean another by now.
  return theirs && meaningOf(read(theirs)) === meaningOf(read(ours)) ? theirs : ours;
}
