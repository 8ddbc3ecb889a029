import { describe, expect, test } from 'vitest';
import { asepriteFile } from '../../../tests/support/aseprite';
import { LAYER_DEFINITIONS, ldtkLayer, ldtkLevel } from '../../../tests/support/ldtk';
import { ldtkProject, numberedPicture } from '../../../tests/support/ldtk';
import { decodePng } from '../pictures';
import { allLayers, effectiveObjects, findTile, FLIP_HORIZONTAL } from '../tiled';
import { FLIP_VERTICAL, readMap, resolveMap, withFlags } from '../tiled';
import { convertLdtk, LdtkError, ldtkNeeds, type ConvertedLdtk } from '.';

const { entities, collisions, art } = LAYER_DEFINITIONS;
const AREA = { x: 0, y: 0, width: 3, height: 2 };

function convert(text: string, others: Record<string, Uint8Array | undefined> = {}) {
  const source = { 'game/art/cave.png': numberedPicture(32, 16), ...others };
  const result: ConvertedLdtk = convertLdtk('game/quest.ldtk', text, (path) =>
    new Map(Object.entries(source)).get(path),
  );
  const read = (path: string) => result.files.get(path) as string;
  const open = (id: string) =>
    resolveMap(readMap(read(`maps/${id}.tmx`)), `maps/${id}.tmx`, { read });
  const tileLayers = (id: string) =>
    allLayers(open(id).map.layers).filter((one) => one.kind === 'tiles');
  const classes = (id: string) =>
    tileLayers(id).map(({ cells }) =>
      [...cells.copy(AREA)]
        .map((gid) => findTile(open(id).tilesets, gid)?.tile?.class ?? '.')
        .join(),
    );
  const pixels = (path: string) => decodePng(result.files.get(path) as Uint8Array)!;
  return { ...result, read, open, tileLayers, classes, pixels };
}

const withLayers = (layers: Record<string, unknown>[], defs?: Record<string, unknown>) =>
  convert(ldtkProject({ levels: [ldtkLevel('A', layers)] }, defs));

const tile = (x: number, y: number, id: number, more = {}) => ({
  px: [x, y],
  src: [id * 8, 0],
  ...more,
});

describe('IntGrid layers', () => {
  test('become tiles of their values, on a layer whose name makes nothing solid', () => {
    const result = withLayers([ldtkLayer(collisions, { intGridCsv: [1, 0, 2, 0, 0, 1] })]);
    expect(result.classes('A')).toEqual(['walls,.,water,.,.,walls']);
    const [layer] = result.tileLayers('A');
    expect([layer!.name, layer!.visible]).toEqual(['Collisions values', true]);
    expect(layer!.properties.get('intGrid')?.value).toBe(true);
  });

  test.each([
    ['Collisions', [null, null], ['Collisions 1', 'Collisions 2']],
    ['Collisions', ['dirt', 'ladder'], []],
    ['Ground', ['WallTop', 'wallpaper'], ['WallTop']],
    ['Ground', [null, 'Obstacles_low'], ['Obstacles_low']],
  ])('%s with the values %j has the walls %j', (identifier, names, walls) => {
    const intGridValues = names.map((name) => ({ identifier: name, color: '#000000' }));
    const layers = [{ ...collisions, identifier, intGridValues }];
    expect(withLayers([], { layers }).wallClasses).toEqual(walls);
  });

  test('keep every value where their cells are not the size of the walls', () => {
    const intGridValues = [{ value: 1, identifier: 'x', color: '#000000' }];
    const fine = { ...collisions, uid: 4, identifier: 'Fine', gridSize: 4, intGridValues };
    const coarse = { ...fine, uid: 5, identifier: 'Coarse', gridSize: 16 };
    const result = withLayers(
      [
        ldtkLayer(fine, {
          intGridCsv: Array.from({ length: 24 }, (_, at) => +(at === 0 || at === 7)),
        }),
        ldtkLayer(coarse, { __cWid: 2, intGridCsv: [0, 1] }),
      ],
      { layers: [collisions, fine, coarse] },
    );
    expect(result.classes('A')).toEqual(['.,.,x,.,.,x', 'x,.,.,.,.,.', 'x,.,.,.,.,.']);
    const offsets = result.tileLayers('A').map(({ offsetX, offsetY }) => [offsetX, offsetY]);
    expect(offsets).toEqual([
      [0, 0],
      [0, -4],
      [4, 0],
    ]);
  });
});

test('tiles keep their flips, their order in a pile, their opacity and their shifts', () => {
  const autoLayerTiles = [
    tile(0, 0, 0, { f: 1 }),
    tile(0, 0, 1, { a: 0.5 }),
    tile(0, 0, 2, { f: 2 }),
    tile(8, 8, 3),
    tile(17, 3, 1),
    tile(24, 0, 1),
  ];
  const result = withLayers([
    ldtkLayer(art, { autoLayerTiles, __opacity: 0.8, __pxTotalOffsetY: -2 }),
  ]);
  expect(result.open('A').map.layers).toMatchObject([{ name: 'Art', opacity: 0.8, offsetY: -2 }]);
  expect(
    result.tileLayers('A').map(({ cells, opacity }) => [opacity, ...cells.copy(AREA)]),
  ).toEqual([
    [1, withFlags(1, FLIP_HORIZONTAL), 0, 0, 0, 4, 0],
    [0.5, 2, 0, 0, 0, 0, 0],
    [1, withFlags(3, FLIP_VERTICAL), 0, 0, 0, 0, 0],
  ]);
  expect(effectiveObjects(result.open('A'))).toMatchObject([{ object: { gid: 2, x: 17, y: 11 } }]);
});

