// Putting a monster on some floors of a generator's table.
import { dataAt, isMap, withoutDataAt, type DataMap } from '../../model/data';
import { removeValue, setValue } from '../../project/yaml/edit';
import { YamlForm } from '../form/yaml-form';
import type { ProjectState } from '../workspace/project-state.svelte';

export interface Floors {
  generator: string;
  minDepth: number;
  /** Left out, it goes on to the end. */
  maxDepth?: number;
}

const TABLE = ['monsters', 'table'];

/** The places of its entries in the generator's table. */
export function entriesOf(project: ProjectState, generator: string, monster: string): number[] {
  const table = project.checked.content.generators[generator]?.monsters.table ?? [];
  return table.flatMap(({ ref }, index) => (ref === monster ? index : []));
}

/** It changes the monster's one entry, or adds one. Returns whether it did. */
export function moveMonster(project: ProjectState, monster: string, floors: Floors): boolean {
  const { generator, minDepth, maxDepth } = floors;
  const unit = project.checked.catalog.ofKind('generators').get(generator);
  if (!unit) return false;
  const form = new YamlForm(project, unit);
  const table = form.shown(TABLE).value;
  const [index = Array.isArray(table) ? table.length : 0] = entriesOf(project, generator, monster);
  const path = [...TABLE, index];
  const change = (text: string): string => {
    const written = dataAt(unit.written, path);
    if (!isMap(written)) {
      // It is new, inherited or only an id, so the entry is written whole.
      const shown = form.shown(path).value;
      const kept = isMap(shown)
        ? (withoutDataAt(shown, ['maxDepth']) as DataMap)
        : { ref: monster };
      return form.withValue(text, path, { ...kept, minDepth, ...(maxDepth && { maxDepth }) });
    }
    const at = (key: string) => [generator, ...path, key];
    const begun = setValue(text, at('minDepth'), minDepth);
    if (maxDepth !== undefined) return setValue(begun, at('maxDepth'), maxDepth);
    return written.maxDepth === undefined ? begun : removeValue(begun, at('maxDepth'));
  };
  return project.editYaml(`Move ${monster} in ${generator}`, unit.file, change);
}
