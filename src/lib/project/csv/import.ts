// What a CSV file would change, wherever it comes from: rows, new fields, even a new kind.
import { checkProject, type Checked } from '../../content/checker';
import { conflictIn } from '../../content/conflict-markers';
import { textFile } from '../../content/encoding';
import { IMPORTS_FILE, textOf, type Files } from '../../content/files';
import { positionsIn } from '../../content/problem';
import { kindFault } from '../../content/types/names';
import { getOrInsert } from '../../model/memoize';
import { isKindOf } from '../../model/format';
import type { Kind } from '../../model/fields';
import { someOf } from '../../text/grammar';
import {
  homeOf,
  typesPathOf,
  typesTextOf,
  withAllDeclared,
  withDeclared,
  withValues,
  writtenForm,
} from '../own-types/declare';
import { distinctWords } from '../own-types/guess';
import { ownFieldAt } from '../own-types/lookup';
import { columnsOf, ID, looseName, type Column } from '../table/columns';
import { Sheet } from '../table/sheet';
import { writeCells } from '../table/write-cells';
import { EditError } from '../yaml/target';
import { isNothing, tidied } from './cells';
import { decodeCsv } from './decode';
import { findHeader, type Header, type Remark } from './header';
import { formerIds, idOfName, idsFor } from './ids';
import { LEAVE_OUT, Mapping, type MappingOptions, type SheetColumn } from './mapping';
import { sheetLike, sheetsOf, withSheets, type Remembered } from './memory';
import { planRows, refused, rowFault, TOTAL, type RowsPlan } from './rows';

export interface ImportOptions extends MappingOptions {
  encoding?: string;
}

type Target = Pick<Checked, 'catalog' | 'content'> & { files: Files };

export interface ImportPlan extends RowsPlan {
  columns: SheetColumn[];
  /** The one of them that ids are made of. */
  ids?: SheetColumn;
  /** The project with the new kind and fields declared, which `edits` are made in. */
  files: Files;
  sheet?: Sheet;
  /** By path, the new text of types.yaml and imports.json, if they change. */
  texts: Map<string, string>;
}

const UNDECLARED = 'Nothing can be added to types.yaml as it is. Mend it first.';

function withTypes(project: Target, text: string): Target {
  if (text === typesTextOf(project)) return project;
  const files = new Map(project.files).set(typesPathOf(project), textFile(text));
  const { catalog, content } = checkProject(files);
  return { files, catalog, content };
}

const sheetOf = ({ catalog, content }: Target, kind: string): Sheet =>
  new Sheet(catalog, kind as Kind, content);

/** The text of types.yaml with the new fields, and with the new values of the enums that the sheet once added. */
function typesFor(
  project: Target,
  kind: string,
  { columns, remarks }: Mapping,
  { line }: Header,
  earlier?: Remembered,
): string {
  const home = homeOf(project, kind);
  const fresh = columns.flatMap(({ key = '', declared }) =>
    declared ? [[key, writtenForm(declared)] as const] : [],
  );
  return columns.reduce(
    (text, { heading, key = '', cells, at }) => {
      const known =
        earlier?.added.includes(heading) &&
        ownFieldAt(project.catalog.format, [...home, key].join('.'));
      if (!known || !known.field.values) return text;
      const { values } = known.field;
      const more = distinctWords([
        ...values,
        ...cells.filter((cell): cell is string => !isNothing(cell ?? '')),
      ]).slice(values.length);
      if (more.length > 0)
        remarks.push({
          severity: 'warning',
          line,
          column: at + 1,
          message: `"${key}" gains the ${more.length > 1 ? 'values' : 'value'} ${someOf(more)}.`,
        });
      return withValues(text, known, more);
    },
    withAllDeclared(typesTextOf(project), home, fresh),
  );
}

function namesakes(
  ids: readonly string[],
  { cells, at }: SheetColumn,
  { rows }: Header,
  sheet: Sheet,
): Remark[] {
  const lines = new Map<string, number>();
  return rows.flatMap(({ line }, row): Remark | [] => {
    const [name = '', id = ''] = [cells[row], ids[row]];
    const first = getOrInsert(lines, name.toLowerCase(), () => line);
    if (first === line || id === '' || sheet.definitions.has(id)) return [];
    return {
      severity: 'warning',
      line,
      column: at + 1,
      message: `"${name}" is on line ${first} too, so this one has the id "${id}".`,
    };
  });
}