describe('entities', () => {
  const field = (__identifier: string, __type: string, __value: unknown) => ({
    __identifier,
    __type,
    __value,
  });
  const entity = (iid: string, given = {}) => ({
    ...{
      __identifier: 'Door',
      defUid: 7,
      iid,
      px: [12, 16],
      __pivot: [0.5, 1],
      width: 8,
      height: 16,
    },
    ...given,
  });
  const door = { uid: 7, identifier: 'Door', width: 8, height: 16 };
  const level = (name: string, ...entityInstances: object[]) =>
    ldtkLevel(name, [ldtkLayer(entities, { entityInstances })]);

  test('keep their boxes, fields and references', () => {
    const fieldInstances = [
      field('speed', 'Float', 2),
      field('kind', 'LocalEnum.Door', 'Iron'),
      field('loot', 'Array<LocalEnum.Door>', ['Iron', 'Oak']),
      field('tint', 'Color', '#FF8800'),
      field('patrol', 'Array<Point>', [{ cx: 1, cy: 0 }]),
      field('empty', 'String', null),
      field('opens', 'Array<EntityRef>', [
        { entityIid: 'near' },
        { entityIid: 'far' },
        { entityIid: 'gone' },
      ]),
    ];
    const levels = [
      level('A', entity('a', { fieldInstances }), entity('near')),
      level('B', entity('far')),
    ];
    const fieldDefs = [{ identifier: 'life', __type: 'Int', defaultOverride: { params: [3] } }];
    const enums = [{ identifier: 'Door', values: [{ id: 'Iron' }, { id: 'Oak' }] }];
    const result = convert(ldtkProject({ levels }, { entities: [{ ...door, fieldDefs }], enums }));

    const [first, near] = effectiveObjects(result.open('A'));
    expect(first).toMatchObject({ class: 'Door', x: 8, y: 0, width: 8, height: 16 });
    expect([...first!.properties].map(([name, { type, value }]) => [name, type, value])).toEqual([
      ['speed', 'float', 2],
      ['kind', 'string', 'Iron'],
      ['loot', 'string', 'Iron, Oak'],
      ['tint', 'color', '#ffff8800'],
      ['patrol', 'string', '[[1,0]]'],
      ['opens', 'object', near!.object.id],
      ['opens_2', 'string', 'Door_far'],
      ['opens_2Level', 'string', 'B'],
    ]);
    expect(effectiveObjects(result.open('B'))[0]!.name).toBe('Door_far');
    expect(result.notes).toEqual(['In A, the field "opens" refers to an entity that is gone.']);
    expect(JSON.parse(result.read('quest.tiled-project')).propertyTypes).toMatchObject([
      { name: first!.properties.get('kind')!.propertyType, values: ['', 'Iron', 'Oak'] },
      { name: 'Door', members: [{ name: 'life', type: 'int', value: 3 }] },
    ]);
  });

  test.each([
    ['Repeat', [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]],
    ['NineSlice', [0, 1, 2, 3, 4, 5, 2, 3, 4, 5, 2, 3, 4, 5, 6, 7]],
    ['FitInside', [-1, -1, -1, -1, -1, -1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7]],
  ])('fill their boxes with their tiles by %s', (tileRenderMode, rows) => {
    const __tile = { tilesetUid: 9, x: 8, y: 0, w: 8, h: 8 };
    const definition = { ...door, tileRenderMode, nineSliceBorders: [2, 2, 2, 2] };
    const result = convert(
      ldtkProject({ levels: [level('A', entity('a', { __tile }))] }, { entities: [definition] }),
    );
    const [object] = effectiveObjects(result.open('A'));
    expect(object).toMatchObject({ x: 8, y: 16, top: -16 });
    const { data } = result.pixels(`tilesets/${object!.tile!.tile!.image!.source}`);
    expect(rows.map((_, y) => (data[y * 32 + 3] ? data[y * 32 + 1] : -1))).toEqual(rows);
  });

  test('and IntGrid values are read as LDtk 0.6 wrote them', () => {
    const old = {
      __identifier: 'Door',
      defUid: 7,
      px: [8, 16],
      __tile: { tilesetUid: 9, srcRect: [8, 0, 8, 8] },
    };
    const layers = [
      ldtkLayer(entities, { entityInstances: [old] }),
      ldtkLayer(collisions, { intGrid: [{ coordId: 4, v: 0 }] }),
    ];
    const project = { jsonVersion: '0.6.2', levels: [ldtkLevel('A', layers)] };
    const result = convert(ldtkProject(project, { entities: [{ ...door, pivotY: 1 }] }));
    expect(result.classes('A')).toEqual(['.,.,.,.,walls,.']);
    expect(effectiveObjects(result.open('A'))).toMatchObject([
      { x: 8, y: 16, height: 16, tile: { id: 1 } },
    ]);
  });
});

