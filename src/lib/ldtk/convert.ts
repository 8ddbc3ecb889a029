// A whole LDtk project as Tiled's files.
import type { OwnFields } from '../model/own-types';
import { writeMap } from '../tiled';
import type { Conversion, NamedLevel } from './conversion';
import { identify } from './entities';
import { LdtkError } from './error';
import { tiledProjectOf } from './fields';
import { cellSizeOf, intGridLayers, wallClassesOf } from './int-grid';
import { mapOf } from './level';
import { Output } from './output';
import { ownClassesOf } from './own-classes';
import { readProject, stemOf, wholeLevel, worldsOf, type ReadFile } from './read';
import { Tilesets } from './tilesets';
import { writeWorld } from './worlds';

export interface ConvertedLdtk {
  /** By path from the new project's root. The same input always gives the same files. */
  files: Map<string, string | Uint8Array>;
  /** In LDtk's order. An id is the level's identifier, with its world's before it if it is taken. */
  levels: { id: string; map: string }[];
  /** The paths of the .world files. */
  worlds: string[];
  notes: string[];
  /** The classes of the IntGrid tiles that are solid. */
  wallClasses: string[];
  /** The fields of each entity. */
  ownClasses: Record<string, OwnFields>;
}

/**
 * `read` gives the files that `ldtkNeeds` lists.
 * @throws LdtkError
 */
export function convertLdtk(path: string, text: string, read: ReadFile): ConvertedLdtk {
  const project = readProject(path, text);
  const output = new Output(path, read);
  const taken = new Set<string>();
  const worlds = worldsOf(path, project).map((world) => ({
    world,
    levels: world.levels.map((level): NamedLevel => {
      const { identifier } = level;
      const name = taken.has(identifier) ? `${world.identifier}_${identifier}` : identifier;
      taken.add(identifier);
      const map = output.claim('maps/', name, '.tmx');
      return { id: stemOf(map), map, level: wholeLevel(path, level, read) };
    }),
  }));
  const levels = worlds.flatMap((one) => one.levels);
  if (levels.length === 0) throw new LdtkError(path, '', 'This project has no levels.');

  const cellSize = cellSizeOf(project);
  const tilesets = new Tilesets(project, output, cellSize);
  const conversion: Conversion = { path, project, cellSize, output, tilesets, ...identify(levels) };
  for (const level of levels)
    output.files.set(level.map, writeMap(mapOf(conversion, level), 'xml'));
  tilesets.writePieces();
  output.files.set(output.claim('', stemOf(path), '.tiled-project'), tiledProjectOf(project));
  return {
    files: output.files,
    levels: levels.map(({ id, map }) => ({ id, map })),
    worlds: worlds.flatMap((one) => writeWorld(conversion, one.world, one.levels)),
    notes: [...output.notes],
    wallClasses: [...new Set(intGridLayers(project).flatMap(wallClassesOf))],
    ownClasses: ownClassesOf(project),
  };
}
