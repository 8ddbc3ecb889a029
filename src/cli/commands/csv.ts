import { Command, InvalidArgumentError, Option } from 'commander';
import { checkProject } from '../../lib/content/checker';
import { encodingNamed } from '../../lib/content/encoding';
import { isError } from '../../lib/content/problem';
import { resolveContent } from '../../lib/engine';
import type { Kind } from '../../lib/model/fields';
import { isKindOf, kindsOf, type Format } from '../../lib/model/format';
import { toCsv } from '../../lib/project/csv/export';
import { changesOf, planImport, type Change } from '../../lib/project/csv/import';
import { columnsOf, findColumn, ID } from '../../lib/project/table/columns';
import { computedColumnsOf } from '../../lib/project/table/computed';
import { CellError } from '../../lib/project/table/read-cell';
import { Sheet } from '../../lib/project/table/sheet';
import { writeCells } from '../../lib/project/table/write-cells';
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
  dryRun?: true;
  json?: true;
}

export const csv = new Command('csv')
  .description('take a kind of definition to a spreadsheet and back')
  .addHelpText(
    'after',
    '\nExamples:\n  delvewright csv export my-game monsters --out monsters.csv\n  delvewright csv import my-game monsters monsters.csv --dry-run',
  )
  .exitOverride();

function kindIn(format: Format, given: string): Kind {
  if (isKindOf(format, given)) return given;
  throw new UsageError(`There is no kind "${given}". Use ${listOf(kindsOf(format))}.`);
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
  .option('--dry-run', 'list what would change, and write nothing')
  .option('--json', 'print one JSON value and nothing else')
  .action((folder: string, given: string, file: string, flags: Flags) => {
    const files = readFolder(folder);
    const { catalog, content } = checkProject(files);
    const sheet = new Sheet(catalog, kindIn(catalog.format, given), content);
    const { edits, added, remarks } = planImport(files, sheet, readBytes(file), {
      decimal: flags.decimal && MARKS[flags.decimal],
      encoding: flags.encoding,
    });
    const problems = remarks.map((remark) => ({ ...remark, file }));
    if (problems.some(isError)) throw new ProblemsError(problems);
    let texts: Map<string, string>;
    try {
      texts = writeCells(files, sheet, edits, added);
    } catch (error) {
      throw error instanceof CellError ? ProblemsError.about(file, error.message) : error;
    }
    if (!flags.dryRun) editFolder(folder, files, texts);
    const changes = changesOf(sheet, edits);
    if (flags.json) return printJson({ changes, added, files: [...texts.keys()], problems });
    if (problems.length > 0) console.error(printable(problemLines(problems).join('\n')));
    const verb = flags.dryRun ? 'Would change' : 'Changed';
    print(
      ...added.map((id) => `${id}: new`),
      ...changes.map(describe),
      texts.size > 0
        ? `${verb} ${counted(changes.length, 'value')} in ${counted(texts.size, 'file')}.`
        : 'Nothing to change.',
    );
  });
