// Telling a project of a later release, which this one must not change.
import { PROJECT_FORMAT } from '../model/definitions/game';
import { isGameFile, textOf, type Files } from './files';
import { positionsIn, type Problem } from './problem';
import { readPassages } from './yaml/entries';

export const formatFault = (format: unknown): string | undefined =>
  Number(format) > PROJECT_FORMAT
    ? `This project is in format ${format}, and this Delvewright reads up to ${PROJECT_FORMAT}. Update Delvewright.`
    : undefined;

/** Reads only the game's own file. */
export function newerFormatIn(files: Files): Problem | undefined {
  const file = [...files.keys()].find(isGameFile) ?? '';
  const text = textOf(files.get(file)) ?? '';
  let start = 0;
  for (const passage of readPassages(text).passages) {
    const entry = passage.entries.find(({ key }) => key === 'format');
    const message = formatFault(entry?.value);
    if (message)
      return { severity: 'error', file, ...positionsIn(text)(start + entry!.locate([])), message };
    start += passage.text.length;
  }
  return undefined;
}
