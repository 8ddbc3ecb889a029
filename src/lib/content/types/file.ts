// A project's types.yaml as a unit, and the format that it gives.
import { FORMAT } from '../../engine';
import type { Format } from '../../model/format';
import { memoize } from '../../model/memoize';
import { withOwnTypes, type OwnTypes } from '../../model/own-types';
import { closest } from '../../model/suggest';
import { isTypesFile, textOf, TYPES_FILE, type Files, type ProjectFile } from '../files';
import type { YamlUnit } from '../unit';
import { wholeFileIn, type YamlFile } from '../yaml-units';
import { readPassages } from '../yaml/entries';
import { readTypes } from './read';
import { TYPES_OUTLINE } from '../../model/definitions/types-file';

export interface TypesFile extends YamlFile<YamlUnit> {
  types: OwnTypes;
}

/** The same object for as long as it says the same, so that a comment or an error changes no format. */
const interned = memoize((_: Format, json: string) => JSON.parse(json) as OwnTypes);

const read = memoize((file: ProjectFile, path: string, base: Format): { file?: TypesFile } => {
  const yaml = readPassages(textOf(file) ?? '');
  const keys = yaml.passages.flatMap(({ entries }) => entries.map(({ key }) => key));
  // Another program's file may have this name too.
  const isOurs =
    keys.length === 0 || keys.some((key) => closest(key, Object.keys(TYPES_OUTLINE.fields)));
  if (!isOurs) return {};
  const whole = wholeFileIn(path, TYPES_FILE, yaml, (written) => readTypes(base, written));
  return { file: { ...whole, types: interned(base, JSON.stringify(whole.units[0]?.value)) } };
});

export function typesFileIn(files: Files, base: Format = FORMAT): TypesFile | undefined {
  const path = files.has(TYPES_FILE) ? TYPES_FILE : [...files.keys()].find(isTypesFile);
  const file = path === undefined ? undefined : files.get(path);
  return file && path !== undefined ? read(file, path, base).file : undefined;
}

/** What these files may say. Of them, only types.yaml need be there. */
export const formatIn = (files: Files, base: Format = FORMAT): Format =>
  withOwnTypes(base, typesFileIn(files, base)?.types);
