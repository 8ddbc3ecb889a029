import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { compilationOf } from '../../lib/export/compile';
import { COMPILED_FILES, type CompiledFile } from '../../lib/export/compiled-files';
import { listOf } from '../../lib/text/grammar';
import { unlessGone } from '../../node/disk/inside';
import { writeFile } from '../../node/disk/write-file';
import { UsageError } from '../../node/errors';
import { gameCommand, loadProject, type GameFlags } from '../load';
import { forceOption, refuseGameFiles, type ForceFlag } from '../out-file';
import { print, printJson } from '../output';
import { watchProject } from '../watch';

interface Flags extends GameFlags, ForceFlag {
  out?: string;
  types?: string;
  schema?: string;
  watch?: boolean;
}

const outputsOf = ({ out, types, schema }: Flags): [CompiledFile, string][] =>
  Object.entries({ json: out, types, schema }).filter(
    (entry): entry is [CompiledFile, string] => entry[1] !== undefined,
  );

function compileOnce(project: string, flags: Flags): void {
  const { bundle, choices } = loadProject(project, flags);
  const compilation = compilationOf(bundle, choices);
  const files = outputsOf(flags).map(([what, path]) => ({
    path,
    text: COMPILED_FILES[what](compilation),
  }));
  const paths = files.map(({ path }) => path);
  refuseGameFiles(paths, flags);
  for (const { path, text } of files) {
    // Whatever watches the output in turn is not set off for nothing.
    const isSame = flags.watch && unlessGone(() => readFileSync(path, 'utf8')) === text;
    if (!isSame) writeFile(path, text);
  }
  const { out: file, types, schema } = flags;
  if (file === undefined) printJson(compilation.content);
  else if (flags.json) printJson({ file, bytes: Buffer.byteLength(files[0]!.text), types, schema });
  else print(`Wrote ${listOf(paths, 'and')}.`);
}

export const compile = gameCommand('compile')
  .summary('write the content as plain JSON, for another engine')
  .description(
    'Writes every definition and drawn map as JSON, after inheritance, defaults and difficulty.',
  )
  .option('--out <file>', 'the file to write; else it is printed')
  .option('--types <file>', "also write the output's TypeScript types, exported as Content")
  .option('--schema <file>', "also write the output's JSON Schema")
  .option('--watch', 'compile again whenever a file changes')
  .addOption(forceOption())
  .addHelpText(
    'after',
    '\nExamples:\n  delvewright compile my-game --difficulty hard --out hard.json\n  delvewright compile my-game --out content.json --types content.d.ts --watch',
  )
  .action((project: string, flags: Flags) => {
    const paths = outputsOf(flags).map(([, path]) => resolve(path));
    if (new Set(paths).size < paths.length)
      throw new UsageError('--out, --types and --schema each need a file of their own.');
    if (!flags.watch) return compileOnce(project, flags);
    if (flags.out === undefined)
      throw new UsageError('--watch needs --out, the file to keep up to date.');
    return watchProject(project, flags, () => compileOnce(project, flags));
  });
