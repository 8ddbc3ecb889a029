import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { Command } from 'commander';
import { isStray, type Files } from '../../lib/content/files';
import { isObjectClass } from '../../lib/content/maps/game-objects';
import { isError } from '../../lib/content/problem';
import { FORMAT } from '../../lib/engine';
import { LdtkError } from '../../lib/ldtk';
import { NO_CLASS } from '../../lib/model/definitions/imported';
import { didYouMean } from '../../lib/model/suggest';
import { gather, type Gathered } from '../../lib/project/import/gather';
import { editsBetween, MapImport, type Choices } from '../../lib/project/import/map-import';
import { recordIn } from '../../lib/project/import/record';
import { ImportError } from '../../lib/project/import/source';
import { mappingInWords } from '../../lib/project/import/suggest-classes';
import { withGameId } from '../../lib/project/samples';
import { counted, listOf, quoted } from '../../lib/text/grammar';
import { ProblemsError, UsageError } from '../../node/errors';
import { editFolder, readFolder } from '../../node/folder';
import { sourceAt } from '../../node/map-source';
import { print, printJson } from '../output';
import { adviceOn, setUpVsCode } from '../vscode';

function gatherFrom(source: string): Gathered {
  const show = (text: string): unknown =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  try {
    return gather(sourceAt(source), (done, total) => show(`Reading map ${done + 1} of ${total}`));
  } catch (error) {
    if (error instanceof ImportError || error instanceof LdtkError)
      throw ProblemsError.about(source, error.message);
    throw error;
  } finally {
    show('');
  }
}

/** Nothing for a folder that is new or empty. */
function projectToUpdate(folder: string, { name }: Gathered): Files | undefined {
  if (!existsSync(folder) || readdirSync(folder).every(isStray)) return undefined;
  const files = readFolder(folder);
  if (recordIn(files, name)) return files;
  const message = `This folder is not empty, and was not imported from ${name}. Pick a new one.`;
  throw ProblemsError.about(folder, message);
}

function choicesFor(job: MapImport, asked: readonly string[]): Choices {
  const meanings = new Map(job.suggested.classes);
  for (const one of asked) {
    const [, theirs, ours = ''] = /^\s*(.+?)\s*=\s*([^=]+?)\s*$/.exec(one) ?? [];
    if (!theirs)
      throw new UsageError(`Write "${one}" as their class and ours, such as "warp=exit".`);
    const is = ours.toLowerCase();
    if (is !== NO_CLASS && !isObjectClass(is))
      throw new UsageError(
        `There is no class "${ours}". Use ${listOf(quoted([...Object.keys(FORMAT.objects), NO_CLASS]))}.`,
      );
    const rows = job.rows.filter(
      ({ mapping }) => mapping.class?.toLowerCase() === theirs.toLowerCase(),
    );
    const known = job.rows.flatMap(({ mapping }) => mapping.class || []);
    if (rows.length === 0)
      throw new UsageError(
        `No object that is still to be mapped has the class "${theirs}".${didYouMean(theirs, known)}`,
      );
    for (const { key, mapping } of rows)
      if (is === NO_CLASS || (mapping.name ?? mapping.reads) === undefined) meanings.set(key, is);
  }
  return { walls: job.suggested.walls, classes: meanings };
}

export const importMaps = new Command('import')
  .summary('make a project of Tiled or LDtk maps')
  .description(
    'Makes a playable project of a map, a folder of maps, or a .tiled-project, .world or .ldtk file, ' +
      'with all that they refer to. Given the same source and folder again, it updates the maps. ' +
      'The source is never changed.',
  )
  .argument('<source>', 'the file or folder to import')
  .argument('<folder>', 'where to put the project')
  .option(
    '--map-class <theirs=ours>',
    'read a class of their objects as one of ours, or as "none" (repeatable)',
    (one: string, all: string[] = []) => [...all, one],
  )
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText(
    'after',
    '\nExample:\n  delvewright import ../world/maps my-game --map-class "warp=exit"',
  )
  .action((source: string, folder: string, flags: { mapClass?: string[]; json?: boolean }) => {
    const gathered = gatherFrom(source);
    const project = projectToUpdate(folder, gathered);
    const job = new MapImport(gathered, project);
    const choices = choicesFor(job, flags.mapClass ?? []);
    const { files, checked, classes, notes } = job.make(choices);
    mkdirSync(folder, { recursive: true });
    const before = project ?? readFolder(folder);
    const changed = editFolder(
      folder,
      before,
      editsBetween(before, project ? files : withGameId(files, randomBytes(8))),
    );
    const left = project ? [] : adviceOn(setUpVsCode(folder));
    const { levels, missing } = gathered;
    const walls = job.wallsInWords(choices.walls);
    const problems = checked.problems.map(({ severity, file, line, column, message }) => ({
      severity,
      file,
      line,
      column,
      message,
    }));
    if (flags.json)
      return printJson({
        folder,
        files: changed,
        levels: levels.map(({ id }) => id),
        walls,
        classes,
        missing,
        notes,
        problems,
      });
    const errors = problems.filter(isError).length;
    const tally = `${counted(errors, 'error')} and ${counted(problems.length - errors, 'warning')}`;
    print(
      project
        ? `Updated ${counted(changed.length, 'file')} in ${folder}.`
        : `Made ${folder}, with ${counted(levels.length, 'level')}.`,
      walls.length > 0
        ? `Walls: ${listOf(walls, 'and')}.`
        : 'No walls were found. Choose them in the editor.',
      ...classes.map(mappingInWords),
      ...(missing.length > 0 ? [`Missing from the source: ${listOf(missing, 'and')}.`] : []),
      ...notes,
      ...(problems.length > 0 ? [`It has ${tally}. To see them: delvewright check ${folder}`] : []),
      `Next, try: delvewright edit ${folder}`,
      ...left,
    );
  });
