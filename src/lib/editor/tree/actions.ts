// Making, copying and deleting the things in the tree. Each is one step of the history.
import { isGameFile } from '../../content/files';
import type { DataMap } from '../../model/data';
import type { Kind } from '../../model/fields';
import type { Name } from '../../model/names';
import { unusedName, unusedPath } from '../../project/names';
import { usesLeftBy } from '../../project/rename/usages';
import { appendEntry, duplicateEntry, removeValue } from '../../project/yaml/edit';
import { projectOf } from '../names/actions';
import { popups } from '../palette/popups.svelte';
import type { Opener } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import { GAME, type Place } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';

export type Thing = Extract<Place, { type: 'definition' | 'file' }>;

export const isThing = (place: Place): place is Thing =>
  ['definition', 'file'].includes(place.type);

export const nameOfThing = (thing: Thing): Name =>
  thing.type === 'file' ? { to: 'files', id: thing.path } : { to: thing.kind, id: thing.id };

const nameOf = (thing: Thing): string => nameOfThing(thing).id;

export function createDefinition(
  project: ProjectState,
  panes: Opener,
  kind: Kind,
  id: string,
  file: string,
  fields: DataMap,
): void {
  const origin: Place = { type: 'definition', kind, id };
  const value = Object.keys(fields).length > 0 ? fields : null;
  if (project.editYaml(`Create ${id}`, file, (text) => appendEntry(text, id, value), { origin })) {
    panes.open(origin);
  }
}

export function createFile(project: ProjectState, panes: Opener, path: string): void {
  const origin: Place = { type: 'file', path };
  project.edit(`Create ${path}`, [[path, '']], { origin });
  panes.open(origin);
}

export function duplicate(project: ProjectState, panes: Opener, thing: Thing): void {
  const label = `Duplicate ${nameOf(thing)}`;
  if (thing.type === 'file') {
    const path = unusedPath(thing.path, [...project.files.keys()]);
    project.settle();
    project.edit(label, [[path, project.files.get(thing.path)!]]);
    return panes.open({ ...thing, path });
  }
  const id = unusedName(thing.id, project.checked.catalog.idsOf(thing.kind));
  if (
    project.editYaml(label, project.fileOf(thing)!, (text) => duplicateEntry(text, thing.id, id))
  ) {
    panes.open({ ...thing, id });
  }
}

function remove(project: ProjectState, panes: Opener, thing: Thing): void {
  const label = `Delete ${nameOf(thing)}`;
  const file = thing.type === 'file' ? thing.path : project.fileOf(thing)!;
  if (thing.type === 'file') project.edit(label, [[file, null]]);
  else if (!project.editYaml(label, file, (text) => removeValue(text, [thing.id]))) return;
  const sibling = project.checked.catalog.definitions.find((one) => one.file === file);
  panes.open(sibling ? { type: 'definition', kind: sibling.kind, id: sibling.id } : GAME);
  panes.closeGone();
  notify(`Deleted ${nameOf(thing)}. Undo brings it back.`);
}

/** Asks first only if something else would break, as all does without the game's own file. */
export function askOrRemove(project: ProjectState, panes: Opener, thing: Thing): void {
  project.settle();
  const uses = usesLeftBy(projectOf(project), nameOfThing(thing));
  const isGame = thing.type === 'file' && isGameFile(thing.path);
  if (uses.length === 0 && !isGame) return remove(project, panes, thing);
  popups.current = {
    type: 'delete',
    what: nameOf(thing),
    uses,
    remove: () => remove(project, panes, thing),
  };
}
