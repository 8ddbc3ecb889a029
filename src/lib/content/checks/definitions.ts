// What can be wrong between definitions: shared ids, circles of `extends`, and idle modifiers.
import { dataAt, isMap, type DataMap } from '../../model/data';
import { isNumberField } from '../../model/fields';
import { kindsOf, type Format } from '../../model/format';
import { memoize } from '../../model/memoize';
import { walk } from '../../model/walk';
import { nounFor } from '../../schema/describe';
import type { Catalog } from '../catalog';
import type { Finding, Problem } from '../problem';
import type { Definition } from '../unit';

const atId = (definition: Definition, message: string): Problem =>
  definition.place({ path: [], atKey: true, message });

function placeOf(definition: Definition): string {
  const { file, line, column } = atId(definition, '');
  return `${file}:${line}:${column}`;
}

export function duplicateIds(catalog: Catalog): Problem[] {
  return kindsOf(catalog.format)
    .flatMap((kind) => catalog.shelves[kind].duplicates)
    .map((definition) => {
      const { kind, id } = definition;
      const twice = `The ${nounFor(catalog.format, kind)} "${id}" is defined twice`;
      const first = placeOf(catalog.ofKind(kind).get(id)!);
      return atId(definition, `${twice}: here and at ${first}. Rename or remove one.`);
    });
}

/** Each from the member that is come to first. */
const circlesAmong = memoize((byId: ReadonlyMap<string, Definition>): Definition[][] => {
  const parentOf = ({ value }: Definition) => byId.get(value.extends as string);
  const reachedFrom = new Map<Definition, Definition>();
  const circles: Definition[][] = [];
  for (const start of byId.values()) {
    let next = parentOf(start) && start;
    for (; next && !reachedFrom.has(next); next = parentOf(next)) reachedFrom.set(next, start);
    if (!next || reachedFrom.get(next) !== start) continue;
    const members = [next];
    for (let one = parentOf(next)!; one !== next; one = parentOf(one)!) members.push(one);
    circles.push(members);
  }
  return circles;
});

export function extendsCircles(catalog: Catalog): Problem[] {
  return kindsOf(catalog.format)
    .flatMap((kind) => circlesAmong(catalog.ofKind(kind)))
    .map((members) => {
      const circle = [...members, members[0]!].map(({ id }) => id).join(' → ');
      const message = `"extends" goes round in a circle: ${circle}. Remove one of them.`;
      return members[0]!.place({ path: ['extends'], message });
    });
}

/** A modifier on a field that has no default and inherits nothing. */
export function idleModifiers(
  format: Format,
  { kind, value }: Definition,
  resolved: DataMap,
): Finding[] {
  const findings: Finding[] = [];
  walk(format.kinds[kind], value, format.vocabulary, ({ field, value, path }) => {
    if (!isNumberField(field) || !isMap(value) || dataAt(resolved, path) !== undefined) return;
    if (field.default !== undefined) return;
    const message = `There is no inherited "${path.at(-1)}" to change. Give a number instead.`;
    findings.push({ path, message });
  });
  return findings;
}
