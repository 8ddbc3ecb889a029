// Where LDtk's levels lie, as Tiled's .world files.
import type { Conversion, NamedLevel } from './conversion';
import type { World } from './read';

/** Levels at different depths overlap, so each depth is a world of its own. Gives the files' paths. */
export function writeWorld(
  { output, cellSize }: Conversion,
  { identifier, worldLayout }: World,
  levels: readonly NamedLevel[],
): string[] {
  const depths = [...new Set(levels.map(({ level }) => level.worldDepth))].sort((a, b) => a - b);
  return depths.map((depth) => {
    const next = { x: 0, y: 0 };
    const maps = levels
      .filter(({ level }) => level.worldDepth === depth)
      .map(({ map: fileName, level }) => {
        const { worldX: x, worldY: y, pxWid, pxHei } = level;
        if (!worldLayout.startsWith('Linear'))
          return { fileName, x, y, width: pxWid, height: pxHei };
        // A row or column of levels has no positions. They are laid end to end, in whole cells.
        const whole = (length: number): number => Math.ceil(length / cellSize) * cellSize;
        const placed = { fileName, ...next, width: whole(pxWid), height: whole(pxHei) };
        if (worldLayout === 'LinearVertical') next.y += placed.height;
        else next.x += placed.width;
        return placed;
      });
    const isPlain = depth === 0 || depths.length === 1;
    const path = output.claim('', isPlain ? identifier : `${identifier}_depth_${depth}`, '.world');
    const world = { maps, onlyShowAdjacentMaps: false, type: 'world' };
    output.files.set(path, `${JSON.stringify(world, null, 4)}\n`);
    return path;
  });
}
