import { relative, resolve, sep } from 'node:path';
import { Option } from 'commander';
import { isError, type Problem } from '../../lib/content/problem';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { gameCommand, inspectProject, type GameFlags } from '../load';
import { print, printProblemsAsJson, problemLines } from '../output';
import { watchProject } from '../watch';

interface Flags extends GameFlags {
  format: 'text' | 'github';
  watch?: boolean;
}

/** A GitHub Actions command. Its path counts from the repository, and not from the project. */
function annotation(project: string, { severity, file, line, column, message }: Problem): string {
  const from = process.env.GITHUB_WORKSPACE || '.';
  const path = relative(from, resolve(project, file)).replaceAll(sep, '/');
  const place = `file=${path.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${line},col=${column}`;
  return `::${severity} ${place}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

/** Prints the problems, and returns the exit code. */
function checkOnce(project: string, flags: Flags): number {
  const { problems } = inspectProject(project, flags);
  const errors = problems.filter(isError).length;
  if (flags.json) printProblemsAsJson(problems);
  else if (problems.length === 0) print('No problems.');
  else {
    const isGitHub = flags.format === 'github';
    const lines = isGitHub
      ? problems.map((one) => annotation(project, one))
      : problemLines(problems);
    print(lines.join('\n'));
    console.error(`${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`);
  }
  return errors > 0 ? EXIT_PROBLEMS : 0;
}

export const check = gameCommand('check')
  .summary("list a project's problems")
  .description(
    'Lists every problem as file:line:column: severity: message. Exits with 1 if any is an error.',
  )
  .option('--watch', 'check again whenever a file changes')
  .addOption(
    new Option('--format <name>', 'github gives annotations in GitHub Actions')
      .choices(['text', 'github'])
      .default('text')
      .conflicts('json'),
  )
  .addHelpText('after', '\nExample:\n  delvewright check my-game --watch')
  .action((project: string, flags: Flags) => {
    if (flags.watch) return watchProject(project, flags, () => checkOnce(project, flags));
    process.exitCode = checkOnce(project, flags);
  });
