import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { isStray } from '../../lib/content/files';
import { nameFromId } from '../../lib/model/resolve';
import {
  BLANK_SAMPLE,
  isStarter,
  STARTERS,
  withGameId,
  withTitle,
} from '../../lib/project/samples';
import { listOf, quoted } from '../../lib/text/grammar';
import { capitalize } from '../../lib/text/phrasebook';
import { ProblemsError, UsageError } from '../../node/errors';
import { editFolder, packagePath, readFolder } from '../../node/folder';
import { print, printJson } from '../output';
import { adviceOn, setUpVsCode } from '../vscode';

const samples = (): string[] =>
  readdirSync(packagePath('content')).filter((name) => !isStray(name));

export const create = new Command('new')
  .summary('start a project')
  .description('Starts a playable project in a folder that is new or empty, set up for VS Code.')
  .argument('<folder>', 'where to put it')
  .option('--from <sample>', 'the starter or sample to copy', BLANK_SAMPLE)
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', () =>
    [
      '\nStarters:',
      ...STARTERS.map(({ name, help }) => `  ${name.padEnd(10)} ${help}`),
      `\nSamples: ${samples()
        .filter((name) => !isStarter(name))
        .join(', ')}`,
      '\nExample:\n  delvewright new my-game --from deep-delve',
    ].join('\n'),
  )
  .action((folder: string, { from, json }: { from: string; json?: boolean }) => {
    if (!samples().includes(from)) {
      throw new UsageError(`There is no sample "${from}". Use ${listOf(quoted(samples()))}.`);
    }
    if (existsSync(folder) && !readdirSync(folder).every(isStray)) {
      throw ProblemsError.about(folder, 'This folder is not empty. Pick a new one.');
    }
    const sample = readFolder(packagePath(`content/${from}`));
    const title = capitalize(nameFromId(basename(resolve(folder))));
    const files = withGameId(isStarter(from) ? withTitle(sample, title) : sample, randomBytes(8));
    mkdirSync(folder, { recursive: true });
    editFolder(folder, readFolder(folder), files);
    const left = setUpVsCode(folder);
    if (json) printJson({ folder, files: [...files.keys()] });
    else print(`Made ${folder}. Next, try: delvewright edit ${folder}`, ...adviceOn(left));
  });
