import { problemsOf, UsageError } from '../node/errors';
import { printable, printProblemsAsJson, problemLines } from './output';

export const EXIT_PROBLEMS = 1;
export const EXIT_USAGE = 2;

/** Says what went wrong, never with a stack trace, and returns the exit code. */
export function reportFailure(error: unknown, asJson: boolean): number {
  if (error instanceof UsageError) {
    console.error(printable(`error: ${error.message}`));
    return EXIT_USAGE;
  }
  if (asJson) printProblemsAsJson(problemsOf(error));
  else console.error(printable(problemLines(problemsOf(error)).join('\n')));
  return EXIT_PROBLEMS;
}
