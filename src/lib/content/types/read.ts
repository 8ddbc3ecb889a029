// Checks what types.yaml says. A declaration with an error takes any value, so that its uses stay quiet.
import {
  dataAt,
  isMap,
  mapValues,
  own,
  type Data,
  type DataMap,
  type KeyPath,
} from '../../model/data';
import { isKindOf, kindsOf, type Format } from '../../model/format';
import { LIMITS } from '../../model/limits';
import { fieldFor, OWN_TYPES } from '../../model/own-types';
import type { OwnCheck, OwnField, OwnFields, OwnType, OwnTypes } from '../../model/own-types';
import { didYouMean } from '../../model/suggest';
import { listOf, quoted, withArticle } from '../../text/grammar';
import { isError, type Finding } from '../problem';
import { validate, type Reference, type Validated } from '../validate';
import { classFault, fieldFault, kindFault } from './names';
import { boundOf, DECLARATION, TAKEN_BY, TYPES_OUTLINE } from '../../model/definitions/types-file';

/** What a ref can name, apart from definitions. */
export const OTHER_TARGETS = ['levels', 'stats', 'maps', 'pictures', 'music'];

/** What other tools call the types. */
const SYNONYMS: Readonly<Record<string, OwnType>> = {
  string: 'text',
  integer: 'int',
  float: 'number',
  boolean: 'bool',
  percent: 'chance',
  choice: 'enum',
  array: 'list',
  object: 'map',
};

const EXAMPLES: Readonly<Record<string, string>> = {
  values: '{ type: enum, values: [cave, swamp] }',
  kind: '{ type: ref, kind: items }',
  of: '{ type: list, of: text }',
  fields: '{ type: map, fields: { x: int } }',
};

const entriesIn = (value: Data | undefined): [string, Data][] =>
  isMap(value) ? Object.entries(value) : [];

class Reader {
  readonly findings: Finding[] = [];
  readonly references: Reference[] = [];
  private readonly kinds: string[];

  constructor(
    private readonly format: Format,
    private readonly outline: DataMap,
  ) {
    const declared = entriesIn(outline.kinds).map(([name]) => name);
    this.kinds = [...kindsOf(format), ...declared.filter((name) => !kindFault(format, name))];
  }

  read(): OwnTypes {
    const { format } = this;
    const isAnyKind = (name: string) => (this.kinds.includes(name) ? undefined : this.noKind(name));
    const isBuiltIn = (name: string): string | undefined => {
      if (isKindOf(format, name)) return undefined;
      const isTheirs = this.kinds.includes(name);
      return isTheirs ? `The fields of ${name} go under "kinds".` : this.noKind(name);
    };
    return {
      fields: this.section('fields', isBuiltIn, (value, path, kind) =>
        this.fields(value, path, own(format.kinds, kind) ?? 'kind'),
      ),
      kinds: this.section(
        'kinds',
        (name) => kindFault(format, name),
        (value, path) => this.fields(value, path, 'kind'),
      ),
      objects: this.section(
        'objects',
        (name) => classFault(format, name),
        (value, path) => this.fields(value, path, 'object'),
      ),
      checks: this.section('checks', isAnyKind, (list) =>
        (list as Data[]).map((one) => (isMap(one) ? one : { test: one }) as object as OwnCheck),
      ),
      columns: this.section('columns', isAnyKind, (columns) => columns as Record<string, string>),
    };
  }

  private noKind(name: string, known: readonly string[] = this.kinds): string {
    const advice = didYouMean(name, known) || ' A kind of your own is declared under "kinds".';
    return `There is no kind "${name}".${advice}`;
  }

  private refuse(path: KeyPath, message: string, atKey = false): OwnField {
    this.findings.push({ path, message, atKey });
    return {};
  }

  /** Those of a map's entries whose names have no fault. */
  private named<T>(
    table: Data | undefined,
    path: KeyPath,
    faultOf: (name: string) => string | undefined,
    read: (value: Data, path: KeyPath, name: string) => T,
  ): Record<string, T> {
    const sound = entriesIn(table).filter(([name]) => {
      const fault = faultOf(name);
      return fault === undefined || !this.refuse([...path, name], fault, true);
    });
    return mapValues(Object.fromEntries(sound), (value, name) =>
      read(value, [...path, name], name),
    );
  }

  private section<T>(
    name: keyof OwnTypes,
    faultOf: (name: string) => string | undefined,
    read: (value: Data, path: KeyPath, name: string) => T,
  ): Record<string, T> {
    return this.named(this.outline[name], [name], faultOf, read);
  }

  private fields(
    table: Data | undefined,
    path: KeyPath,
    home: Parameters<typeof fieldFault>[1],
    depth = 0,
  ): OwnFields {
    return this.named(
      table,
      path,
      (name) => fieldFault(name, home),
      (value, at) => this.field(value, at, depth),
    );
  }

