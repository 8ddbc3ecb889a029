import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from './cli';
import { commandsIn } from './examples';
import { delvewright } from './in-process';
import { ldtkLevel, ldtkProject } from './ldtk';
import { OTHERS_MAPS } from './others-maps';

const TO_IMPORT = { ...OTHERS_MAPS, 'quest.ldtk': ldtkProject({ levels: [ldtkLevel('Hall')] }) };

/**
 * Runs a page's commands in a new folder, in which the package is installed. Each must succeed,
 * but one that `mayMiss` can instead report a win rate that is off its target.
 */
export function follow(page, commands = commandsIn(page)) {
  const [root, cwd] = [process.cwd(), folderWith(TO_IMPORT)];
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(root, join(cwd, 'node_modules/delvewright'), 'junction');
  process.chdir(cwd);
  try {
    for (const { words, into, mayMiss } of commands) {
      const { status, stdout, stderr } = delvewright(...words);
      const isMiss = mayMiss && status === 1 && /\d+%/.test(stdout);
      if (status !== 0 && !isMiss)
        throw new Error(`${page}: ${words.join(' ')}\n${stdout}${stderr}`);
      if (into) writeFileSync(into, stdout);
    }
  } finally {
    process.chdir(root);
  }
  const options = { cwd, env: { ...process.env, FORCE_COLOR: '0' }, encoding: 'utf8' };
  return { cwd, node: (...words) => execFileSync(process.execPath, words, options) };
}
