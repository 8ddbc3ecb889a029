// A path and a value as they are typed on a command line.
import { isScalar } from 'yaml';
import { DataReader } from '../../content/yaml/data-reader';
import { parseDocuments } from '../../content/yaml/documents';
import { readTyped } from '../../content/yaml/value';
import { dataAt, type Data, type Key, type KeyPath } from '../../model/data';
import { splitPath } from '../../model/paths';
import { Verbatim, type NewValue } from './print';
import { EditError } from './target';

function pathIn(root: Data | undefined, segments: string[]): Key[] {
  if (segments.length === 0) return [];
  const first = segments[0]!;
  const isIndex = Array.isArray(root)
    ? /^\d+$/.test(first)
    : first === '0' && (root ?? null) === null;
  const keys = segments.map((_, index) => segments.slice(0, index + 1).join('.'));
  const length = isIndex
    ? 1
    : keys.findLastIndex((key) => dataAt(root, [key]) !== undefined) + 1 || 1;
  const key = isIndex ? Number(first) : keys[length - 1]!;
  return [key, ...pathIn(dataAt(root, [key]), segments.slice(length))];
}

/** Splits a dotted path by what the file holds: keys may contain dots, and the longest wins. */
export function keyPathIn(text: string, dotted: string): KeyPath {
  const segments = splitPath(dotted);
  if (segments.includes('')) throw new EditError(`"${dotted}" is not a path, such as rat.hp.`);
  const roots = parseDocuments(text).map(({ contents }) => new DataReader(text).read(contents));
  const holds = (root: Data): boolean =>
    dataAt(root, pathIn(root, segments).slice(0, 1)) !== undefined;
  return pathIn(roots.find(holds) ?? roots.findLast((root) => root !== null), segments);
}

/** Text is quoted as its new place needs; anything else keeps the spelling that it was typed in. */
export function typedValue(typed: string): NewValue {
  const read = readTyped(typed);
  if ('message' in read) throw new EditError(`The value is not valid YAML. ${read.message}`);
  const node = parseDocuments(typed)[0]?.contents;
  const isAsYamlReads = isScalar(node) && node.source === read.value;
  if (read.value === typed.trim() && !isAsYamlReads) return read.value;
  if (!node && typed.trim() !== '') {
    throw new EditError(`YAML reads ${typed} as a comment. Put it in quotes: '"${typed}"'.`);
  }
  if (isScalar(node) && typeof node.value === 'string') return read.value;
  const source = node ? typed.slice(node.range[0], node.range[1]).trim() : '';
  const fitsInline = (isScalar(node) || /^[[{]/.test(source)) && /^.+$/.test(source);
  return fitsInline ? new Verbatim(source) : read.value;
}