/** The sheet as one of our own: an id, and then a tidy cell for each field. */
function planMapped(
  project: Target,
  sheet: Sheet,
  header: Header,
  mapping: Mapping,
  ids: SheetColumn,
  { decimal }: ImportOptions,
): RowsPlan {
  const { catalog } = project;
  const { isForeign, findId, renamer } = mapping;
  const fields = columnsOf(
    catalog,
    sheet.kind,
    mapping.columns.flatMap(({ key }) => key ?? []),
  );
  const read = mapping.columns.flatMap((source) => {
    const column = fields.find(({ key }) => key === source.key);
    return column ? { source, column } : [];
  });
  const parents = read.find(({ column }) => column.key === 'extends')?.source.cells;
  const cellAt = (
    row: number,
    source: SheetColumn,
    { field }: Column,
    id = '',
  ): string | undefined => {
    const cell = source.cells[row];
    const hasParent = parents ? !!parents[row] : sheet.parentOf(id) !== undefined;
    const isPlain = !hasParent && (isForeign || field.ownName !== undefined);
    return cell && tidied(findId, field, cell, { hasUnit: !!source.unit, isForeign: isPlain });
  };
  const names = ids.cells.map((cell) => cell ?? '');
  const likeness = (row: number, id: string): number =>
    read.filter(({ source, column }) => cellAt(row, source, column) === sheet.text(id, column))
      .length;
  const former = formerIds(sheet, isForeign ? names.map(idOfName) : names, renamer);
  const current = new Map([...former].map(([now, old]) => [old, now]));
  const made = isForeign
    ? idsFor(sheet, names, likeness, former)
    : names.map((id) => current.get(id) ?? id);
  const remarks = [...mapping.remarks, ...(isForeign ? namesakes(made, ids, header, sheet) : [])];
  const rows = header.rows.flatMap((row, index) => {
    const message = rowFault(row, header.names.length, header.delimiter);
    if (message) {
      remarks.push({ severity: 'error', line: row.line, column: ids.at + 1, message });
      return [];
    }
    const [name = '', id = ''] = [names[index], made[index]];
    const cells = [TOTAL.test(name) && !sheet.definitions.has(id) ? name : id];
    read.forEach(({ source, column }, at) => {
      const cell = cellAt(index, source, column, id);
      // A name that followed its id's rename is not put back.
      const isOldName =
        column.key === 'name' && former.has(id) && former.get(id) === idOfName(cell ?? '');
      if (cell !== undefined && !isOldName) cells[at + 1] = cell;
    });
    return { ...row, cells };
  });
  const columns = [ID, ...read.map(({ column }) => column)];
  const plan = planRows(
    project.files,
    sheet,
    { delimiter: header.delimiter, columns, rows, remarks: [] },
    decimal,
  );
  const placed = plan.remarks.map((one) => ({
    ...one,
    column: (read[one.column - 2]?.source ?? ids).at + 1,
  }));
  return {
    ...plan,
    remarks: [...remarks, ...placed].sort((a, b) => a.line - b.line || a.column - b.column),
  };
}

/** Nothing for a sheet that is headed with our own fields, which needs no remembering. */
function recordOf(
  { columns, isForeign }: Mapping,
  ids: SheetColumn,
  { decimal }: ImportOptions,
  earlier?: Remembered,
): Remembered | undefined {
  if (!isForeign && !columns.some(({ isChosen, declared }) => isChosen || declared))
    return undefined;
  const settled = columns.filter(({ key, isChosen }) => key !== undefined || isChosen);
  const isNow = (heading: string): boolean =>
    columns.some((one) => looseName(one.heading) === looseName(heading));
  return {
    ids: ids.heading,
    columns: Object.fromEntries([
      ...settled.map(({ heading, key = LEAVE_OUT }) => [heading, key]),
      ...Object.entries(earlier?.columns ?? {}).filter(([heading]) => !isNow(heading)),
    ]),
    added: [
      ...new Set([
        ...(earlier?.added ?? []),
        ...columns.flatMap((one) => (one.declared ? one.heading : [])),
      ]),
    ],
    decimal,
    renamed: earlier?.renamed,
  };
}

