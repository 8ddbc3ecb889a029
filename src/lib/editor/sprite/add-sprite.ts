import type { DataMap } from '../../model/data';
import { idFromName } from '../../model/ids';
import { unusedName } from '../../project/names';
import { appendEntry } from '../../project/yaml/edit';
import type { ProjectState } from '../workspace/project-state.svelte';

/** Adds a sprite beside the project's others. `name` may be a file's. Gives its id, if it was added. */
export function addSprite(
  project: ProjectState,
  name: string,
  fields?: DataMap,
): string | undefined {
  const { catalog } = project.settle();
  const id = unusedName(
    idFromName(name.replace(/\.\w+$/, '')) || 'sprite',
    catalog.idsOf('sprites'),
  );
  const [other] = catalog.ofKind('sprites').values();
  const isAdded = project.editYaml(
    `Create ${id}`,
    other?.file ?? 'sprites/sprites.yaml',
    (text) => appendEntry(text, id, fields ?? null),
    { origin: { type: 'definition', kind: 'sprites', id } },
  );
  return isAdded ? id : undefined;
}
