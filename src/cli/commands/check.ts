import { isError } from '../../lib/content/problem';
import { counted } from '../../lib/schema/describe';
import { EXIT_PROBLEMS } from '../failure';
import { gameCommand, inspectProject, type GameFlags } from '../load';
import { print, printProblemsAsJson, problemLines } from '../output';

export const check = gameCommand('check')
  .summary("list a project's problems")
  .description(
    'Lists every problem as file:line:column: severity: message. Exits with 1 if any is an error.',
  )
  .addHelpText('after', '\nExample:\n  delvewright check my-game')
  .action((project: string, flags: GameFlags) => {
    const { problems } = inspectProject(project, flags);
    const errors = problems.filter(isError).length;
    if (errors > 0) process.exitCode = EXIT_PROBLEMS;
    if (flags.json) return printProblemsAsJson(problems);
    if (problems.length === 0) return print('No problems.');
    print(...problemLines(problems));
    console.error(`${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`);
  });
