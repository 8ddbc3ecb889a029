// An LDtk project's text, and that of its separate levels, as checked data.
import { strFromU8 } from 'fflate';
import { checked, parsedJson } from '../pictures';
import { resolvePath } from '../tiled';
import { LdtkError } from './error';
import { LEVEL, PROJECT, type Level, type Project } from './format';

export type ReadFile = (path: string) => Uint8Array | undefined;

export interface World {
  readonly identifier: string;
  readonly worldLayout: string;
  readonly levels: readonly Level[];
}

const refusing = (path: string) => (place: string, cause: string) =>
  new LdtkError(path, place, cause);

export const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1)!;

export const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, '');

export function readProject(path: string, text: string): Project {
  const data = parsedJson(text, refusing(path));
  const { jsonVersion, layerInstances } = Object(data) as Record<string, unknown>;
  if (layerInstances)
    throw new LdtkError(path, '', 'This is one level of a project. Import its .ldtk file.');
  if (jsonVersion === undefined)
    throw new LdtkError(path, '', 'This is not an LDtk project: it has no "jsonVersion".');
  // Those versions wrote tiles and entities with no places in pixels.
  if (/^(\d+$|0\.[0-3]\b)/.test(String(jsonVersion))) {
    const cause = `Version ${jsonVersion} is older than 0.4. Save it again in a later LDtk.`;
    throw new LdtkError(path, 'jsonVersion', cause);
  }
  return checked(PROJECT, data, refusing(path));
}

/** A project with one world lists its levels by themselves, and that world is named as the file. */
export const worldsOf = (path: string, project: Project): World[] =>
  project.worlds.length > 0 ? project.worlds : [{ ...project, identifier: stemOf(path) }];

const levelFileOf = (path: string, level: Level): string | undefined =>
  level.externalRelPath && !level.layerInstances
    ? resolvePath(path, level.externalRelPath)
    : undefined;

/** With its layers, which may be in a file of their own. */
export function wholeLevel(path: string, level: Level, read: ReadFile): Level {
  const file = levelFileOf(path, level);
  if (!file) return level;
  const bytes = read(file);
  if (!bytes) {
    const cause = `Its file "${level.externalRelPath}" is missing. Import the whole folder, and not the .ldtk file alone.`;
    throw new LdtkError(path, `level ${level.identifier}`, cause);
  }
  const own = checked(LEVEL, parsedJson(strFromU8(bytes), refusing(file)), refusing(file));
  return { ...level, layerInstances: own.layerInstances, fieldInstances: own.fieldInstances };
}

/** The other files that a project needs: its separate levels and its pictures. */
export function ldtkNeeds(path: string, text: string): string[] {
  const project = readProject(path, text);
  const levels = worldsOf(path, project).flatMap((world) => world.levels);
  const pictures = [
    ...project.defs.tilesets.map(({ relPath }) => relPath),
    ...levels.map(({ bgRelPath }) => bgRelPath),
  ];
  return [
    ...new Set([
      ...levels.flatMap((level) => levelFileOf(path, level) ?? []),
      ...pictures.flatMap((picture) => (picture ? resolvePath(path, picture) : [])),
    ]),
  ];
}
