// Changing or removing a declaration, with what that costs the project's values.
import { checkProject } from '../../content/checker';
import { textFile } from '../../content/encoding';
import { textOf, type Files } from '../../content/files';
import { isError, type Problem } from '../../content/problem';
import { GAME_OWNER, isDefinition, type YamlUnit } from '../../content/unit';
import { dataAt, isMap, type Data, type KeyPath } from '../../model/data';
import { kindsOf } from '../../model/format';
import type { OwnField, OwnType } from '../../model/own-types';
import { walk } from '../../model/walk';
import { mentionsOf, type Searched } from '../rename/usages';
import { editEntries } from '../yaml/batch';
import { removeValue, setValue } from '../yaml/edit';
import { compact, typesPathOf, typesTextOf, writtenForm } from './declare';
import { distinctWords, guessField, kindWith } from './guess';
import { ownFieldAt, type Declared } from './lookup';

/** A value that a definition or the game writes. */
interface Written {
  unit: YamlUnit;
  path: KeyPath;
  value: Data;
}

export interface TypeChange {
  /** The new text of each file that changes. */
  texts: Map<string, string>;
  /** The values that are taken out. */
  lost: Written[];
  /** The errors that it leaves for the designer: in formulas, and on maps, whose values stay as they are. */
  errors: Problem[];
}

const yamlUnitsOf = ({ catalog }: Searched): YamlUnit[] => [catalog.game, ...catalog.definitions];

/** Wherever the field is set. */
function writtenOf(project: Searched, name: string): Written[] {
  const { format } = project.catalog;
  return yamlUnitsOf(project).flatMap((unit) => {
    const found: Written[] = [];
    const root = isDefinition(unit) ? format.kinds[unit.kind] : format.game;
    walk(root, unit.written ?? {}, format.vocabulary, ({ field, value, path }) => {
      if (field.ownName === name) found.push({ unit, path, value });
    });
    return found;
  });
}

/** Later entries of a list go first, so that the paths of the others still hold. */
function rewritten(
  files: Files,
  values: readonly Written[],
  change: (text: string, path: KeyPath, one: Written) => string,
): Map<string, string> {
  const texts = new Map<string, string>();
  for (const file of new Set(values.map(({ unit }) => unit.file))) {
    const edits = values
      .filter(({ unit }) => unit.file === file)
      .sort((a, b) => b.unit.offsetOf(b.path) - a.unit.offsetOf(a.path))
      .map((one) => {
        const { unit, path } = one;
        const whole = isDefinition(unit) ? [unit.id, ...path] : path;
        return {
          offset: unit.offsetOf(isDefinition(unit) ? [] : path.slice(0, 1), true),
          change: (entry: string) => change(entry, whole, one),
        };
      });
    texts.set(file, editEntries(textOf(files.get(file)) ?? '', edits));
  }
  return texts;
}

function checkedWith(
  { files }: Searched,
  texts: ReadonlyMap<string, string>,
): Searched & { problems: Problem[] } {
  const changed = new Map([
    ...files,
    ...[...texts].map(([path, text]) => [path, textFile(text)] as const),
  ]);
  return { ...checkProject(changed), files: changed };
}

const keyOf = ({ owner, path, message }: Problem): string =>
  `${owner} ${path?.join('.')} ${message}`;

/** Takes out each value of the field `name` that `texts` leave faulty. */
function settled(project: Searched, name: string, texts: Map<string, string>): TypeChange {
  const known = new Set(checkProject(project.files).problems.map(keyOf));
  const newErrors = ({ problems }: { problems: Problem[] }): Problem[] =>
    problems.filter((one) => isError(one) && !known.has(keyOf(one)));
  // A difficulty's line for the field is a value of it too.
  const homes = mentionsOf(project, { to: 'ownFields', id: name }).filter(
    ({ isInFormula }) => !isInFormula,
  );
  const places = new Set(homes.map(({ owner, path }) => `${owner} ${path.join('.')}`));
  const isOfField = ({ owner, path = [] }: Problem): boolean =>
    path.some((_, at) => places.has(`${owner} ${path.slice(0, at + 1).join('.')}`));
  const after = checkedWith(project, texts);
  const units = new Map(yamlUnitsOf(after).map((unit) => [unit.owner, unit]));
  const faulty = newErrors(after)
    .filter(isOfField)
    .flatMap(({ owner = GAME_OWNER, path = [] }) => {
      const unit = units.get(owner);
      const value = dataAt(unit?.written, path);
      return unit && value !== undefined
        ? [[`${owner} ${path.join('.')}`, { unit, path, value }] as const]
        : [];
    });
  const lost = [...new Map(faulty).values()];
  const all = new Map([...texts, ...rewritten(after.files, lost, removeValue)]);
  return {
    texts: all,
    lost,
    errors: newErrors(lost.length > 0 ? checkedWith(project, all) : after),
  };
}

/** Makes `text` that of types.yaml, where it differs in the field `name`. @throws EditError */
export const planChange = (project: Searched, name: string, text: string): TypeChange =>
  settled(project, name, new Map([[typesPathOf(project), text]]));

/** @throws EditError */
export const planRemoval = (project: Searched, { name, path }: Declared): TypeChange =>
  planChange(project, name, removeValue(typesTextOf(project), path));

/** What a new type needs is taken from the values that are there, so that most of them fit. */
function declarationFor(
  { catalog }: Searched,
  type: OwnType,
  old: OwnField,
  values: Data[],
): OwnField {
  const words = distinctWords([...(old.values ?? []), ...values]);
  if (type === 'enum') return { type, values: words.length > 0 ? words : ['first'] };
  if (type === 'ref')
    return {
      type,
      kind: (words.length > 0 && kindWith(catalog, words)) || kindsOf(catalog.format)[0],
    };
  if (type === 'map')
    return { type, fields: guessField(catalog, values.filter(isMap)).fields ?? {} };
  if (type !== 'list') return { type };
  return {
    type,
    of: { type: old.type, values: old.values, kind: old.kind, of: old.of, fields: old.fields },
  };
}

/** `declared` is a field, or the entries of a list. @throws EditError */
export function planNewType(project: Searched, declared: Declared, type: OwnType): TypeChange {
  const { name, field: old, path } = declared;
  const isWhole = ownFieldAt(project.catalog.format, name)?.path.length === path.length;
  const written = writtenOf(project, name);
  const { label, help, required } = old;
  const values = written.map(({ value }) => value);
  const field = { ...declarationFor(project, type, old, values), label, help, required };
  // One value becomes a list of one, and the other way round.
  const converted = written.flatMap((one): Written | [] => {
    if (!isWhole) return [];
    if (type === 'list') return { ...one, value: [one.value] };
    return Array.isArray(one.value) && one.value.length === 1
      ? { ...one, value: one.value[0] ?? null }
      : [];
  });
  const texts = rewritten(project.files, converted, (text, at, { value }) =>
    setValue(text, at, value),
  );
  const declare = (one: OwnField): Map<string, string> =>
    new Map(texts).set(
      typesPathOf(project),
      setValue(typesTextOf(project), path, compact(writtenForm(one))),
    );
  if (old.default === undefined) return settled(project, name, declare(field));
  const kept = settled(
    project,
    name,
    declare({ ...field, default: type === 'list' ? [old.default] : old.default }),
  );
  const types = project.catalog.types;
  if (!types || !kept.errors.some(({ file }) => file === types.file)) return kept;
  const without = settled(project, name, declare(field));
  return {
    ...without,
    lost: [{ unit: types, path: [...path, 'default'], value: old.default }, ...without.lost],
  };
}
