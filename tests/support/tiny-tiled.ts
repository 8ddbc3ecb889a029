// The smallest Tiled files that name one another.

export const tinyTileset = (picture, tiles = '') => `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="${picture}" width="64" height="32"/>${tiles}
</tileset>
`;

/** A corridor of four cells, with the start in the first and `objects` after it. */
export const tinyMap = (
  tileset,
  objects = '<object id="2" type="stairs" x="56" y="8"/>',
) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="${tileset}"/>
 <layer id="1" name="Floor" width="4" height="1"><data encoding="csv">1,1,1,1</data></layer>
 <objectgroup id="2" name="Things"><object id="1" type="start" x="8" y="8"/>${objects}</objectgroup>
</map>
`;
