// What can be wrong between definitions: shared ids, circles of `extends`, and idle modifiers.
import { FORMAT, type Content } from '../../engine/format';
import { dataAt, isMap, type DataMap } from '../../model/data';
import { isNumberField } from '../../model/fields';
import { walk } from '../../model/walk';
import { NOUNS } from '../../schema/describe';
import type { Catalog } from '../catalog';
import type { Problem } from '../problem';
import type { Definition } from '../unit';

const atId = (definition: Definition, message: string): Problem =>
  definition.place({ path: [], atKey: true, message });

function placeOf(definition: Definition): string {
  const { file, line, column } = atId(definition, '');
  return `${file}:${line}:${column}`;
}

export function duplicateIds(catalog: Catalog): Problem[] {
  return catalog.definitions.flatMap((definition) => {
    const { kind, id } = definition;
    const first = catalog.ofKind(kind).get(id)!;
    if (first === definition) return [];
    const twice = `The ${NOUNS[kind]} "${id}" is defined twice`;
    return atId(definition, `${twice}: here and at ${placeOf(first)}. Rename or remove one.`);
  });
}

export function extendsCircles(catalog: Catalog): Problem[] {
  const visited = new Set<Definition>();
  const circles: Problem[] = [];
  for (const start of catalog.definitions) {
    const trail: Definition[] = [];
    let next: Definition | undefined = start;
    for (; next && !visited.has(next); next = catalog.parentOf(next)) {
      visited.add(next);
      trail.push(next);
    }
    if (!next || !trail.includes(next)) continue;
    const members = trail.slice(trail.indexOf(next));
    const circle = [...members, next].map(({ id }) => id).join(' → ');
    const message = `"extends" goes round in a circle: ${circle}. Remove one of them.`;
    circles.push(next.place({ path: ['extends'], message }));
  }
  return circles;
}

/** A modifier on a field that has no default and inherits nothing. */
export function idleModifiers(definition: Definition, content: Content): Problem[] {
  const { kind, id, value } = definition;
  const resolved = content[kind][id] as DataMap;
  const problems: Problem[] = [];
  walk(FORMAT.kinds[kind], value, FORMAT.vocabulary, ({ field, value, path }) => {
    if (!isNumberField(field) || !isMap(value) || dataAt(resolved, path) !== undefined) return;
    if (field.default !== undefined) return;
    const message = `There is no inherited "${path.at(-1)}" to change. Give a number instead.`;
    problems.push(definition.place({ path, message }));
  });
  return problems;
}
