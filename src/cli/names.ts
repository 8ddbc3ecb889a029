import type { Files } from '../lib/content/files';
import { formatIn } from '../lib/content/types/file';
import { didYouMean } from '../lib/model/suggest';
import type { Name } from '../lib/model/names';
import { nameOf, targetsOf } from '../lib/names/spans';
import { ownNameIn } from '../lib/project/own-types/lookup';
import { listOf } from '../lib/text/grammar';
import { ProblemsError } from '../node/errors';

/** Reads `monsters.rat`, an entry such as `hero.abilities.dash`, or a file's path within the project. */
export function parseName(folder: string, files: Files, given: string): Name {
  const format = formatIn(files);
  const declared = ownNameIn(format, given);
  if (declared) return declared;
  const asFile = nameOf('files', given);
  if (files.has(asFile.id)) return asFile;
  const [, kind = given, id = ''] = /^([^./\\]*)\.(.*)$/s.exec(given) ?? [];
  if (/^[^/\\]+\.[^./\\]+\.[^./\\]+$/.test(given) && kind !== 'objects')
    return nameOf('entries', given);
  const to = targetsOf(format).find((target) => target === kind);
  if (to && id) return nameOf(to, id);
  if (/[/\\]/.test(given)) return asFile;
  const advice =
    didYouMean(kind, targetsOf(format)) || ` KIND is one of ${listOf(targetsOf(format))}.`;
  throw ProblemsError.about(folder, `"${given}" is not KIND.ID, such as monsters.rat.${advice}`);
}
