// What may be typed at a place in a YAML file, worked out from the field that stands there.
import { isMap, isScalar, isSeq } from 'yaml';
import type { Checked } from '../../content/checker';
import { isGameFile, isTypesFile, kindOfFile } from '../../content/files';
import { TYPES_FIELD } from '../../model/definitions/types-file';
import { keyText, parseDocuments } from '../../content/yaml/documents';
import type { Key } from '../../model/data';
import { isAmount, takesFormula, type Field } from '../../model/fields';
import type { Format } from '../../model/format';
import { fieldOfValue } from '../../model/walk';
import { completionAt } from '../form/formula-help';
import { partOptions, pathsAfter, referenceOptions, type Suggestion } from '../form/suggestions';
import { fieldsAlong } from '../form/values';

export interface Completions {
  /** Where the word being typed starts. */
  from: number;
  options: (Suggestion & { isKey?: boolean })[];
}

const MARK = 'THE_CURSOR';
const WORD = /[^\s:,[\]{}#"']*/;

interface Spot {
  path: Key[];
  /** Present if the cursor is on a key: the other keys of its map. */
  siblings?: string[];
}

const isMark = (node: unknown): boolean => isScalar(node) && String(node.value).includes(MARK);

function findMark(node: unknown, path: Key[]): Spot | undefined {
  if (isSeq(node))
    return node.items.map((item, index) => findMark(item, [...path, index])).find(Boolean);
  if (!isMap(node)) return isMark(node) ? { path } : undefined;
  const keys = node.items.map(({ key }) => keyText(key) ?? '');
  if (node.items.some(({ key }) => isMark(key))) return { path, siblings: keys };
  return node.items
    .map(({ value }, index) => findMark(value, [...path, keys[index]!]))
    .find(Boolean);
}

function rootFieldOf(format: Format, file: string): Field | undefined {
  const kind = kindOfFile(format, file);
  if (kind) return { type: 'dictionary', help: '', of: format.kinds[kind] };
  if (isTypesFile(file)) return TYPES_FIELD;
  return isGameFile(file) ? format.game : undefined;
}

function keysOf(field: Field, checked: Checked, typed: string): Suggestion[] {
  if (field.type === 'part') return partOptions(checked.catalog.format, field.family);
  if (field.type === 'overrides') return pathsAfter(checked, typed).map((value) => ({ value }));
  if (field.type === 'record') {
    return Object.entries(field.fields).flatMap(([value, { help, replacedBy }]) =>
      replacedBy ? [] : { value, detail: help },
    );
  }
  return isAmount(field) ? [{ value: 'times' }, { value: 'plus' }] : [];
}

function valuesOf(field: Field, checked: Checked, typed: string): Suggestion[] {
  const plain = (values: readonly string[]): Suggestion[] => values.map((value) => ({ value }));
  switch (field.type) {
    case 'ref':
      return referenceOptions(checked, field.to);
    case 'choice':
      return plain(field.options);
    case 'switch':
      return plain(['true', 'false']);
    case 'integer':
      return plain(field.words ?? []);
    case 'part':
      return partOptions(checked.catalog.format, field.family);
    case 'record':
      return field.shorthand ? valuesOf(field.fields[field.shorthand]!, checked, typed) : [];
    case 'text':
      if (field.format === 'icon') return plain(checked.catalog.idsOf('icons'));
      return field.format === 'path' ? plain(pathsAfter(checked, typed)) : [];
    default:
      return [];
  }
}

/** `text` has plain line breaks. */
export function completionsAt(
  file: string,
  text: string,
  cursor: number,
  checked: Checked,
): Completions {
  const lineStart = text.lastIndexOf('\n', cursor - 1) + 1;
  const typed = new RegExp(`${WORD.source}$`).exec(text.slice(lineStart, cursor))![0];
  const from = cursor - typed.length;
  const rest = text.slice(cursor).replace(WORD, '');
  const isAlone = text.slice(lineStart, from).trim() === '' && !rest.startsWith(':');

  // Only the entry round the cursor is read, so that mistakes elsewhere do not matter.
  const entryStart = [...text.slice(0, from).matchAll(/^[^\s#-]/gm)].at(-1)?.index ?? 0;
  const entryEnd = rest.search(/\n[^\s#\]}-]|$/);
  const marked =
    text.slice(entryStart, from) + MARK + (isAlone ? ': ' : '') + rest.slice(0, entryEnd);
  const spot = parseDocuments(marked)
    .map(({ contents }) => findMark(contents, []))
    .find(Boolean);
  const root = rootFieldOf(checked.catalog.format, file);
  const field = spot && root && fieldsAlong(root, spot.path).at(-1);
  if (!field) return { from, options: [] };

  const lone = fieldOfValue(field, '');
  const names =
    !spot.siblings && takesFormula(lone) && completionAt(checked, lone, typed, typed.length);
  if (names) return { from: from + names.start, options: names.options };

  const values = spot.siblings ? [] : valuesOf(field, checked, typed);
  const startsEntry =
    typeof spot.path.at(-1) === 'number' && field.type === 'record' && values.length === 0;
  if (!spot.siblings && !startsEntry) return { from, options: values };
  const keys = keysOf(field, checked, typed).filter(({ value }) => !spot.siblings?.includes(value));
  const isKey = !rest.startsWith(':') && field.type !== 'overrides';
  return { from, options: keys.map((key) => ({ ...key, isKey })) };
}
