import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderWith } from './cli';

/** The code blocks of one language in a page of the manual. */
export const blocksIn = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n([^]*?)^```$/gm)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);

/** What an example says that it prints, in comments after its `console.log`s. */
export const promisedBy = (example) =>
  [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');

/** The words of each `delvewright` command in a page, and the file that its output goes to. */
export const commandsIn = (page) =>
  blocksIn(page, 'sh')
    .flatMap((block) => block.split('\n'))
    .filter((line) => line.startsWith('delvewright '))
    .map((line) => {
      const [command, into] = line.replace(/\s+#.*/, '').split(' > ');
      const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      return { words: words.slice(1), into };
    });

/**
 * Runs a page's commands in a new folder, in which the package is installed. Each must succeed,
 * but one that `mayMiss` can instead report a win rate that is off its target.
 */
export function follow(page, commands = commandsIn(page)) {
  const cwd = folderWith();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/delvewright'), 'junction');
  const options = { cwd, env: { ...process.env, FORCE_COLOR: '0' }, encoding: 'utf8' };
  for (const { words, into, mayMiss } of commands) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [resolve('dist/cli.js'), ...words],
      options,
    );
    const isMiss = mayMiss && status === 1 && /\d+%/.test(stdout);
    if (status !== 0 && !isMiss) throw new Error(`${page}: ${words.join(' ')}\n${stdout}${stderr}`);
    if (into) writeFileSync(join(cwd, into), stdout);
  }
  return { cwd, node: (...words) => execFileSync(process.execPath, words, options) };
}