test('a background is cropped and scaled', () => {
  const __bgPos = { topLeftPx: [0, 0], scale: [2, 2], cropRect: [10, 4, 12, 8] };
  const result = convert(
    ldtkProject({ levels: [ldtkLevel('A', [], { bgRelPath: 'art/cave.png', __bgPos })] }),
  );
  const [object] = effectiveObjects(result.open('A'));
  expect(object).toMatchObject({ x: 0, y: 16, width: 24, height: 16 });
  const { width, data } = result.pixels(`tilesets/${object!.tile!.tile!.image!.source}`);
  expect([width, data[0], data[1]]).toEqual([12, 10, 4]);
});

test('each world, and each depth of one, is a .world file', () => {
  const deep = ldtkLevel('Cellar', [], { worldX: 48, worldY: -16, worldDepth: -1 });
  const worlds = [
    { identifier: 'Town', worldLayout: 'Free', levels: [ldtkLevel('A'), deep] },
    {
      identifier: 'Tower',
      worldLayout: 'LinearVertical',
      levels: [ldtkLevel('A'), ldtkLevel('B')],
    },
  ];
  const result = convert(ldtkProject({ worlds }));
  expect(result.levels.map(({ id }) => id)).toEqual(['A', 'Cellar', 'Tower_A', 'B']);
  expect(result.worlds.map((path) => [path, ...JSON.parse(result.read(path)).maps])).toMatchObject([
    ['Town_depth_-1.world', { fileName: 'maps/Cellar.tmx', x: 48, y: -16 }],
    ['Town.world', { fileName: 'maps/A.tmx' }],
    ['Tower.world', { x: 0, y: 0 }, { x: 0, y: 16 }],
  ]);
});

describe('other files', () => {
  const separate = ldtkProject({
    levels: [
      ldtkLevel('A', [], {
        layerInstances: null,
        externalRelPath: 'quest/A.ldtkl',
        bgRelPath: '../../sky.png',
      }),
    ],
  });
  const level = Buffer.from(
    JSON.stringify(ldtkLevel('A', [ldtkLayer(collisions, { intGridCsv: [1, 0, 0, 0, 0, 0] })])),
  );

  test('are listed and read, and a missing picture is only a note', () => {
    expect(ldtkNeeds('game/quest.ldtk', separate)).toEqual([
      'game/quest/A.ldtkl',
      'game/art/cave.png',
      '../sky.png',
    ]);
    const result = convert(separate, { 'game/quest/A.ldtkl': level });
    expect(result.classes('A')).toEqual(['walls,.,.,.,.,.']);
    expect(result.notes).toEqual([
      'The picture "../sky.png" is missing. Add it as "tilesets/sky.png".',
    ]);
    expect(convert(separate, { 'game/quest/A.ldtkl': level }).files).toEqual(result.files);
  });

  test("include Aseprite's, which become PNG", () => {
    const tilesets = [
      { uid: 9, identifier: 'T', relPath: 'a.aseprite', pxWid: 1, pxHei: 1, tileGridSize: 1 },
    ];
    const atlas = asepriteFile({
      width: 1,
      height: 1,
      frames: [{ cels: [{ pixels: [1, 2, 3, 255] }] }],
    });
    const result = convert(ldtkProject({ levels: [ldtkLevel('A')] }, { tilesets }), {
      'game/a.aseprite': atlas,
    });
    expect([...result.pixels('tilesets/a.png').data]).toEqual([1, 2, 3, 255]);
  });

  const withLayer = (given: Record<string, unknown>) =>
    ldtkProject({ levels: [ldtkLevel('A', [ldtkLayer(collisions, given)])] });

  test.each([
    [separate, 'quest.ldtk, level A: Its file "quest/A.ldtkl" is missing.'],
    ['{\n"jsonVersion": "1', 'quest.ldtk, line 2: The file ends too soon.'],
    ['', 'quest.ldtk: This file is empty.'],
    ['[]', 'This is not an LDtk project'],
    [level.toString(), 'This is one level of a project.'],
    [ldtkProject({}), 'This project has no levels.'],
    [ldtkProject({ jsonVersion: '0.2.1' }), 'older than 0.4'],
    [
      withLayer({ __gridSize: 'big' }),
      'levels[0].layerInstances[0].__gridSize: Expected number, not "big".',
    ],
    [
      withLayer({ intGridCsv: [1] }),
      'level A, layer Collisions: It is 3 by 2 cells, but has 1 values.',
    ],
    [
      withLayer({ gridTiles: [tile(0, 0, 0), { px: [0, 0] }] }),
      'gridTiles[1].src: This is missing.',
    ],
    [withLayer({ layerDefUid: 99 }), 'defines no layer with the uid 99'],
  ])('bad input %# is refused with its place and cause', (text, message) => {
    expect(() => convert(text)).toThrow(message);
    expect(() => convert(text)).toThrow(LdtkError);
  });
});
