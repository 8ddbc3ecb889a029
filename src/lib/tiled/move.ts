import { isAbsolute, relativePath, resolvePath } from './file-paths';
import type { Property, TiledMap } from './model';
import { changeEach, rewriteMap } from './rewrite';

/** The map as it must be written at `to`, to name the same files as it did at `from`. */
export function moveMap(map: TiledMap, from: string, to: string): TiledMap {
  if (resolvePath(from, '.') === resolvePath(to, '.')) return map;
  const path = (old: string): string =>
    old === '' || isAbsolute(old) ? old : relativePath(to, resolvePath(from, old));
  const property = (old: Property): Property => {
    if (old.type === 'file') return { ...old, value: path(old.value) };
    if (old.type === 'class') return { ...old, value: changeEach(old.value, property) };
    return old.type === 'list' ? { ...old, value: old.value.map(property) } : old;
  };
  return rewriteMap(map, { path, property });
}
