// Making, copying and deleting the things in the tree. Each is one step of the history.
import { isGameFile } from '../../content/files';
import type { DataMap } from '../../model/data';
import type { Kind } from '../../model/fields';
import { unusedName, unusedPath } from '../../project/names';
import { usesLeftBy } from '../../project/rename/usages';
import { appendEntry, duplicateEntry, removeValue } from '../../project/yaml/edit';
import { nameOfPlace, projectOf } from '../names/actions';
import { popups } from '../palette/popups.svelte';
import { notify } from '../ui/notices.svelte';
import { GAME, type Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';

export type Thing = Extract<Place, { type: 'definition' | 'file' }>;

export const nameOf = (thing: Thing): string => (thing.type === 'file' ? thing.path : thing.id);

export function createDefinition(
  workspace: Workspace,
  kind: Kind,
  id: string,
  file: string,
  fields: DataMap,
): void {
  const origin: Place = { type: 'definition', kind, id };
  const value = Object.keys(fields).length > 0 ? fields : null;
  if (
    workspace.editYaml(`Create ${id}`, file, (text) => appendEntry(text, id, value), { origin })
  ) {
    workspace.open(origin);
  }
}

export function createFile(workspace: Workspace, path: string): void {
  const origin: Place = { type: 'file', path };
  workspace.edit(`Create ${path}`, [[path, '']], { origin });
  workspace.open(origin);
}

export function duplicate(workspace: Workspace, thing: Thing): void {
  const label = `Duplicate ${nameOf(thing)}`;
  if (thing.type === 'file') {
    const path = unusedPath(thing.path, [...workspace.files.keys()]);
    workspace.settle();
    workspace.edit(label, [[path, workspace.files.get(thing.path)!]]);
    return workspace.open({ ...thing, path });
  }
  const id = unusedName(thing.id, workspace.checked.catalog.idsOf(thing.kind));
  if (
    workspace.editYaml(label, workspace.fileOf(thing)!, (text) =>
      duplicateEntry(text, thing.id, id),
    )
  ) {
    workspace.open({ ...thing, id });
  }
}

function remove(workspace: Workspace, thing: Thing): void {
  const label = `Delete ${nameOf(thing)}`;
  const file = workspace.fileOf(thing)!;
  if (thing.type === 'file') workspace.edit(label, [[file, null]]);
  else if (!workspace.editYaml(label, file, (text) => removeValue(text, [thing.id]))) return;
  const sibling = workspace.checked.catalog.definitions.find((one) => one.file === file);
  workspace.open(sibling ? { type: 'definition', kind: sibling.kind, id: sibling.id } : GAME);
  notify(`Deleted ${nameOf(thing)}. Undo brings it back.`);
}

/** Asks first only if something else would break, as all does without the game's own file. */
export function askOrRemove(workspace: Workspace, thing: Thing): void {
  workspace.settle();
  const uses = usesLeftBy(projectOf(workspace), nameOfPlace(thing)!);
  const isGame = thing.type === 'file' && isGameFile(thing.path);
  if (uses.length === 0 && !isGame) return remove(workspace, thing);
  popups.current = {
    type: 'delete',
    what: nameOf(thing),
    uses,
    remove: () => remove(workspace, thing),
  };
}
