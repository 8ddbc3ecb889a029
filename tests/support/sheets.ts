// Tilesets with pictures of any size.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

export const blankPicture = (width, height) =>
  new Uint8Array(PNG.sync.write(new PNG({ width, height })));

/** The built-in sheet, with this many more tiles at its right and below it. */
export function grownSheet(columns, rows) {
  const sheet = PNG.sync.read(readFileSync('content/blank/tilesets/dungeon.png'));
  const grown = new PNG({ width: sheet.width + 16 * columns, height: sheet.height + 16 * rows });
  PNG.bitblt(sheet, grown, 0, 0, sheet.width, sheet.height, 0, 0);
  return new Uint8Array(PNG.sync.write(grown));
}

/** `tilesets/stone.tsx` and its picture: 2 by 2 tiles, of which the last is a wall. */
export const stoneTileset = (size = 16) => ({
  'tilesets/stone.png': blankPicture(2 * size, 2 * size),
  'tilesets/stone.tsx': `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="stone" tilewidth="${size}" tileheight="${size}" tilecount="4" columns="2">
 <image source="stone.png" width="${2 * size}" height="${2 * size}"/>
 <tile id="3" type="wall"/>
</tileset>
`,
});
