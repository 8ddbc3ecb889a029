// Finds and changes names in what Tiled keeps beside maps: worlds, automapping's lists, its project.
import { textOf, type Files } from '../../content/files';
import type { Format } from '../../model/format';
import { targetsOf, wholeSpan } from '../../names/spans';
import { replaced, type Replacement } from '../../model/names';
import { isTiledProject, isWorld, resolvePath } from '../../tiled';
import { Fault } from '../../tiled/syntax/fault';
import { entryOf, parseJson, type JsonNode } from '../../tiled/syntax/json';
import { isText, ofNode, writtenIn, type Written } from '../../tiled/written';
import { baseName } from '../documents';
import { visitPath, type Source } from './file-paths';
import type { Search } from './mention';
import { keepingMatches } from './world-patterns';

const listAt = (node: JsonNode | undefined, key: string): JsonNode[] =>
  entryOf(node, key)?.node.entries.map((entry) => entry.node) ?? [];

function change(written: Written | undefined, to: (text: string, start: number) => string) {
  if (!isText(written) || written.text === '') return [];
  const text = to(written.text, written.start);
  const replacement: Replacement = [written.start, written.end, written.encode(text)];
  return text === written.text ? [] : [replacement];
}

const pathAt = (source: Source, node: JsonNode, key: string): Replacement[] =>
  change(writtenIn(node, key), (text, start) => visitPath(source, text, start));

const inWorld = (source: Source, world: JsonNode): Replacement[] =>
  listAt(world, 'maps').flatMap((map) => pathAt(source, map, 'fileName'));

/** The drop-downs that Delvewright writes are named for the kind whose ids they list. */
function inEnum(format: Format, { file, search }: Source, type: JsonNode): Replacement[] {
  const name = writtenIn(type, 'name')?.text;
  const to = targetsOf(format).find((kind) => name === kind || name === `several ${kind}`);
  if (!to) return [];
  const place = { file, owner: file, path: [], isDeclaration: false };
  return listAt(type, 'values').flatMap((value) =>
    change(
      ofNode(value),
      (id, start) => search.visit({ ...wholeSpan(to, id, start), ...place }) ?? id,
    ),
  );
}

function inProject(format: Format, source: Source, project: JsonNode): Replacement[] {
  const types = listAt(project, 'propertyTypes');
  const members = [
    ...listAt(project, 'properties'),
    ...types.flatMap((type) => listAt(type, 'members')),
  ];
  return [
    ...['automappingRulesFile', 'extensionsPath'].flatMap((key) => pathAt(source, project, key)),
    ...(source.destination === source.file ? [] : listAt(project, 'folders')).flatMap((folder) =>
      change(ofNode(folder), (text, start) => visitPath(source, text, start)),
    ),
    ...members
      .filter((member) => writtenIn(member, 'type')?.text === 'file')
      .flatMap((member) => pathAt(source, member, 'value')),
    ...types.flatMap((type) => inEnum(format, source, type)),
  ];
}

/** A line is a path, unless it is a comment, or a filter on maps' names in square brackets. */
const LISTED_PATH = /^([ \t]*)(?!#|\/\/|\[)(\S(?:.*\S)?)/gm;
const FILTER = /^([ \t]*\[)(.*)\][ \t]*$/gm;

function inRuleList(source: Source, text: string, moves: ReadonlyMap<string, string>) {
  const each = (pattern: RegExp, to: (written: string, start: number) => string): Replacement[] =>
    [...text.matchAll(pattern)].map(({ index, 1: before = '', 2: written = '' }) => {
      const start = index + before.length;
      return [start, start + written.length, to(written, start)];
    });
  const names = new Map([...moves].map(([from, to]) => [baseName(from), baseName(to)]));
  return [
    ...each(LISTED_PATH, (written, start) => visitPath(source, written, start)),
    ...each(FILTER, (name) => names.get(name) ?? name),
  ];
}

/** Each `rules.txt`, the list that a project names in its place, and the lists that those include. */
function ruleLists(files: Files): Set<string> {
  const lists = new Set([...files.keys()].filter((path) => /(^|\/)rules\.txt$/i.test(path)));
  const add = (owner: string, written = ''): unknown =>
    /\.txt$/i.test(written) && lists.add(resolvePath(owner, written).normalize('NFC'));
  for (const path of [...files.keys()].filter(isTiledProject))
    add(path, /"automappingRulesFile"\s*:\s*"([^"]*)"/.exec(textOf(files.get(path)) ?? '')?.[1]);
  for (const list of lists)
    for (const line of (textOf(files.get(list)) ?? '').matchAll(LISTED_PATH)) add(list, line[2]);
  return lists;
}

function inJson(
  format: Format,
  source: Source,
  text: string,
  files: Files,
  moves: ReadonlyMap<string, string>,
): Replacement[] {
  try {
    const root = parseJson(text);
    if (!isWorld(source.file)) return inProject(format, source, root);
    return [
      ...keepingMatches(root, source.file, [...files.keys()], moves),
      ...inWorld(source, root),
    ];
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    source.search.doubt(source.file, error.offset, 'This file cannot be read. Mend it first.');
    return [];
  }
}

/** The new text of each such file that `search` changes. `moves` are files that get a new path. */
export function searchTiledProject(
  format: Format,
  files: Files,
  search: Search,
  moves: ReadonlyMap<string, string>,
): [path: string, text: string][] {
  const lists = ruleLists(files);
  return [...files].flatMap(([file, content]): [string, string][] => {
    const text = (lists.has(file) || isWorld(file) || isTiledProject(file)) && textOf(content);
    if (!text) return [];
    const mayMatch = moves.size > 0 && isWorld(file) && text.includes('"regexp"');
    if (!(moves.has(file) || mayMatch || search.mayBeIn(text))) return [];
    const source = { file, destination: moves.get(file) ?? file, search };
    const result = replaced(
      text,
      lists.has(file)
        ? inRuleList(source, text, moves)
        : inJson(format, source, text, files, moves),
    );
    return result === text ? [] : [[file, result]];
  });
}
