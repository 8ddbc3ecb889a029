// Every place where a name is written: in YAML, on maps, in rules, difficulties and settings.
import type { Catalog } from '../../content/catalog';
import {
  isGameFile,
  isStray,
  isTypesFile,
  kindOfFile,
  textOf,
  type Files,
} from '../../content/files';
import { recordedRenames } from '../../content/renames';
import { GAME_OWNER, ownerOf } from '../../content/unit';
import type { Format } from '../../model/format';
import { ownPart, type Name } from '../../model/names';
import { namedRoot } from '../../names/spans';
import { REPLAY_ENDING } from '../../replay/replay';
import { baseName } from '../documents';
import { mappedMentions } from './in-mapped';
import { searchReplay } from './in-replay';
import { searchTiled } from './in-tiled';
import { searchTiledProject } from './in-tiled-project';
import { typesFieldOf } from './in-types';
import { searchYaml, type YamlSearch } from './in-yaml';
import { asDeclared, withIndirectNames } from './indirect';
import type { Mention, Search } from './mention';

/** A project's files, and what the checker made of those same files. */
export interface Searched {
  files: Files;
  catalog: Catalog;
}

/** With more names than this, parsing everything is quicker than sieving it for each. */
const MOST_SIEVED = 200;

export const isSameName = (a: Name, b: Name): boolean => a.to === b.to && a.id === b.id;

/** Errs toward yes: text with an escape in it may spell any word. */
export function mayHold(name: Name): Search['mayBeIn'] {
  // An enum's value may be written in any letter case.
  if (name.to === 'ownValues') return () => true;
  const word = name.to === 'files' ? baseName(name.id) : ownPart(name);
  const isPlain = /^[\w.-]+$/.test(word);
  const pattern = isPlain ? new RegExp(`${word}(?![A-Za-z0-9_])|\\\\[xuU]|&#[^19]`) : /[^\w\s.,:-]/;
  return (text) => pattern.test(text) || (!isPlain && text.includes(word));
}

function searchTypes(format: Format, file: string, text: string, search: Search): string {
  return searchYaml(text, typesFieldOf(format), {
    format,
    mayBeIn: search.mayBeIn,
    doubt: (offset, cause) => search.doubt(file, offset, cause),
    visit(span, path) {
      const isDeclaration =
        span.to === 'ownValues'
          ? path.at(-2) === 'values'
          : span.to === 'ownFields' && !span.isInFormula && !path.includes('default');
      return search.visit({ ...span, file, owner: file, path, isDeclaration });
    },
  });
}

function searchFile(format: Format, file: string, text: string, search: Search): string {
  if (format.own && isTypesFile(file)) return searchTypes(format, file, text, search);
  const kind = kindOfFile(format, file);
  if (!kind && !isGameFile(file)) return text;
  const inFile: YamlSearch = {
    format,
    mayBeIn: search.mayBeIn,
    doubt: (offset, cause) => search.doubt(file, offset, cause),
    visit(found, path) {
      const [first, ...rest] = path;
      const listAt = path.findIndex((step) => typeof step === 'number');
      const isLocal = found.to === 'entries' && !found.id.includes('.');
      const id = isLocal
        ? [...(kind ? [kind] : []), ...path.slice(0, listAt), found.id].join('.')
        : found.id;
      const span = { ...found, id };
      const isEntryId = isLocal && path.length === listAt + 2;
      if (kind) {
        const owner = ownerOf(kind, String(first));
        return search.visit({
          ...span,
          file,
          owner,
          path: rest,
          isDeclaration:
            isEntryId ||
            rest.length === 0 ||
            (span.to === 'itemStats' && rest.join() === `stats,${id}`),
        });
      }
      const isDeclaration =
        isEntryId || (first === span.to && rest.length === (rest[1] === 'id' ? 2 : 1));
      return search.visit({ ...span, file, owner: GAME_OWNER, path, isDeclaration });
    },
  };
  const root = namedRoot(format);
  return searchYaml(text, kind ? root.fields[kind]! : root, inFile);
}

/** The new text of each file that `search` changes. */
export function searchProject(
  { files, catalog }: Searched,
  plain: Search,
  moves: ReadonlyMap<string, string> = new Map(),
): Map<string, string> {
  const search = withIndirectNames(catalog, plain);
  const read = new Map([...files].filter(([path]) => !isStray(path)));
  const version = recordedRenames(files, catalog.format);
  const changed = new Map([
    ...searchTiled(read, catalog, search, moves),
    ...searchTiledProject(catalog.format, read, search, moves),
  ]);
  for (const [path, file] of read) {
    const before = textOf(file);
    const isReplay = path.endsWith(REPLAY_ENDING);
    const after =
      before &&
      (isReplay
        ? searchReplay(path, before, search, version)
        : searchFile(catalog.format, path, before, search));
    if (after && after !== before) changed.set(path, after);
  }
  return changed;
}

/** In reading order, and each once for each of its owners. */
export function inOrder(mentions: readonly Mention[]): Mention[] {
  const unique = new Map(mentions.map((one) => [`${one.file} ${one.start} ${one.owner}`, one]));
  return [...unique.values()].sort((a, b) =>
    a.file === b.file ? a.start - b.start : a.file < b.file ? -1 : 1,
  );
}

function collect(run: (search: Search) => unknown, mayBeIn: Search['mayBeIn']): Mention[] {
  const found: Mention[] = [];
  run({ mayBeIn, visit: (mention) => void found.push(mention), doubt() {} });
  return found;
}

/** Where any of these names is given, and where it is used. */
export function mentionsOf(project: Searched, ...names: Name[]): Mention[] {
  const tests = names.map(mayHold);
  const keys = new Set(
    names.map((name) => asDeclared(project.catalog, name)).map(({ to, id }) => `${to}.${id}`),
  );
  const found = collect(
    (search) => searchProject(project, search),
    (text) => names.length > MOST_SIEVED || tests.some((test) => test(text)),
  );
  const all = [...found, ...mappedMentions(project.catalog, found)];
  return inOrder(all.filter(({ to, id }) => keys.has(`${to}.${id}`)));
}

/** The uses that deleting a definition or a file would leave pointing at nothing. */
export function usesLeftBy(project: Searched, name: Name): Mention[] {
  const isFile = name.to === 'files';
  const within = project.catalog.definitions.filter(({ file }) => isFile && file === name.id);
  const names = [name, ...within.map(({ kind, id }) => ({ to: kind, id }))];
  return mentionsOf(project, ...names).filter(
    ({ file, owner, isDeclaration }) =>
      !isDeclaration && (isFile ? file !== name.id : owner !== `${name.to}.${name.id}`),
  );
}

/** The name that is written at an offset of a YAML file, if any. */
export function mentionAt(
  format: Format,
  file: string,
  text: string,
  offset: number,
): Mention | undefined {
  const line = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  return collect(
    (search) => searchFile(format, file, text, search),
    (passage) => passage.includes(line),
  ).find(({ start, end }) => start <= offset && offset <= end);
}
