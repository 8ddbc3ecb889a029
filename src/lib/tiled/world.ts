// A .world file says where maps lie: in a list, or by patterns that find them by their names.
import type { Rectangle } from './cells';
import { resolvePath } from './file-paths';
import type { Point } from './model';
import { Fault, shown } from './syntax/fault';
import { entryOf, parseJson, type JsonNode } from './syntax/json';

export const isWorld = (path: string): boolean => /\.world$/i.test(path);

export const isTiledProject = (path: string): boolean => /\.tiled-project$/i.test(path);

const listAt = (node: JsonNode, key: string): JsonNode[] =>
  entryOf(node, key)?.node.entries.map((entry) => entry.node) ?? [];

const numberAt = (node: JsonNode, key: string, usual = 0): number =>
  Number(entryOf(node, key)?.node.value ?? usual);

const NUMBERS = /^([xy]|(multiplier|offset)[XY]|map(Width|Height))$/;

/** @throws Fault */
export function parseWorld(text: string): JsonNode {
  const world = parseJson(text);
  for (const { entries } of [...listAt(world, 'maps'), ...listAt(world, 'patterns')])
    for (const { key, node } of entries)
      if (NUMBERS.test(key) && (node.kind !== 'scalar' || Number.isNaN(Number(node.value ?? 0))))
        throw new Fault(
          `"${key}" must be a number, not ${shown(node.value ?? node.raw)}.`,
          node.offset,
        );
  return world;
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function capturesOf(pattern: JsonNode, name: string): string[] {
  try {
    return new RegExp(String(entryOf(pattern, 'regexp')?.node.value)).exec(name)?.slice(1) ?? [];
  } catch {
    // Tiled knows some syntax that JavaScript does not.
    return [];
  }
}

/** Where the patterns of the world at `path` put a map, if any of them finds it. */
export function placeByPattern(world: JsonNode, path: string, map: string): Rectangle | undefined {
  if (folderOf(map) !== folderOf(path)) return undefined;
  for (const pattern of listAt(world, 'patterns')) {
    const name = map.slice(folderOf(map).length);
    const [column, row] = capturesOf(pattern, name).map((digits) => Number(digits) || 0);
    if (column === undefined || row === undefined) continue;
    const stepX = numberAt(pattern, 'multiplierX', 1);
    const stepY = numberAt(pattern, 'multiplierY', 1);
    return {
      x: column * stepX + numberAt(pattern, 'offsetX'),
      y: row * stepY + numberAt(pattern, 'offsetY'),
      width: numberAt(pattern, 'mapWidth', Math.abs(stepX)),
      height: numberAt(pattern, 'mapHeight', Math.abs(stepY)),
    };
  }
  return undefined;
}

/** By path, the pixel at which each map lies: all that it lists, and those of `paths` that it finds. */
export function placesInWorld(
  world: JsonNode,
  path: string,
  paths: Iterable<string>,
): Map<string, Point> {
  const places = new Map<string, Point>();
  for (const map of listAt(world, 'maps')) {
    const file = resolvePath(path, String(entryOf(map, 'fileName')?.node.value ?? ''));
    places.set(file.normalize('NFC'), { x: numberAt(map, 'x'), y: numberAt(map, 'y') });
  }
  for (const map of paths) {
    const place = !places.has(map) && placeByPattern(world, path, map);
    if (place) places.set(map, { x: place.x, y: place.y });
  }
  return places;
}
