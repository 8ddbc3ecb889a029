import { NO_WALLS_FOUND } from '../../content/maps/connections';
import type { Problem } from '../../content/problem';
import { fixesFor } from '../../project/fixes';
import { EditError } from '../../project/yaml/target';
import { choosingWalls } from '../import/choose-walls.svelte';
import { notify } from '../ui/notices.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { projectOf } from './actions';

export interface Action {
  label: string;
  run(): unknown;
}

export const quickFixes = (project: ProjectState, problem: Problem): Action[] =>
  problem.message.endsWith(NO_WALLS_FOUND)
    ? [{ label: 'Choose the walls…', run: () => (choosingWalls.on = { map: problem.file }) }]
    : fixesFor(projectOf(project), problem).map(({ label, edits }) => ({
        label,
        run() {
          const { files } = project;
          // A map's last stroke may not have been written out yet, and would be lost.
          project.settle();
          if (project.files !== files) return notify('The problems have just changed. Try again.');
          try {
            project.edit(label, edits());
            project.settle();
          } catch (error) {
            if (!(error instanceof EditError)) throw error;
            notify(error.message, 'error');
          }
        },
      }));
