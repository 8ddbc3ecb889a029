import { Command, InvalidArgumentError, Option } from 'commander';
import { checkProject } from '../../lib/content/checker';
import { encodingNamed } from '../../lib/content/encoding';
import { isError } from '../../lib/content/problem';
import { resolveContent } from '../../lib/engine';
import type { Kind } from '../../lib/model/fields';
import { isKindOf, kindsOf, type Format } from '../../lib/model/format';
import { toCsv } from '../../lib/project/csv/export';
import { changesOf, type Change } from '../../lib/project/csv/changes';
import { planImport, textsOf, type ImportPlan } from '../../lib/project/csv/import';
import { columnsOf, findColumn, ID } from '../../lib/project/table/columns';
import { computedColumnsOf } from '../../lib/project/table/computed';
import { CellError } from '../../lib/project/table/read-cell';
import { Sheet } from '../../lib/project/table/sheet';
import { counted, listOf } from '../../lib/text/grammar';
import { writeFile } from '../../node/disk/write-file';
import { ProblemsError, UsageError } from '../../node/errors';
import { editFolder, readBytes, readFolder } from '../../node/folder';
import { inspectProject } from '../load';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printable, printJson, problemLines } from '../output';

const MARKS = { point: '.', comma: ',' } as const;

interface Flags extends ForceFlag {
  decimal?: keyof typeof MARKS;
  encoding?: string;
  out?: string;
  columns?: string;
  resolved?: true;
  difficulty?: string;
  map?: [string, string][];
  addFields?: true;
  newKind?: true;
  dryRun?: true;
  json?: true;
}

export const csv = new Command('csv')
  .description('take a kind of definition to a spreadsheet and back')
  .addHelpText(
    'after',
    '\nExamples:\n  delvewright csv export my-game monsters --out monsters.csv\n  delvewright csv import my-game monsters monsters.csv --dry-run\n  delvewright csv import my-game monsters bestiary.csv --map "Name=id" --add-fields',
  )
  .exitOverride();

function kindIn(format: Format, given: string, advice = ''): Kind {
  if (isKindOf(format, given)) return given;
  throw new UsageError(`There is no kind "${given}". Use ${listOf(kindsOf(format))}.${advice}`);
}

const subcommand = (name: string, decimalHelp: string): Command =>
  csv
    .command(name)
    .argument('<project>', 'the project folder')
    .argument('<kind>', 'which definitions, such as monsters or a kind of your own')
    .addOption(new Option('--decimal <mark>', decimalHelp).choices(Object.keys(MARKS)));

subcommand('export', 'with comma, cells are separated by semicolons')
  .description('Writes a row for each definition. What one only inherits is left empty.')
  .option('--out <file>', 'write it there, and not to standard output')
  .addOption(forceOption())
  .option('--columns <keys>', 'only these, such as name,hp,bonus.armor')
  .option('--resolved', 'give every value as it comes out, after inheritance and defaults')
  .option('--difficulty <name>', 'give every value as it comes out on this difficulty')
  .action((folder: string, given: string, flags: Flags) => {
    const { difficulty = null } = flags;
    const { catalog, content, bundle, problems } = inspectProject(folder, flags);
    const kind = kindIn(catalog.format, given);
    const sheet = new Sheet(catalog, kind, content, resolveContent(bundle, { difficulty }));
    // A row that cannot be read would look like one that says nothing.
    const unread = problems.filter(
      ({ file, path }) => file.toLowerCase().startsWith(`${kind}/`) && !path,
    );
    if (unread.some(isError)) throw new ProblemsError(unread);
    const isResolved = flags.resolved ?? difficulty !== null;
    const all = [
      ...columnsOf(catalog, kind, flags.columns?.split(',')),
      ...(isResolved ? computedColumnsOf(sheet) : []),
    ];
    const columns = flags.columns?.split(',').flatMap((name) => {
      const column = findColumn([ID, ...all], name);
      if (!column) throw new UsageError(`There is no column "${name}" for ${kind}.`);
      return column === ID ? [] : column;
    });
    const text = toCsv(sheet, [...sheet.definitions.keys()], columns ?? all, {
      isResolved,
      decimal: flags.decimal && MARKS[flags.decimal],
    });
    if (flags.out) refuseGameFiles([flags.out], flags);
    if (flags.out) writeFile(flags.out, text);
    else process.stdout.write(process.stdout.isTTY ? printable(text.replaceAll('\r', '')) : text);
  });

