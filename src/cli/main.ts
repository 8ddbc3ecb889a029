import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT_USAGE, reportFailure } from './failure';

const program = new Command('delvewright')
  .description('A workshop for turn-based dungeon games. With no command, it opens the editor.')
  .version(version)
  .showHelpAfterError('(add --help to see how it is used)')
  .exitOverride();

// Each file in commands/ exports one command.
const modules = import.meta.glob<Record<string, Command>>('./commands/*.ts', { eager: true });
for (const command of Object.values(modules).flatMap((module) => Object.values(module))) {
  program.addCommand(command.copyInheritedSettings(program));
}

// Not Commander's default command: with that, a mistyped command would start the editor.
const words = process.argv.slice(2);
const isBare = words.length === 0 || /^--(port|no-open)/.test(words[0]!);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync(isBare ? ['edit', ...words] : words, { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  else process.exitCode = reportFailure(error, words.includes('--json'));
}
