// Cell edits as edits of YAML text.
import { kindOfFile, textOf, type Files } from '../../content/files';
import { positionsIn } from '../../content/problem';
import { independentPassages } from '../../content/yaml/entries';
import { withDataAt, type Data } from '../../model/data';
import { appendEntry, removeValue, setValue } from '../yaml/edit';
import { EditError } from '../yaml/target';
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

/** Each edit works on its own entry's text, so that a thousand of them do not each read the file. */
function inFile(sheet: Sheet, file: string, text: string, edits: readonly CellEdit[]): string {
  const passages = independentPassages(text);
  // A last entry with no line break needs its neighbor, to learn which kind the file has.
  if (passages.length > 1 && !/[\r\n]/.test(passages.at(-1)!))
    passages.push(passages.splice(-2).join(''));
  let end = 0;
  const starts = passages.map((passage) => (end += passage.length) - passage.length);
  for (const edit of edits) {
    const offset = sheet.definitions.get(edit.id)!.offsetOf([], true);
    const at = starts.findLastIndex((start) => start <= offset);
    try {
      passages[at] = written(passages[at]!, edit);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      const { line } = positionsIn(text)(starts[at]! + error.offset);
      throw new CellError(`${file}, line ${line}: ${error.message}`);
    }
  }
  return passages.join('');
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
  const { definitions, kind } = sheet;
  const fileOf = (id: string): string => definitions.get(id)?.file ?? '';
  const byFile = grouped(edits, ({ id }) => fileOf(id));
  const texts = new Map<string, string>();
  const textAt = (file: string): string => texts.get(file) ?? textOf(files.get(file)) ?? '';
  for (const [file, some] of byFile)
    if (file) texts.set(file, inFile(sheet, file, textAt(file), some));

  const ofAdded = grouped(byFile.get('') ?? [], ({ id }) => id);
  const [first = `${kind}/${kind}.yaml`] = [...files.keys()]
    .filter((path) => kindOfFile(path) === kind)
    .sort();
  for (const id of added) {
    const cells = ofAdded.get(id) ?? [];
    const fields = cells.reduce<Data>(
      (all, one) => withDataAt(all, one.column.path, one.value!),
      null,
    );
    const parent = cells.find(({ column }) => column.key === 'extends')?.value;
    const file = (parent && fileOf(String(parent))) || first;
    texts.set(file, appendEntry(textAt(file), id, fields));
  }
  return texts;
}
