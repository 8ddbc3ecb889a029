// Opening replays, and keeping them in the project as tests.
import { nameOfTest, testText } from '../../analysis/kept-tests';
import { decodeText } from '../../content/encoding';
import { readReplay, ReplayError, type Replay } from '../../replay/replay';
import { readBytes } from '../import/read-files';
import { notify } from '../ui/notices.svelte';
import type { Workspace } from '../workspace/workspace.svelte';

/** Runs `work`, and says what is wrong with the replay if anything is. */
function about(name: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify(`${name}: ${error.message}`, 'error');
  }
}

export async function openReplay(workspace: Workspace, file: File): Promise<void> {
  const bytes = await readBytes(file);
  if (bytes) about(file.name, () => workspace.play.watch(readReplay(decodeText(bytes).text)));
}

export const watchTest = (workspace: Workspace, path: string, position?: number): void =>
  about(path, () => workspace.play.watch(readReplay(workspace.text(path) ?? ''), position));

export const keepAsTest = (workspace: Workspace, path: string, replay: Replay): void =>
  about(path, () => {
    const origin = { type: 'tests' } as const;
    const text = testText(workspace.settle(), replay);
    workspace.edit(`Keep the test ${nameOfTest(path)}`, [[path, text]], { origin });
    notify(`Kept as ${path}.`, 'plain', {
      label: 'Show the tests',
      run: () => workspace.open(origin),
    });
  });

/** Makes a test expect what happens now. */
export const acceptTest = (workspace: Workspace, path: string): void =>
  about(path, () => {
    const text = testText(workspace.settle(), readReplay(workspace.text(path) ?? ''));
    workspace.edit(`Accept the new course of ${nameOfTest(path)}`, [[path, text]]);
  });
