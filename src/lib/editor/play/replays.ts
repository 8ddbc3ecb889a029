// Opening replays, and keeping them in the project as tests.
import { nameOfTest, testText } from '../../analysis/kept-tests';
import { decodeText } from '../../content/encoding';
import { readReplay, ReplayError, type Replay } from '../../replay/replay';
import { readBytes } from '../import/read-files';
import type { Opener } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import type { PlayTest } from './play-test.svelte';

/** Runs `work`, and says what is wrong with the replay if anything is. */
function about(name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify(`${name}: ${error.message}`, 'error');
  }
}

export async function openReplay(play: PlayTest, file: File): Promise<void> {
  const bytes = await readBytes(file);
  if (bytes) about(file.name, () => play.watch(readReplay(decodeText(bytes).text)));
}

export const watchTest = (
  project: ProjectState,
  play: PlayTest,
  path: string,
  position?: number,
): void => about(path, () => play.watch(readReplay(project.text(path) ?? ''), position));

export const keepAsTest = (
  project: ProjectState,
  panes: Opener,
  path: string,
  replay: Replay,
): void =>
  about(path, () => {
    const origin = { type: 'tests' } as const;
    const text = testText(project.settle(), replay);
    project.edit(`Keep the test ${nameOfTest(path)}`, [[path, text]], { origin });
    notify(`Kept as ${path}.`, 'plain', {
      label: 'Show the tests',
      run: () => panes.open(origin),
    });
  });

/** Makes a test expect what happens now. */
export const acceptTest = (project: ProjectState, path: string): void =>
  about(path, () => {
    const text = testText(project.settle(), readReplay(project.text(path) ?? ''));
    project.edit(`Accept the new course of ${nameOfTest(path)}`, [[path, text]]);
  });
