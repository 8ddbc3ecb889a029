// After an import every cell must read as it was imported, though a change to one row reaches
// others through `extends` and anchors. The edits are tried out until that holds.
import { Checker } from '../../content/checker';
import { isGameFile, isTypesFile, kindOfFile, type Files } from '../../content/files';
import { FORMAT } from '../../engine';
import { isMap, type Data } from '../../model/data';
import { isAmount } from '../../model/fields';
import { complete } from '../../model/inherit';
import { normalize } from '../../model/normalize';
import { Project } from '../project';
import { isNested, type Column } from '../table/columns';
import { CellError, parseCell, spelled, type CellEdit, type Reading } from '../table/read-cell';
import { isInherited, Sheet } from '../table/sheet';
import { writeCells } from '../table/write-cells';
import { isSame } from '../yaml/target';

const { vocabulary } = FORMAT;

/** Past this many generations, an heir's value is written without waiting for its parent's. */
const MOST_ROUNDS = 8;

const STUCK =
  'This cannot be given its value, because of how it is written. Edit the text instead.';

/** What a cell must come to, when it says the same as before the import. */
export function unchangedCell(
  sheet: Sheet,
  id: string,
  column: Column,
  given: string,
  reading: Reading,
): CellEdit {
  const text = given.trim();
  const isOwn =
    text === '' ||
    text === sheet.ownText(id, column).trim() ||
    (isModifier(column, sheet.own(id, column)) && isMap(parseCell(column.field, text, reading)));
  const source = isOwn ? id : isNested(column.field) && sheet.sourceOf(id, column);
  const value = source ? sheet.written(source, column) : sheet.base(id, column);
  return {
    id,
    column,
    value: value === undefined || source ? value : spelled(column.field, value),
  };
}

const isModifier = ({ field }: Column, value: Data | undefined): boolean =>
  isAmount(field) && isMap(value);

function holds(sheet: Sheet, { id, column, value }: CellEdit): boolean {
  const own = sheet.own(id, column);
  if (value === undefined) return own === undefined;
  const normal = normalize(column.field, value, vocabulary);
  if (isSame(own, normal)) return true;
  if (isModifier(column, value)) return false;
  return isSame(sheet.base(id, column), complete(column.field, normal, vocabulary));
}

/** Whether its parent may yet give it the value, so that it can go on inheriting. */
function mayFollow(sheet: Sheet, { id, column, value }: CellEdit): boolean {
  const own = sheet.own(id, column);
  const builds = own === undefined || isModifier(column, own);
  return builds && isInherited(column) && value !== undefined && !isModifier(column, value);
}

/** Those of `unmet` that do not wait for another of them. */
function dueAmong(sheet: Sheet, unmet: readonly CellEdit[]): CellEdit[] {
  const pending = new Set(unmet.map(({ id, column }) => `${id}.${column.key}`));
  return unmet.filter((cell) => {
    const definition = sheet.definitions.get(cell.id);
    if (!definition || !mayFollow(sheet, cell)) return true;
    return !sheet.catalog
      .lineage(definition)
      .some(
        ({ id }) =>
          pending.has(`${id}.extends`) ||
          (id !== cell.id && pending.has(`${id}.${cell.column.key}`)),
      );
  });
}

export interface Settled {
  /** In the order that they must be made in. */
  edits: CellEdit[];
  /** The new text of each file, if they had to be tried out. */
  written?: Map<string, string>;
}

/**
 * The edits, in order, that make `changed` true and keep `unchanged` so.
 * @throws CellError
 */
export function settle(
  files: Files,
  sheet: Sheet,
  cells: { changed: readonly CellEdit[]; unchanged: readonly CellEdit[]; added: readonly string[] },
): Settled {
  const { changed, unchanged, added } = cells;
  const { kind } = sheet;
  const { format } = sheet.catalog;
  // A new row that has no parent holds just what it is given, and no other row hangs on it.
  const isApart = ({ id, column }: CellEdit): boolean =>
    !sheet.definitions.has(id) && column.key !== 'extends';
  const hasOrphans = sheet.catalog.undefinedIds(kind).length > 0;
  if (!hasOrphans && changed.every(isApart)) return { edits: [...changed] };
  const read = new Map(
    [...files].filter(
      ([path]) => isGameFile(path) || isTypesFile(path) || kindOfFile(format, path) === kind,
    ),
  );
  const checker = new Checker(format.own?.base ?? format);
  const edits: CellEdit[] = [];
  const tries = new Map<CellEdit, number>();
  let written: Settled['written'];
  let now = sheet;
  let unmet = changed;
  for (let round = 0; unmet.length > 0; round++) {
    const due = round < MOST_ROUNDS ? dueAmong(now, unmet) : unmet;
    for (const cell of due) {
      edits.push(cell);
      tries.set(cell, (tries.get(cell) ?? 0) + 1);
    }
    const project = new Project(read);
    written = writeCells(read, sheet, edits, added);
    project.edit({ label: '' }, written);
    const { catalog, content } = checker.check(project.files());
    const tried = (now = new Sheet(catalog, kind, content));
    const isReached = ({ id, column }: CellEdit): boolean =>
      !isSame(tried.written(id, column), sheet.written(id, column)) ||
      !isSame(tried.base(id, column), sheet.base(id, column));
    unmet = [...changed, ...unchanged.filter(isReached)].filter((cell) => !holds(tried, cell));
    // A second try takes away what `<<` showed through once the row's own value had gone.
    const stuck = unmet.find((cell) => tries.get(cell) === 2);
    if (stuck) throw new CellError(`${stuck.id}, ${stuck.column.key}: ${STUCK}`);
  }
  return { edits, written };
}
