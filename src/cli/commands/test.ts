import { Command } from 'commander';
import { runTest, testPaths, testText } from '../../lib/analysis/kept-tests';
import { textOf } from '../../lib/content/files';
import { readReplay } from '../../lib/replay/replay';
import { counted } from '../../lib/text/grammar';
import { EXIT_PROBLEMS } from '../failure';
import { editFolder } from '../../node/folder';
import { loadProject } from '../load';
import { print, printJson } from '../output';

const NO_TESTS = 'There are no tests. Play in the editor, and click "Keep as test".';

export const test = new Command('test')
  .summary('play the replays that a project keeps as tests')
  .description(
    'Plays each tests/*.replay.json, and says at which turn one now goes differently. ' +
      'Exits with 1 if any does.',
  )
  .argument('<project>', 'the project folder')
  .option('--update', 'make the tests that go differently expect what happens now')
  .option('--json', 'print one JSON value and nothing else')
  .addHelpText('after', '\nExample:\n  delvewright test my-game')
  .action((project: string, flags: { update?: boolean; json?: boolean }) => {
    const loaded = loadProject(project, {});
    const { files } = loaded;
    const tests = testPaths(files).map((path) => {
      const { position, ...result } = runTest(loaded, path, files.get(path));
      const isUpdated = flags.update && position !== undefined;
      return { ...result, ...(isUpdated && { passed: true, updated: true }) };
    });
    const updates = tests
      .filter(({ updated }) => updated)
      .map(({ file }) => [file, testText(loaded, readReplay(textOf(files.get(file))!))] as const);
    if (updates.length > 0) editFolder(project, files, updates);

    const failed = tests.filter(({ passed }) => !passed).length;
    if (failed > 0) process.exitCode = EXIT_PROBLEMS;
    if (flags.json) return printJson({ passed: tests.length - failed, failed, tests });
    if (tests.length === 0) return print(NO_TESTS);
    print(
      ...tests.map(({ file, passed, updated, message }) =>
        passed && !updated
          ? `ok      ${file}`
          : `${updated ? 'updated' : 'FAILED '} ${file}: ${message}`,
      ),
      `${counted(tests.length, 'test')}, ${failed} failed.`,
    );
  });
