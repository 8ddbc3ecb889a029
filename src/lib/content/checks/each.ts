import type { Content } from '../../engine';
import type { DataMap } from '../../model/data';
import { kindsOf, type Format } from '../../model/format';
import { memoize } from '../../model/memoize';
import type { Catalog } from '../catalog';
import type { Finding, Problem } from '../problem';
import type { Definition } from '../unit';

/**
 * Makes a check of every sound definition out of one that needs only a definition and what it
 * resolves to. It runs again only for those that an edit changed, and for their heirs.
 */
export function eachDefinition(
  findingsOf: (definition: Definition, resolved: DataMap, format: Format) => Finding[],
): (catalog: Catalog, content: Content) => Problem[] {
  const known = new WeakMap<DataMap, Finding[]>();
  const ofKind = memoize(
    (
      table: Record<string, DataMap>,
      definitions: ReadonlyMap<string, Definition>,
      format: Format,
    ) => {
      const found: [Definition, Finding[]][] = [];
      for (const definition of definitions.values()) {
        const resolved = table[definition.id]!;
        let findings = known.get(resolved);
        if (!findings) known.set(resolved, (findings = findingsOf(definition, resolved, format)));
        if (findings.length > 0) found.push([definition, findings]);
      }
      return found;
    },
  );
  return (catalog, content) =>
    kindsOf(catalog.format)
      .flatMap((kind) =>
        ofKind(content[kind] as Record<string, DataMap>, catalog.ofKind(kind), catalog.format),
      )
      .filter(([definition]) => catalog.isSound(definition))
      .flatMap(([definition, findings]) => findings.map(definition.place));
}
