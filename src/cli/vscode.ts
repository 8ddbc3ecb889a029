// The settings with which VS Code's YAML extension checks and completes a project's files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../lib/content/encoding';
import { isMap, type DataMap } from '../lib/model/data';
import { KINDS } from '../lib/model/fields';
import { unlessGone } from './disk/inside';
import { packagePath, writeFile } from './folder';

const SETTINGS = '.vscode/settings.json';
const EXTENSIONS = '.vscode/extensions.json';

/** Copied into the project, so that it works for whoever clones it, with no network. */
const schemaPath = (name: string): string => `.vscode/schemas/${name}.schema.json`;

const GLOBS = {
  game: ['game.yaml', 'game.yml'],
  ...Object.fromEntries(KINDS.map((kind) => [kind, [`${kind}/**/*.yaml`, `${kind}/**/*.yml`]])),
};

const OURS: Record<string, DataMap> = {
  [SETTINGS]: {
    'yaml.schemas': Object.fromEntries(
      Object.entries(GLOBS).map(([name, globs]) => [`./${schemaPath(name)}`, globs]),
    ),
    // Else a Tiled tileset passes for TypeScript.
    'files.associations': { '**/tilesets/**/*.tsx': 'xml', '*.tmx': 'xml', '*.tmj': 'json' },
  },
  [EXTENSIONS]: { recommendations: ['redhat.vscode-yaml'] },
};

function merged(theirs: DataMap, ours: DataMap): DataMap {
  const entries = Object.entries(ours).map(([key, value]) => {
    const old = theirs[key];
    if (Array.isArray(old) && Array.isArray(value)) return [key, [...new Set([...old, ...value])]];
    return [key, isMap(old) && isMap(value) ? { ...value, ...old } : value];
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
  for (const name of Object.keys(GLOBS)) {
    const schema = readFileSync(packagePath(`schemas/${name}.schema.json`), 'utf8');
    writeFile(join(folder, schemaPath(name)), `${JSON.stringify(JSON.parse(schema))}\n`);
  }
  const left: Record<string, DataMap> = {};
  for (const [path, ours] of Object.entries(OURS)) {
    const theirs = readSettings(join(folder, path));
    if (theirs) writeFile(join(folder, path), `${JSON.stringify(merged(theirs, ours), null, 2)}\n`);
    else left[path] = ours;
  }
  return left;
}

export const adviceOn = (left: Record<string, DataMap>): string[] =>
  Object.entries(left).map(
    ([path, ours]) =>
      `${path} is not plain JSON, so it was left alone. Add this to it:\n${JSON.stringify(ours, null, 2)}`,
  );
