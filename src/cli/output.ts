import { formatProblem, type Problem } from '../lib/content/problem';

/** Control characters, and those that would turn the rest of a line round or break it. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;

const hexOf = (letter: string, digits: number): string =>
  letter.charCodeAt(0).toString(16).padStart(digits, '0');

const unicodeEscape = (letter: string): string => `\\u${hexOf(letter, 4)}`;

/** Shows those as escapes, so that a stranger's text cannot drive the terminal. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (c) => (c > '\xff' ? unicodeEscape(c) : `\\x${hexOf(c, 2)}`));

export const print = (...lines: string[]): void => console.log(printable(lines.join('\n')));

/** JSON escapes only some of them by itself. The value that is read back is the same. */
export const printJson = (value: unknown): void =>
  console.log(JSON.stringify(value, null, 2).replace(UNPRINTABLE, unicodeEscape));

export const problemLines = (problems: readonly Problem[]): string[] =>
  problems.map((problem) => formatProblem(problem).replaceAll('\n', '\\n'));

export function printProblemsAsJson(problems: readonly Problem[]): void {
  printJson({
    problems: problems.map(({ severity, file, line, column, message }) => {
      return { severity, file, line, column, message };
    }),
  });
}

/** One line that is written over, and only for a person at a terminal. Empty text clears it. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${printable(text).slice(0, stderr.columns - 1)}`);
}
