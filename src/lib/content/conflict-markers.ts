import type { Fault } from './yaml/syntax';

const MARKER = /(?<![^\r\n])(<{7}|={7}|>{7})(?![^ \r\n])/;

/** The first of the lines that git leaves in a file that it could not merge. */
export function conflictIn(text: string): Fault | undefined {
  const offset = text.search(MARKER);
  const message =
    'This is a conflict marker from a git merge. Keep one side, and remove the <<<<<<<, ======= and >>>>>>> lines.';
  return offset < 0 ? undefined : { offset, message };
}
