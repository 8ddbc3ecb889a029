// Problems with a file as a whole.
import { ASSETS, KINDS } from '../../model/fields';
import { closest } from '../../model/suggest';
import { isYaml, kindOfFile, type Files } from '../files';
import { pictureFault } from '../pictures';
import type { Problem } from '../problem';

export const atTop = (file: string, severity: Problem['severity'], message: string): Problem => ({
  severity,
  file,
  line: 1,
  column: 1,
  message,
  owner: file,
});

/** YAML in a folder whose name is nearly right would otherwise be ignored without a word. */
export function misplaced(path: string): Problem | [] {
  const folder = isYaml(path) && !kindOfFile(path) && closest(path.split(/[/.]/)[0]!, KINDS);
  return folder ? atTop(path, 'warning', `This file is not read. Move it into ${folder}/.`) : [];
}

export function oversized(path: string, files: Files): Problem | [] {
  const fault = ASSETS.pictures.test(path) && pictureFault(files.get(path));
  return fault ? atTop(path, 'error', fault) : [];
}
