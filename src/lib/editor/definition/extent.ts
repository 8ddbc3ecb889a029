// Which stretch of a file is which definition.
import type { Catalog } from '../../content/catalog';
import type { Definition, YamlUnit } from '../../content/unit';

/** From its id to the last line that is indented under it. */
export function extentOf(unit: YamlUnit, text: string): { from: number; to: number } {
  const from = unit.offsetOf([], true);
  const rest = text.slice(from);
  return { from, to: from + rest.slice(0, rest.search(/[\r\n][^\s\]}]|$/)).trimEnd().length };
}

/** The last definition that starts at or before `offset`, unless it is a duplicate. */
export function definitionAt(
  catalog: Catalog,
  file: string,
  offset: number,
): Definition | undefined {
  const found = catalog.definitions.findLast(
    (one) => one.file === file && one.offsetOf([], true) <= offset,
  );
  return found && catalog.ofKind(found.kind).get(found.id) === found ? found : undefined;
}
