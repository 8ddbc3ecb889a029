// Going to, looking up and renaming whatever has a name.
import { GAME_OWNER } from '../../content/unit';
import { isKindOf, type Format } from '../../model/format';
import type { Edits } from '../../project/project';
import { ownPart, type Name } from '../../model/names';
import type { Mention } from '../../project/rename/mention';
import { planObjectRename } from '../../project/rename/object';
import { planRename, RenameError, type Rename } from '../../project/rename/rename';
import { mentionsOf, type Searched } from '../../project/rename/usages';
import { quoteOf, type Hit } from '../../project/search';
import { nounFor } from '../../schema/describe';
import { counted } from '../../text/grammar';
import { definitionAt } from '../definition/extent';
import { popups } from '../palette/popups.svelte';
import type { Opener } from '../panes/panes.svelte';
import { notify } from '../ui/notices.svelte';
import type { Place } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';

export const projectOf = ({ files, checked }: ProjectState): Searched => ({
  files,
  catalog: checked.catalog,
});

/** Flags, levels and the like have no page of their own. */
export function placeOfName(format: Format, { to, id }: Name): Place | undefined {
  if (to === 'files') return { type: 'file', path: id };
  return isKindOf(format, to) ? { type: 'definition', kind: to, id } : undefined;
}

export function showHit(project: ProjectState, panes: Opener, hit: Hit & Partial<Mention>): void {
  const { catalog } = project.checked;
  const { file, start, path, cell } = hit;
  const { line, column } = quoteOf(project.files, hit);
  const owner =
    hit.owner ??
    (file === catalog.game.file ? GAME_OWNER : definitionAt(catalog, file, start)?.owner);
  panes.showProblem({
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

export function showUsages(panes: Opener, { to, id }: Name): void {
  panes.open({ type: 'usages', name: { to, id } });
}

/** From a use to where the name is given, and from there to its uses. */
export function follow(project: ProjectState, panes: Opener, name: Name & Partial<Mention>): void {
  if (name.isDeclaration || name.to === 'flags') return showUsages(panes, name);
  const place = placeOfName(project.format, name);
  if (place && name.to === 'files' && project.stored(name.id)) return panes.open(place);
  const given = mentionsOf(projectOf(project), name).filter((one) => one.isDeclaration);
  if (given.length === 1 || (place && given[0])) showHit(project, panes, given[0]!);
  else if (given.length > 1) showUsages(panes, name);
  else notify(`There is no ${nounFor(project.format, name.to)} "${name.id}".`);
}

export function askToRename({ to, id }: Name): void {
  popups.current = { type: 'rename', name: { to, id } };
}

/** Makes one step of edits to any number of files, and checks them at once. */
function editFiles(project: ProjectState, label: string, edits: Edits): void {
  // Given as text, an edit costs the history only the part that changed.
  const slim = [...edits].map(([path, content]) => {
    const isText = [project.stored(path), content].every((one) => Object(one).text !== undefined);
    return [path, isText ? (content as { text: string }).text : content] as const;
  });
  project.edit(label, slim);
  project.settle();
}

function carryOut(project: ProjectState, old: Name, { name, edits, mentions }: Rename): void {
  editFiles(project, `Rename ${old.id} to ${name.id}`, edits);

  const uses = mentions.filter(({ isDeclaration }) => !isDeclaration).length;
  notify(`Renamed ${ownPart(old)} to ${ownPart(name)}, with ${counted(uses, 'use')}.`);
}

/** Why `work` could not rename something, if it could not. */
export function whyNot(work: () => unknown): string | undefined {
  try {
    return void work();
  } catch (error) {
    if (!(error instanceof RenameError)) throw error;
    const { message, place } = error;
    return place ? `${place.file}, line ${place.line}: ${message}` : message;
  }
}

/** Renames something with its uses, or says why not. */
export function rename(project: ProjectState, old: Name, wanted: string): void {
  if (wanted.trim() === ownPart(old)) return;
  project.settle();
  const fault = whyNot(() => carryOut(project, old, planRename(projectOf(project), old, wanted)));
  if (fault) notify(fault, 'error');
}

/** As `rename`, for objects of a map. Calls `setName` if no use is to follow them. */
export function renameObjects(
  project: ProjectState,
  { map, ids, from, to }: { map: string; ids: readonly number[]; from: string; to: string },
  setName: () => void,
): void {
  project.settle();
  const fault = whyNot(() => {
    const plan = planObjectRename(projectOf(project), map, ids, [from, to]);
    if (plan) carryOut(project, { to: 'objects', id: from }, plan);
    else setName();
  });
  if (fault) notify(fault, 'error');
}