function knownEncoding(label: string): string {
  const encoding = encodingNamed(label);
  if (encoding) return encoding;
  throw new InvalidArgumentError('It must be a name such as windows-1251, shift_jis or gbk.');
}

function describe({ id, field, from, to, heirs }: Change): string {
  const follow = heirs > 0 ? ` (and ${counted(heirs, 'heir')})` : '';
  const change =
    from === to
      ? `stays ${to}, now as its own value`
      : `${from || '(none)'} → ${to || '(unset)'}${follow}`;
  return `${id}.${field}: ${change}`.replaceAll('\n', '\\n');
}

function withPair(text: string, earlier: [string, string][] = []): [string, string][] {
  const split = text.lastIndexOf('=');
  if (split < 1) throw new InvalidArgumentError('It must be COLUMN=FIELD, such as "Name=id".');
  return [...earlier, [text.slice(0, split), text.slice(split + 1).trim()]];
}

const columnsIn = ({ columns, ids }: ImportPlan) =>
  columns.map((one) => ({
    column: one.heading,
    field: one.key ?? null,
    makesIds: one === ids,
    ...(one.declared && { newType: one.declared.type }),
  }));

function describeColumn({
  column,
  field,
  makesIds,
  newType,
}: ReturnType<typeof columnsIn>[number]): string {
  const fields = [...(makesIds ? ['id'] : []), ...(field === null ? [] : [field])];
  return `"${column}" → ${fields.join(' and ') || '(left out)'}${newType ? ` (new, ${newType})` : ''}`;
}

subcommand('import', 'settles numbers such as 1,234, where the file does not')
  .description(
    'Changes the cells that differ, adds rows with new ids, and lists both. If any cell has an error, nothing is written.',
  )
  .argument('<file>', 'the CSV file')
  .option(
    '--encoding <name>',
    'such as windows-1251 or shift_jis, for a file that is not in UTF-8',
    knownEncoding,
  )
  .option(
    '--map <column=field>',
    'which field a column fills; "Name=id" makes ids of it, and "Notes=" leaves it out; may be repeated',
    withPair,
  )
  .option('--add-fields', 'make own fields of the columns that fit no field')
  .option('--new-kind', 'declare the kind, with a field for each column, if the project lacks it')
  .option('--dry-run', 'list what would change, and write nothing')
  .option('--json', 'print one JSON value and nothing else')
  .action((folder: string, given: string, file: string, flags: Flags) => {
    const files = readFolder(folder);
    const { catalog, content } = checkProject(files);
    const kind = flags.newKind
      ? given
      : kindIn(catalog.format, given, ' To declare it, add --new-kind.');
    const plan = planImport({ files, catalog, content }, kind, readBytes(file), {
      decimal: flags.decimal && MARKS[flags.decimal],
      encoding: flags.encoding,
      map: flags.map,
      addsFields: flags.addFields ?? flags.newKind,
    });
    const { edits, added, remarks, sheet } = plan;
    const problems = remarks.map((remark) => ({ ...remark, file }));
    if (!sheet || problems.some(isError)) throw new ProblemsError(problems);
    let texts: Map<string, string>;
    try {
      texts = textsOf(plan);
    } catch (error) {
      throw error instanceof CellError ? ProblemsError.about(file, error.message) : error;
    }
    if (!flags.dryRun) editFolder(folder, files, texts);
    const columns = columnsIn(plan);
    if (flags.json)
      return printJson({
        changes: changesOf(sheet, edits),
        added,
        columns,
        files: [...texts.keys()],
        problems,
      });
    const isLeftOut = plan.columns.some(
      (one) => !one.key && !one.isChosen && one !== plan.ids && one.cells.some(Boolean),
    );
    const advice = isLeftOut
      ? ['To keep what is left out, add --add-fields, or say --map "Column=field".']
      : [];
    if (problems.length > 0)
      console.error(printable([...problemLines(problems), ...advice].join('\n')));
    // The values of a whole new bestiary would bury what its columns have become.
    const isMapped = plan.texts.size > 0;
    const listed = isMapped ? edits.filter(({ id }) => sheet.definitions.has(id)) : edits;
    const verb = flags.dryRun ? 'Would change' : 'Changed';
    print(
      [
        ...added.map((id) => `${id}: new`),
        ...changesOf(sheet, listed).map(describe),
        ...(isMapped ? columns.map(describeColumn) : []),
        texts.size > 0
          ? `${verb} ${counted(new Set(edits).size, 'value')} in ${counted(texts.size, 'file')}.`
          : 'Nothing to change.',
      ].join('\n'),
    );
  });
