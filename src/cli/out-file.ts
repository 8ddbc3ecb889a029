// A command's output never takes the place of a game's own file by a slip.
import { realpathSync } from 'node:fs';
import { Option } from 'commander';
import { checkProject } from '../lib/content/checker';
import { gameFiles } from '../lib/content/game-files';
import { pathWithin, unlessGone } from '../node/disk/inside';
import { projectAround } from '../node/disk/write-file';
import { ProblemsError } from '../node/errors';
import { readFolder } from '../node/folder';

export interface ForceFlag {
  force?: boolean;
}

export const forceOption = (): Option =>
  new Option('--force', "replace the output file even if it is one of a game's own");

/** @throws ProblemsError if writing any of `outputs` would replace one of a game's files. */
export function refuseGameFiles(outputs: readonly string[], { force }: ForceFlag): void {
  const projects = new Map<string, ReadonlyMap<string, unknown>>();
  for (const output of force ? [] : outputs) {
    // The system's own, which also finds the true case of a name where the disk ignores case.
    const real = unlessGone(() => realpathSync.native(output));
    const root = real && projectAround(real);
    if (!root) continue;
    if (!projects.has(root)) {
      const files = readFolder(root);
      projects.set(root, gameFiles(files, checkProject(files)));
    }
    if (projects.get(root)?.has(pathWithin(root, real).normalize('NFC'))) {
      const advice = 'Pick another name, or add --force to replace it.';
      throw ProblemsError.about(output, `This is one of the game's own files. ${advice}`);
    }
  }
}
