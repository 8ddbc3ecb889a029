// Definitions that maps name and no file has.
import type { Catalog } from '../content/catalog';
import { kindOfFile, textOf, type Files } from '../content/files';
import { idFault } from '../content/yaml-units';
import type { Kind } from '../model/fields';
import { kindsOf } from '../model/format';
import { appendEntry } from './yaml/edit';

export interface Missing {
  kind: Kind;
  id: string;
}

export const missingOnMaps = (catalog: Catalog): Missing[] =>
  kindsOf(catalog.format).flatMap((kind) =>
    catalog
      .undefinedIds(kind)
      .filter((id) => !idFault(id) && !catalog.has({ to: kind, id }))
      .filter((id) => catalog.usesOf(kind, id).some(({ by }) => catalog.maps.has(by.file)))
      .map((id) => ({ kind, id })),
  );

/** Each goes, with nothing but defaults, into `preferred` or else the first file of its kind. */
export function editsToDefine(
  { files, catalog }: { files: Files; catalog: Catalog },
  missing: readonly Missing[],
  preferred: string[] = [],
): [path: string, text: string][] {
  const edits = new Map<string, string>();
  for (const { kind, id } of missing) {
    const file =
      [...preferred, ...files.keys()].find((one) => kindOfFile(catalog.format, one) === kind) ??
      `${kind}/${kind}.yaml`;
    edits.set(file, appendEntry(edits.get(file) ?? textOf(files.get(file)) ?? '', id, null));
  }
  return [...edits];
}
