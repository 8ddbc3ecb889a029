import { textFile } from '../content/encoding';
import { GAME_FILE, textOf, type Files } from '../content/files';
import { setValue } from './yaml/edit';

/** The folder in content/ that a project with no sample starts from. */
export const BLANK_SAMPLE = 'blank';

/** The folders in content/ that hold the least of each kind of game. The rest are whole games. */
export const STARTERS = [
  { name: BLANK_SAMPLE, title: 'Dungeon', help: 'A drawn entrance, then generated floors.' },
  { name: 'quest', title: 'Quest', help: 'A key, a locked door and someone to talk to.' },
  { name: 'side-view', title: 'Side view', help: 'Jumps, a pit and turn-based battles.' },
];

export const isStarter = (name: string): boolean => STARTERS.some((it) => it.name === name);

export function withTitle(sample: Files, title: string): Files {
  const game = setValue(textOf(sample.get(GAME_FILE))!, ['title'], title);
  return new Map(sample).set(GAME_FILE, textFile(game));
}
