// The way from a new project to its first play-test. A step is ticked by doing it.
import type { Workspace } from '../palette/command';
import { popups } from '../palette/popups.svelte';
import { GAME, placeOfLevel, type Place } from '../workspace/place';
import { originOf, type ProjectState } from '../workspace/project-state.svelte';

export interface FirstStep {
  id: string;
  label: string;
  hint: string;
  go(workspace: Workspace): void;
  isDone(workspace: Workspace): boolean;
}

const hasEdited = ({ history }: ProjectState, matches: (place: Place) => boolean): boolean =>
  history.steps.some((step) => matches(originOf(step) ?? GAME));

const FIRST_STEPS: FirstStep[] = [
  {
    id: 'hero',
    label: 'Change the hero',
    hint: 'Change its hit points. The YAML follows the form.',
    go: ({ panes }) => panes.open(GAME, { path: ['hero', 'hp'] }),
    isDone: ({ project }) => hasEdited(project, ({ type }) => type === 'game'),
  },
  {
    id: 'monster',
    label: 'Change a monster',
    hint: 'Make it tougher, or add your own with + beside Monsters.',
    go({ project, panes }: Workspace): void {
      const [id] = Object.keys(project.checked.content.monsters);
      if (id === undefined) popups.current = { type: 'new', category: 'monsters' };
      else panes.open({ type: 'definition', kind: 'monsters', id }, { path: ['hp'] });
    },
    isDone: ({ project }) =>
      hasEdited(project, (place) => place.type === 'definition' && place.kind === 'monsters'),
  },
  {
    id: 'level',
    label: 'Shape a level',
    hint: 'Paint a map and place things on it, or change a generator.',
    go({ project, panes }: Workspace): void {
      const first = project.checked.content.levels?.[0];
      if (first) panes.open(placeOfLevel(first));
      else popups.current = { type: 'new', category: 'maps' };
    },
    isDone: ({ project }) =>
      hasEdited(project, (place) =>
        place.type === 'file'
          ? Object.hasOwn(project.checked.bundle.maps, place.path)
          : place.type === 'definition' && place.kind === 'generators',
      ),
  },
  {
    id: 'play',
    label: 'Play-test it',
    hint: 'F2 plays, and F4 comes back. Edits show while you play.',
    go: ({ play }) => play.again(),
    isDone: ({ play }) => play.session?.bundle !== undefined,
  },
];

/** A puzzle has no use for hit points or monsters. */
export const firstStepsOf = ({ checked }: ProjectState): FirstStep[] =>
  checked.content.levelList ? FIRST_STEPS.slice(2) : FIRST_STEPS;
