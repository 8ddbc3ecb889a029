// A Tiled world may find the maps in its own folder by their names, which also say where they lie.
import type { Replacement } from '../../model/names';
import { relativePath } from '../../tiled';
import { entryOf, type JsonNode } from '../../tiled/syntax/json';
import { baseName } from '../documents';

const folderOf = (path: string): string => path.slice(0, -baseName(path).length);

function capturesOf(pattern: JsonNode, name: string): string[] {
  try {
    return new RegExp(String(entryOf(pattern, 'regexp')?.node.value)).exec(name)?.slice(1) ?? [];
  } catch {
    // Tiled knows some syntax that JavaScript does not.
    return [];
  }
}

/** Where the patterns of the world at `path` put a map, if any of them finds it. */
function placeIn(world: JsonNode, path: string, map: string) {
  if (folderOf(map) !== folderOf(path)) return undefined;
  for (const { node } of entryOf(world, 'patterns')?.node.entries ?? []) {
    const [column, row] = capturesOf(node, baseName(map)).map((digits) => Number(digits) || 0);
    if (column === undefined || row === undefined) continue;
    const number = (key: string, usual: number): number =>
      Number(entryOf(node, key)?.node.value ?? usual);
    const stepX = number('multiplierX', 1);
    const stepY = number('multiplierY', 1);
    return {
      x: column * stepX + number('offsetX', 0),
      y: row * stepY + number('offsetY', 0),
      width: number('mapWidth', Math.abs(stepX)),
      height: number('mapHeight', Math.abs(stepY)),
    };
  }
  return undefined;
}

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
    const place = (after !== before || destination !== path) && placeIn(world, path, before);
    if (!place || placeIn(world, destination, after)) return [];
    return JSON.stringify({ fileName: relativePath(destination, after), ...place });
  });
  if (lost.length === 0) return [];
  const maps = entryOf(world, 'maps')?.node;
  const { offset, entries } = maps ?? world;
  const added = maps ? lost.join(', ') : `"maps": [${lost.join(', ')}]`;
  return [[offset + 1, offset + 1, entries[0] ? `${entries[0].gap}${added},` : added]];
}