function planText(
  given: Target,
  kind: string,
  text: string,
  asked: ImportOptions,
): ImportPlan | Partial<Remark> {
  const { format } = given.catalog;
  const isNew = !isKindOf(format, kind);
  const message = isNew ? kindFault(format, kind) : undefined;
  if (message) return { message };
  const start = isNew
    ? withTypes(given, withDeclared(typesTextOf(given), ['kinds', kind], {}))
    : given;
  if (!isKindOf(start.catalog.format, kind)) return { message: UNDECLARED };
  const sheets = sheetsOf(given.files, kind);
  const fields = [ID, ...columnsOf(start.catalog, kind)];
  const told = (asked.map ?? []).map(([heading]) => heading);
  const header = findHeader(
    text,
    [ID.key, 'name', ...told, ...sheets.map(({ ids }) => ids)],
    [
      ...fields.flatMap(({ key, label }) => [key, label]),
      ...sheets.flatMap(({ columns }) => Object.keys(columns)),
    ],
  );
  if (!header)
    return {
      message:
        'No row here is a header. Put one above the values, with a name for each column, such as "name".',
    };

  // One of our own exports has a column for every field, and means just what it says.
  const isExport = fields.every(({ key }) => header.names.includes(key));
  const earlier = isExport ? undefined : sheetLike(sheets, header.names);
  const options = { ...asked, decimal: asked.decimal ?? earlier?.decimal };
  const mapping = new Mapping(start.files, sheetOf(start, kind), header, options, earlier);
  const { columns, ids } = mapping;
  if (!ids) {
    const [remark] = mapping.remarks.filter(({ severity }) => severity === 'error');
    const lack = {
      line: header.line,
      message: 'No column here has ids or names. Say which one ids are made of.',
    };
    return { ...refused(remark ?? lack), columns, files: given.files, texts: new Map() };
  }
  const project = withTypes(start, typesFor(start, kind, mapping, header, earlier));
  const sheet = sheetOf(project, kind);
  if (
    columns.some(
      ({ key = '', declared }) =>
        declared && !Object.hasOwn(project.catalog.format.kinds[kind].fields, key),
    )
  )
    return { message: UNDECLARED };
  const texts = new Map<string, string>();
  if (project !== given) texts.set(typesPathOf(project), typesTextOf(project));
  const record = recordOf(mapping, ids, options, earlier);
  if (record && JSON.stringify(record) !== JSON.stringify(earlier))
    texts.set(
      IMPORTS_FILE,
      textOf(withSheets(given.files, kind, [record, ...sheets.filter((one) => one !== earlier)]))!,
    );
  return {
    ...planMapped(project, sheet, header, mapping, ids, options),
    columns,
    ids,
    files: project.files,
    sheet,
    texts,
  };
}

/** A `kind` that the project lacks is declared. */
export function planImport(
  project: Target,
  kind: string,
  bytes: Uint8Array,
  options: ImportOptions = {},
): ImportPlan {
  const refusal = ({ message = '', ...place }: Partial<Remark>): ImportPlan => ({
    ...refused({ message, ...place }),
    columns: [],
    files: project.files,
    texts: new Map(),
  });
  const text = decodeCsv(bytes, options.encoding);
  if (typeof text !== 'string') return refusal(text);
  const conflict = conflictIn(text);
  if (conflict && text.includes('<<<<<<<'))
    return refusal({ message: conflict.message, ...positionsIn(text)(conflict.offset) });
  try {
    const plan = planText(project, kind, text, options);
    return 'edits' in plan ? plan : refusal(plan);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    return refusal({ message: `${UNDECLARED} ${error.message}` });
  }
}

/** The new text of every file that the import changes. @throws CellError */
export const textsOf = ({
  files,
  sheet,
  edits,
  added,
  texts,
  written,
}: ImportPlan): Map<string, string> =>
  new Map([...texts, ...(written ?? (sheet ? writeCells(files, sheet, edits, added) : []))]);
