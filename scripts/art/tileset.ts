// The sheet's description in Tiled's tileset format.
import {
  FLAME_FRAMES,
  FLAME_MS,
  SHEET_COLUMNS,
  TILE_SIZE,
  TILES,
  WALL_SHAPES,
} from '../../src/lib/render/dungeon-tiles';

const range = (count: number): number[] => [...Array(count).keys()];
const bits = (mask: number, count: number): number[] => range(count).map((i) => (mask >> i) & 1);

/** The first tile of each run that belongs on one of a new map's layers. */
const LAYERS: [number, string][] = [
  [TILES.floor, 'Floor'],
  [TILES.litter, 'Props'],
  [TILES.wall, 'Walls'],
  [TILES.water, 'Cover'],
  [TILES.brazier, 'Props'],
  [TILES.planks, 'Floor'],
  [TILES.grate, 'Props'],
  [TILES.lava, 'Cover'],
  [TILES.rocket, 'Props'],
];

function animation(id: number): string[] {
  const isFlame = id === TILES.torch || id === TILES.brazier;
  if (!isFlame && (id <= TILES.water || id >= TILES.ripple)) return [];
  const frames = isFlame ? range(FLAME_FRAMES) : [0, TILES.ripple - TILES.water];
  return [
    '  <animation>',
    ...frames.map((i) => `   <frame tileid="${id + i}" duration="${isFlame ? FLAME_MS : 640}"/>`),
    '  </animation>',
  ];
}

function tile(id: number): string[] {
  const isSolid =
    (id >= TILES.wall && id <= TILES.pillar) || (id >= TILES.brazier && id <= TILES.shelf);
  const [, layer] = LAYERS.findLast(([first]) => first <= id)!;
  return [
    ` <tile id="${id}"${isSolid ? ' type="wall"' : ''}>`,
    '  <properties>',
    `   <property name="layer" value="${layer}"/>`,
    '  </properties>',
    ...animation(id),
    ' </tile>',
  ];
}

export function wangSet(name: string, type: keyof typeof WANG_IDS, color: string, first: number) {
  // The tile that joins nothing cannot be listed, so it is given as the terrain's own picture.
  const icon = type === 'corner' ? first + 15 : first;
  return [
    `  <wangset name="${name}" type="${type}" tile="${icon}">`,
    `   <wangcolor name="${name}" color="${color}" tile="${icon}" probability="1"/>`,
    ...WANG_IDS[type].flatMap((id, i) =>
      id.includes(1) ? `   <wangtile tileid="${first + i}" wangid="${id.join(',')}"/>` : [],
    ),
    '  </wangset>',
  ];
}

/** The Wang ids of each kind of set, in the order that its tiles are drawn. */
const WANG_IDS = {
  corner: range(16).map((mask) => bits(mask, 4).flatMap((bit) => [0, bit])),
  edge: range(16).map((mask) => bits(mask, 4).flatMap((bit) => [bit, 0])),
  mixed: WALL_SHAPES.map((shape) => bits(shape, 8)),
};

export function tilesetXml(count: number): string {
  const [width, height] = [SHEET_COLUMNS * TILE_SIZE, (count / SHEET_COLUMNS) * TILE_SIZE];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<tileset version="1.8" name="dungeon" tilewidth="${TILE_SIZE}" tileheight="${TILE_SIZE}" tilecount="${count}" columns="${SHEET_COLUMNS}">`,
    ` <image source="dungeon.png" width="${width}" height="${height}"/>`,
    ...range(count).flatMap(tile),
    ' <wangsets>',
    ...wangSet('Walls', 'mixed', '#8a8298', TILES.wall),
    ...wangSet('Water', 'corner', '#4b8ba0', TILES.water),
    ...wangSet('Moss', 'corner', '#557d4d', TILES.moss),
    ...wangSet('Carpet', 'edge', '#963444', TILES.carpet),
    ' </wangsets>',
    '</tileset>',
    '',
  ].join('\n');
}
