import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT_USAGE, reportFailure } from './failure';

export const program = new Command('delvewright')
  .description('A workshop for turn-based dungeon games. With no command, it opens the editor.')
  .version(version)
  .showHelpAfterError('(add --help to see how it is used)')
  .exitOverride();

// Each file in commands/ exports one command.
const modules = import.meta.glob<Record<string, Command>>('./commands/*.ts', { eager: true });
for (const command of Object.values(modules).flatMap((module) => Object.values(module))) {
  program.addCommand(command.copyInheritedSettings(program));
}

/** Reports what a command threw, and returns the exit code. */
export function exitCodeAfter(error: unknown, words: readonly string[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  return reportFailure(error, words.includes('--json'));
}
