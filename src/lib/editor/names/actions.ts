// Going to, looking up and renaming whatever has a name.
import { GAME_OWNER } from '../../content/unit';
import { isKind } from '../../model/fields';
import type { Edits } from '../../project/project';
import type { Name } from '../../model/names';
import type { Mention } from '../../project/rename/mention';
import { nounOf, planRename } from '../../project/rename/rename';
import { isSameName, mentionsOf, type Searched } from '../../project/rename/usages';
import { quoteOf, type Hit } from '../../project/search';
import { counted } from '../../text/grammar';
import { definitionAt } from '../definition/extent';
import { popups } from '../palette/popups.svelte';
import { notify } from '../ui/notices.svelte';
import type { Place } from '../workspace/place';
import type { Workspace } from '../workspace/workspace.svelte';

export const projectOf = ({ files, checked }: Workspace): Searched => ({
  files,
  catalog: checked.catalog,
});

export function nameOfPlace(place: Place): Name | undefined {
  if (place.type === 'definition') return { to: place.kind, id: place.id };
  if (place.type === 'usages') return place.name;
  return place.type === 'file' ? { to: 'files', id: place.path } : undefined;
}

/** Flags, levels and the like have no page of their own. */
export function placeOfName({ to, id }: Name): Place | undefined {
  if (to === 'files') return { type: 'file', path: id };
  return isKind(to) ? { type: 'definition', kind: to, id } : undefined;
}

export function showHit(workspace: Workspace, hit: Hit & Partial<Mention>): void {
  const { catalog } = workspace.checked;
  const { file, start, path, cell } = hit;
  const { line, column } = quoteOf(workspace.files, hit);
  const owner =
    hit.owner ??
    (file === catalog.game.file ? GAME_OWNER : definitionAt(catalog, file, start)?.owner);
  workspace.showProblem({
    severity: 'warning',
    message: '',
    file,
    line,
    column,
    owner,
    path,
    cell,
  });
}

export function showUsages(workspace: Workspace, { to, id }: Name): void {
  workspace.settle();
  workspace.open({ type: 'usages', name: { to, id } });
}

/** From a use to where the name is given, and from there to its uses. */
export function follow(workspace: Workspace, name: Name & Partial<Mention>): void {
  if (name.isDeclaration || name.to === 'flags') return showUsages(workspace, name);
  const place = placeOfName(name);
  if (place?.type === 'file' && workspace.fileOf(place)) return workspace.open(place);
  const given = mentionsOf(projectOf(workspace), name).filter((one) => one.isDeclaration);
  if (given.length === 1 || (place && given[0])) showHit(workspace, given[0]!);
  else if (given.length > 1) showUsages(workspace, name);
  else notify(`There is no ${nounOf(name.to)} "${name.id}".`);
}

export function askToRename({ to, id }: Name): void {
  popups.current = { type: 'rename', name: { to, id } };
}

/** Makes one step of edits to any number of files, and checks them at once. */
function editFiles(workspace: Workspace, label: string, edits: Edits): void {
  // Given as text, an edit costs the history only the part that changed.
  const slim = [...edits].map(([path, content]) => {
    const isText = [workspace.stored(path), content].every((one) => Object(one).text !== undefined);
    return [path, isText ? (content as { text: string }).text : content] as const;
  });
  workspace.edit(label, slim);
  workspace.settle();
}

/** @throws RenameError */
export function rename(workspace: Workspace, old: Name, wanted: string): void {
  workspace.settle();
  const { name, edits, mentions } = planRename(projectOf(workspace), old, wanted);
  const { place } = workspace;
  const shown = nameOfPlace(place);
  editFiles(workspace, `Rename ${old.id} to ${name.id}`, edits);
  if (shown && isSameName(shown, old)) {
    const next: Place = place.type === 'usages' ? { ...place, name } : placeOfName(name)!;
    workspace.open(next, undefined, { replace: true });
  }
  const uses = mentions.filter(({ isDeclaration }) => !isDeclaration).length;
  notify(`Renamed ${old.id} to ${name.id}, with ${counted(uses, 'use')}.`);
}
