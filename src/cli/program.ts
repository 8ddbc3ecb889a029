import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT_USAGE, reportFailure } from './failure';

// Each file in commands/ exports the one command that it is named after.
const LOADERS = import.meta.glob<Record<string, Command>>('./commands/*.ts');

/** With the command `name` alone, so that it starts sooner. Any other word needs them all, for the help. */
export async function programFor(name = ''): Promise<Command> {
  const program = new Command('delvewright')
    .description('A workshop for turn-based dungeon games. With no command, it opens the editor.')
    .version(version)
    .showHelpAfterError('(add --help to see how it is used)')
    .exitOverride();
  const only = LOADERS[`./commands/${name}.ts`];
  const modules = await Promise.all((only ? [only] : Object.values(LOADERS)).map((load) => load()));
  for (const command of modules.flatMap((module) => Object.values(module)))
    program.addCommand(command.copyInheritedSettings(program));
  return program;
}

/** Reports what a command threw, and returns the exit code. */
export function exitCodeAfter(error: unknown, words: readonly string[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  return reportFailure(error, words.includes('--json'));
}
