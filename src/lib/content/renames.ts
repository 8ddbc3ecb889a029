// The project's record of its renames, which saves and replays from before them follow.
import { isSeq, LineCounter, parseDocument, stringify } from 'yaml';
import type { Format } from '../model/format';
import { targetsOf } from '../names/spans';
import { isRenaming } from '../replay/replay';
import { memoize } from '../model/memoize';
import type { Renaming } from '../model/renames';
import { RENAMES_FILE, textOf, type Files, type ProjectFile } from './files';
import type { Problem } from './problem';

export interface RecordedRenames {
  renames: Renaming[];
  problems: Problem[];
}

const NONE: RecordedRenames = { renames: [], problems: [] };

const SHAPE = 'Each line here is written "- { kind: items, from: sword, to: blade }".';

const HEADING =
  '# What has been renamed, oldest first. Saves and replays from before a rename follow it by this list.\n';

const read = memoize((source: ProjectFile, format: Format): RecordedRenames => {
  const targets: readonly string[] = [...targetsOf(format), 'entries'];
  const lineCounter = new LineCounter();
  // With this schema every value is text, so an id such as 007 stays as it is written.
  const { contents, errors } = parseDocument(textOf(source) ?? '', {
    schema: 'failsafe',
    prettyErrors: false,
    lineCounter,
  });
  const problemAt = (offset: number, message: string): Problem => {
    const { line, col: column } = lineCounter.linePos(offset);
    return { severity: 'error', file: RENAMES_FILE, owner: RENAMES_FILE, line, column, message };
  };
  const refuse = (offset: number, message: string): RecordedRenames => ({
    renames: [],
    problems: [problemAt(offset, message)],
  });
  const [error] = errors;
  if (error) return refuse(error.pos[0], `This cannot be read. ${SHAPE}`);
  if (!contents) return NONE;
  if (!isSeq(contents)) return refuse(contents.range[0], `This is not a list. ${SHAPE}`);
  const renames: Renaming[] = [];
  for (const item of contents.items) {
    const value: unknown = item.toJSON();
    if (!isRenaming(value) || !targets.includes((value as Renaming).kind))
      return refuse(item.range[0], `This is not a rename. ${SHAPE}`);
    renames.push(value as Renaming);
  }
  return { renames, problems: [] };
});

export function recordedRenames(files: Files, format: Format): RecordedRenames {
  const file = files.get(RENAMES_FILE);
  return file ? read(file, format) : NONE;
}

export const printRenames = (renames: readonly Renaming[]): string =>
  HEADING +
  renames.map((one) => `- ${stringify(one, { collectionStyle: 'flow', lineWidth: 0 })}`).join('');
