// The one-click ways of putting something into the game.
import type { Kind } from '../../model/fields';
import { idFromName } from '../../model/ids';
import { unusedName } from '../../project/names';
import { moveEntry, setValue } from '../../project/yaml/edit';
import { YamlForm } from '../form/yaml-form';
import { placeOnMap } from '../map/actions';
import { notify } from '../ui/notices.svelte';
import { GAME } from '../workspace/place';
import type { ProjectState } from '../workspace/project-state.svelte';

export function addToGenerator(
  project: ProjectState,
  generator: string,
  kind: Kind,
  id: string,
): void {
  const { catalog, content } = project.checked;
  const unit = catalog.ofKind('generators').get(generator)!;
  const form = new YamlForm(project, unit);
  const table = form.shown([kind, 'table']).value;
  const isIdle = content.generators[generator]![kind as 'monsters' | 'items' | 'npcs'].count === 0;
  const change = (text: string): string => {
    const added = form.withValue(text, [kind, 'table', Array.isArray(table) ? table.length : 0], {
      ref: id,
    });
    // A table that nothing is drawn from would make the click seem to do nothing.
    return isIdle ? setValue(added, [generator, kind, 'count'], 1) : added;
  };
  if (project.editYaml(`Add ${id} to ${generator}`, unit.file, change))
    notify(`Added ${id} to ${generator}.`);
}

export function addToMap(project: ProjectState, path: string, kind: Kind, id: string): void {
  const cell = placeOnMap(project, path, kind, id);
  if (cell) notify(`Placed ${id} on ${path}, at ${cell.x}, ${cell.y}.`);
  else notify(`${path} has no free cell that the hero can reach.`, 'error');
}

/** What every drawn level has, and so a new one should too: a puzzle's restart key, and no fog. */
function sharedSettings({ checked }: ProjectState): { restart?: true; fog?: false } {
  const drawn = checked.content.levels.filter(({ map }) => map !== undefined);
  if (drawn.length === 0 || checked.content.movement === 'side') return {};
  return {
    ...(drawn.every(({ restart }) => restart) && { restart: true }),
    ...(drawn.every(({ fog }) => fog === false) && { fog: false }),
  };
}

export function addLevel(
  project: ProjectState,
  source: { map: string } | { generator: string },
  isFirst = false,
): void {
  const { catalog } = project.checked;
  const taken = catalog.idsOf('levels');
  const name = 'map' in source ? source.map.replace(/^.*\/|\.[^.]*$/g, '') : source.generator;
  const id = unusedName(idFromName(name), taken);
  const shared = 'map' in source && sharedSettings(project);
  const change = (text: string): string => {
    const added = setValue(text, ['levels', taken.length], { id, ...source, ...shared });
    return isFirst ? moveEntry(added, ['levels'], taken.length, 0) : added;
  };
  if (project.editYaml(`Add the level ${id}`, catalog.game.file, change, { origin: GAME })) {
    notify(`"${id}" is now the ${isFirst ? 'first' : 'last'} level.`);
  }
}
