import type { Problem } from '../../content/problem';
import { fixesFor } from '../../project/fixes';
import { EditError } from '../../project/yaml/target';
import { notify } from '../ui/notices.svelte';
import type { Workspace } from '../workspace/workspace.svelte';
import { projectOf } from './actions';

export interface Action {
  label: string;
  run(): unknown;
}

export const quickFixes = (workspace: Workspace, problem: Problem): Action[] =>
  fixesFor(projectOf(workspace), problem).map(({ label, edits }) => ({
    label,
    run() {
      const { files } = workspace;
      // A map's last stroke may not have been written out yet, and would be lost.
      workspace.settle();
      if (workspace.files !== files) return notify('The problems have just changed. Try again.');
      try {
        workspace.edit(label, edits());
        workspace.settle();
      } catch (error) {
        if (!(error instanceof EditError)) throw error;
        notify(error.message, 'error');
      }
    },
  }));
