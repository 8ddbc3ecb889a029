import type { Kind, RecordField, Vocabulary } from './fields';
import type { MapObject } from './level-map';
import type { ObjectSpec } from './object-class';
import type { OwnTypes } from './own-types';

/** Everything that a project's files may say. */
export interface Format {
  game: RecordField;
  kinds: Readonly<Record<Kind, RecordField>>;
  vocabulary: Vocabulary;
  objects: Readonly<Record<string, ObjectSpec<MapObject>>>;
  /** The classes that a floor may have and that no file can name. */
  derived: Format['objects'];
  /** Set if a project's own types have been added to `base`. Their `objects` never come onto a floor. */
  own?: { base: Format; types: OwnTypes; objects: Readonly<Record<string, RecordField>> };
}

/** For a class that the format is known to have, as it has that of any `MapObject`. */
export function classIn<Spec>(
  { objects, derived }: { [K in 'objects' | 'derived']?: Readonly<Record<string, Spec>> },
  name: string,
): Spec {
  const spec = objects?.[name] ?? derived?.[name];
  if (!spec) throw new Error(`There is no class "${name}".`);
  return spec;
}

export const kindsOf = ({ kinds }: Format): Kind[] => Object.keys(kinds) as Kind[];

export const isKindOf = ({ kinds }: Format, name: string): name is Kind =>
  Object.hasOwn(kinds, name);

/** A format with one more kind of definition, which is kept in a folder of that name. */
export function withKind(format: Format, name: string, field: RecordField): Format {
  if (isKindOf(format, name) || Object.hasOwn(format.game.fields, name))
    throw new Error(`"${name}" is taken.`);
  return { ...format, kinds: { ...format.kinds, [name]: field } };
}

/** Every class that a map's object may have, the project's own last. */
export const classesOf = (format: Format): Readonly<Record<string, RecordField>> =>
  format.own ? { ...format.objects, ...format.own.objects } : format.objects;
