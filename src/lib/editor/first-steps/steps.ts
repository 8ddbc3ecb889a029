// The way from a new project to its first play-test. A step is ticked by doing it.
import { popups } from '../palette/popups.svelte';
import { decodePlace, GAME, placeOfLevel, type Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';

export interface FirstStep {
  id: string;
  label: string;
  hint: string;
  go(workspace: Workspace): void;
  isDone(workspace: Workspace): boolean;
}

const hasEdited = ({ history }: Workspace, matches: (place: Place) => boolean): boolean =>
  history.steps.some(({ origin }) => origin !== undefined && matches(decodePlace(origin)));

export const FIRST_STEPS: FirstStep[] = [
  {
    id: 'hero',
    label: 'Change the hero',
    hint: 'Try other hit points. The YAML follows the form.',
    go: (workspace) => workspace.open(GAME, { path: ['hero', 'hp'] }),
    isDone: (workspace) => hasEdited(workspace, ({ type }) => type === 'game'),
  },
  {
    id: 'monster',
    label: 'Change a monster',
    hint: 'Make it tougher, or add your own with + beside Monsters.',
    go(workspace: Workspace): void {
      const [id] = Object.keys(workspace.checked.content.monsters);
      if (id === undefined) popups.current = { type: 'new', category: 'monsters' };
      else workspace.open({ type: 'definition', kind: 'monsters', id }, { path: ['hp'] });
    },
    isDone: (workspace) =>
      hasEdited(workspace, (place) => place.type === 'definition' && place.kind === 'monsters'),
  },
  {
    id: 'level',
    label: 'Shape a level',
    hint: 'On a map, drag to paint walls, or drag a monster in from above.',
    go(workspace: Workspace): void {
      const first = workspace.checked.content.levels?.[0];
      if (first) workspace.open(placeOfLevel(first));
      else popups.current = { type: 'new', category: 'maps' };
    },
    isDone: (workspace) =>
      hasEdited(workspace, (place) =>
        place.type === 'file'
          ? Object.hasOwn(workspace.checked.bundle.maps, place.path)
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
