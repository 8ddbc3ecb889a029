// The settings with which VS Code's YAML extension checks and completes a project's files.
import { readFileSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText } from '../lib/content/encoding';
import { formatIn } from '../lib/content/types/file';
import { isMap, type DataMap } from '../lib/model/data';
import { kindsOf, type Format } from '../lib/model/format';
import { schemaDocuments } from '../lib/schema/documents';
import { locate, unlessGone } from '../node/disk/inside';
import { writeFile } from '../node/disk/write-file';
import { readFolder } from '../node/folder';

const SETTINGS = '.vscode/settings.json';
const EXTENSIONS = '.vscode/extensions.json';

/** Copied into the project, so that it works for whoever clones it, with no network. */
const schemaPath = (name: string): string => `.vscode/schemas/${name}.schema.json`;

const globsOf = (format: Format): Record<string, string[]> => ({
  game: ['game.yaml', 'game.yml'],
  types: ['types.yaml', 'types.yml'],
  ...Object.fromEntries(
    kindsOf(format).map((kind) => [kind, [`${kind}/**/*.yaml`, `${kind}/**/*.yml`]]),
  ),
});

/**
 * The extension matches a glob against the end of a file's whole path, even one that starts with a
 * slash. Only the project folder's own name can tie it to the project.
 */
const anchored = (root: string, glob: string): string =>
  `/${basename(root).replace(/[^\p{L}\p{N} ._-]/gu, '?')}/${glob}`;

const settingsFor = (root: string, format: Format): Record<string, DataMap> => ({
  [SETTINGS]: {
    'yaml.schemas': Object.fromEntries(
      Object.entries(globsOf(format)).map(([name, globs]) => [
        `./${schemaPath(name)}`,
        globs.map((glob) => anchored(root, glob)),
      ]),
    ),
    // Else a Tiled tileset passes for TypeScript.
    'files.associations': { '**/tilesets/**/*.tsx': 'xml', '*.tmx': 'xml', '*.tmj': 'json' },
  },
  [EXTENSIONS]: { recommendations: ['redhat.vscode-yaml'] },
});

function merged(theirs: DataMap, ours: DataMap): DataMap {
  const entries = Object.entries(ours).map(([key, value]) => {
    const old = theirs[key];
    if (Array.isArray(old) && Array.isArray(value)) return [key, [...new Set([...old, ...value])]];
    if (!isMap(old) || !isMap(value)) return [key, value];
    // The globs of our own schemas are renewed, as after the folder was renamed.
    return [key, key === 'yaml.schemas' ? { ...old, ...value } : { ...value, ...old }];
  });
  return { ...theirs, ...Object.fromEntries(entries) };
}

/** Nothing for a file with comments in it, which writing it anew would lose. */
function readSettings(path: string): DataMap | undefined {
  const text = unlessGone(() => decodeText(readFileSync(path)).text.trim());
  try {
    const settings: unknown = JSON.parse(text || '{}');
    return isMap(settings) ? settings : undefined;
  } catch {
    return undefined;
  }
}

/** Returns, by file, the settings that the user must add since the file could not be added to. */
export function setUpVsCode(folder: string): Record<string, DataMap> {
  const root = realpathSync(folder);
  const placeOf = (path: string): string => locate(root, path, { mayBeHidden: true });
  const format = formatIn(readFolder(folder));
  const schemas = schemaDocuments(format);
  const writes = Object.keys(globsOf(format)).map((name): [place: string, json: string] => [
    placeOf(schemaPath(name)),
    JSON.stringify(schemas[`${name}.schema.json`]),
  ]);
  const left: Record<string, DataMap> = {};
  for (const [path, ours] of Object.entries(settingsFor(root, format))) {
    const theirs = readSettings(placeOf(path));
    if (theirs) writes.push([placeOf(path), JSON.stringify(merged(theirs, ours), null, 2)]);
    else left[path] = ours;
  }
  for (const [place, json] of writes) writeFile(place, `${json}\n`);
  return left;
}

export const adviceOn = (left: Record<string, DataMap>): string[] =>
  Object.entries(left).map(
    ([path, ours]) =>
      `${path} is not plain JSON, so it was left alone. Add this to it:\n${JSON.stringify(ours, null, 2)}`,
  );