  /** Nothing if it has an error. */
  private take({ value, findings, references }: Validated, path: KeyPath): Data | undefined {
    this.findings.push(...findings.map((one) => ({ ...one, path: [...path, ...one.path] })));
    this.references.push(...references.map((one) => ({ ...one, path: [...path, ...one.path] })));
    return findings.some(isError) ? undefined : value;
  }

  private typeFault(word: Data | undefined): string | undefined {
    if (typeof word !== 'string' || OWN_TYPES.some((type) => type === word.toLowerCase()))
      return undefined;
    const synonym = own(SYNONYMS, word.toLowerCase());
    const advice = this.kinds.includes(word)
      ? ` To name one of the ${word}, write { type: ref, kind: ${word} }.`
      : synonym
        ? ` Here it is called "${synonym}".`
        : didYouMean(word, OWN_TYPES) || ` Use ${listOf(quoted(OWN_TYPES))}.`;
    return `"${word}" is not a type.${advice}`;
  }

  private field(written: Data, path: KeyPath, depth: number): OwnField {
    if (depth > LIMITS.ownTypeNesting)
      return this.refuse(
        path,
        `Lists and maps may lie within one another ${LIMITS.ownTypeNesting} deep.`,
      );
    const typeAt = isMap(written) ? [...path, 'type'] : path;
    const fault = this.typeFault(isMap(written) ? written.type : written);
    if (fault) return this.refuse(typeAt, fault);
    const name = String(path.at(-1));
    const value = this.take(validate(DECLARATION, written, name), path);
    if (value === undefined) return {};
    const given = isMap(value) ? value : { type: value };
    const type = given.type as OwnType;
    for (const [key, types] of Object.entries(TAKEN_BY)) {
      const example = own(EXAMPLES, key);
      if (key in given && !types.includes(type))
        return this.refuse(
          [...path, key],
          `"${key}" means nothing for ${withArticle(type)}.`,
          true,
        );
      const isLacking =
        !(key in given) || (key === 'values' && dataAt(given, [key, 0]) === undefined);
      if (example && types.includes(type) && isLacking)
        return this.refuse(typeAt, `This ${type} needs "${key}", as in ${example}.`);
    }
    const field = this.bounded(given as OwnField, path);
    return field.type ? this.withDefault(this.withInner(field, given, path, depth), path) : field;
  }

  private bounded(field: OwnField, path: KeyPath): OwnField {
    const result = { ...field };
    for (const key of ['min', 'max'] as const) {
      const written = field[key];
      if (written === undefined || !field.type) continue;
      const bound = this.take(validate(boundOf(field.type), written, key), [...path, key]);
      if (bound === undefined) return {};
      if (typeof bound !== 'number')
        return this.refuse([...path, key], `"${key}" must be a number.`);
      result[key] = bound;
    }
    const { min = -Infinity, max = Infinity } = result;
    return min > max ? this.refuse([...path, 'min'], '"min" is above "max".') : result;
  }

  private withInner(field: OwnField, given: DataMap, path: KeyPath, depth: number): OwnField {
    const { type, kind = '', values = [] } = field;
    if (type === 'list')
      return { ...field, of: this.field(given.of ?? null, [...path, 'of'], depth + 1) };
    if (type === 'map')
      return { ...field, fields: this.fields(given.fields, [...path, 'fields'], 'map', depth + 1) };
    const targets = [...this.kinds, ...OTHER_TARGETS];
    if (type === 'ref' && !targets.includes(kind))
      return this.refuse([...path, 'kind'], this.noKind(kind, targets));
    // A value is read in any letter case.
    const seen = new Set<string>();
    const twice = values.findIndex((one) => seen.size === seen.add(one.toLowerCase()).size);
    return twice < 0
      ? field
      : this.refuse([...path, 'values', twice], `"${values[twice]}" is listed twice.`);
  }

  private withDefault({ default: written, ...field }: OwnField, path: KeyPath): OwnField {
    if (written === undefined || !field.type) return field;
    const at = [...path, 'default'];
    const spec = fieldFor(field, path.join('.'), true);
    const value = this.take(validate(spec, written, 'default', this.format), at);
    if (isMap(value)) this.refuse(at, 'A default is a plain value, with nothing to change.');
    return value === undefined || isMap(value) ? field : { ...field, default: value };
  }
}

/** Its value is an `OwnTypes`. */
export function readTypes(format: Format, written: DataMap): Validated {
  const outline = validate(TYPES_OUTLINE, written, 'types', format);
  const reader = new Reader(format, isMap(outline.value) ? outline.value : {});
  const value = reader.read() as object as DataMap;
  const { findings, references } = reader;
  return { value, findings: [...outline.findings, ...findings], references };
}
