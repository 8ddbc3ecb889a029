// Cell edits as edits of YAML text.
import { kindOfFile, textOf, type Files } from '../../content/files';
import { positionsIn } from '../../content/problem';
import { withDataAt, type Data } from '../../model/data';
import { editEntries } from '../yaml/batch';
import { appendEntries, removeValue, setValue } from '../yaml/edit';
import { EditError } from '../yaml/target';
import { circlesIn } from './circles';
import { CellError, type CellEdit } from './read-cell';
import type { Sheet } from './sheet';

const written = (text: string, { id, column, value }: CellEdit): string =>
  value === undefined
    ? removeValue(text, [id, ...column.path])
    : setValue(text, [id, ...column.path], value);

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

function fieldsOf(cells: readonly CellEdit[]): Data {
  const fields = new Map<string, Data>();
  for (const { column, value = null } of cells) {
    const [key = '', ...rest] = column.path;
    fields.set(key, withDataAt(fields.get(key), rest, value));
  }
  return fields.size > 0 ? Object.fromEntries(fields) : null;
}

function inFile(sheet: Sheet, file: string, text: string, edits: readonly CellEdit[]): string {
  const entryEdits = edits.map((edit) => ({
    offset: sheet.definitions.get(edit.id)!.offsetOf([], true),
    change: (entry: string) => written(entry, edit),
  }));
  try {
    return editEntries(text, entryEdits);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    throw new CellError(`${file}, line ${positionsIn(text)(error.offset).line}: ${error.message}`);
  }
}

/**
 * The new text of each file that changes. Each of `added` is made beside its parent, if it has one.
 * @throws CellError
 */
export function writeCells(
  files: Files,
  sheet: Sheet,
  edits: readonly CellEdit[],
  added: readonly string[] = [],
): Map<string, string> {
  const computed = edits.find(({ column }) => column.computed)?.column;
  if (computed) throw new CellError(`${computed.label} is worked out, and cannot be set.`);
  const [circle] = circlesIn(sheet, edits).values();
  if (circle) throw new CellError(circle);
  const { definitions, kind } = sheet;
  const fileOf = (id: string): string => definitions.get(id)?.file ?? '';
  const byFile = grouped(edits, ({ id }) => fileOf(id));
  const texts = new Map<string, string>();
  const textAt = (file: string): string => texts.get(file) ?? textOf(files.get(file)) ?? '';
  for (const [file, some] of byFile)
    if (file) texts.set(file, inFile(sheet, file, textAt(file), some));

  const ofAdded = grouped(byFile.get('') ?? [], ({ id }) => id);
  const [first = `${kind}/${kind}.yaml`] = [...files.keys()]
    .filter((path) => kindOfFile(sheet.catalog.format, path) === kind)
    .sort();
  const entries = added.map((id) => {
    const cells = ofAdded.get(id) ?? [];
    const parent = cells.find(({ column }) => column.key === 'extends')?.value;
    return { id, fields: fieldsOf(cells), file: (parent && fileOf(String(parent))) || first };
  });
  for (const [file, some] of grouped(entries, (one) => one.file))
    texts.set(
      file,
      appendEntries(
        textAt(file),
        some.map(({ id, fields }) => [id, fields]),
      ),
    );
  return texts;
}
