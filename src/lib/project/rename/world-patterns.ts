// A Tiled world may find the maps in its own folder by their names, which also say where they lie.
import type { Replacement } from '../../model/names';
import { placeByPattern, relativePath } from '../../tiled';
import { entryOf, type JsonNode } from '../../tiled/syntax/json';

/** Lists each map that the world's patterns would no longer find after `moves`, where it lay. */
export function keepingMatches(
  world: JsonNode,
  path: string,
  paths: readonly string[],
  moves: ReadonlyMap<string, string>,
): Replacement[] {
  const destination = moves.get(path) ?? path;
  const lost = paths.flatMap((before) => {
    const after = moves.get(before) ?? before;
    const place = (after !== before || destination !== path) && placeByPattern(world, path, before);
    if (!place || placeByPattern(world, destination, after)) return [];
    return JSON.stringify({ fileName: relativePath(destination, after), ...place });
  });
  if (lost.length === 0) return [];
  const maps = entryOf(world, 'maps')?.node;
  const { offset, entries } = maps ?? world;
  const added = maps ? lost.join(', ') : `"maps": [${lost.join(', ')}]`;
  return [[offset + 1, offset + 1, entries[0] ? `${entries[0].gap}${added},` : added]];
}
