import { textFile } from '../content/encoding';
import { GAME_FILE, textOf, type Files } from '../content/files';
import { setValue } from './yaml/edit';

/** The folder in content/ that a project with no sample starts from. */
export const BLANK_SAMPLE = 'blank';

export function withTitle(sample: Files, title: string): Files {
  const game = setValue(textOf(sample.get(GAME_FILE))!, ['title'], title);
  return new Map(sample).set(GAME_FILE, textFile(game));
}
