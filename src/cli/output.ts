import { formatProblem, type Problem } from '../lib/content/problem';

/** Shows control characters as escapes, so that a stranger's text cannot drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, '0')}`);

export const print = (...lines: string[]): void => console.log(printable(lines.join('\n')));

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

export const problemLines = (problems: readonly Problem[]): string[] =>
  problems.map((problem) => formatProblem(problem).replaceAll('\n', '\\n'));

export function printProblemsAsJson(problems: readonly Problem[]): void {
  printJson({
    problems: problems.map(({ severity, file, line, column, message }) => {
      return { severity, file, line, column, message };
    }),
  });
}
