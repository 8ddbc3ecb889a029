import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  csvLayer,
  everyWay,
  gidsOf,
  meaning,
  object,
  objectLayer,
  PLAIN,
  resolved,
  tmj,
  tmx,
  tsx,
} from '../../../tests/support/tiled';
import * as Tiled from '.';

const { readMap, readTileset, writeMap, writeTileset } = Tiled;
const bothWays = (text) =>
  ['xml', 'json'].map((format) => readTileset(writeTileset(readTileset(text), format)));

describe('tile numbers', () => {
  test('flags survive, and never make a gid negative', () => {
    const gids = [0x80000001, 0x40000002, 0x10000001, 0xf0000002];
    for (const map of everyWay(tmx(PLAIN + csvLayer(gids))))
      expect(gidsOf(map.layers[0])).toEqual(gids);
    expect(gids.map(Tiled.withoutFlags)).toEqual([1, 2, 1, 2]);
    expect(Tiled.withFlags(0x40000007, Tiled.FLIP_HORIZONTAL)).toBe(0x80000007);
  });

  test('a flipped tile object finds its tile', () => {
    const [found] = Tiled.effectiveObjects(
      resolved(tmx(PLAIN + objectLayer(object({ gid: 0x80000002 })))),
    );
    expect([found.class, found.tile.id, Tiled.flagsOf(found.tile.gid)]).toEqual([
      'wall',
      1,
      0x80000000,
    ]);
  });

  test('the diagonal flip and the hexagonal turn stay apart from each other and the mirrors', () => {
    const { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, TURN_HEXAGONAL } = Tiled;
    const text = tmx(PLAIN + csvLayer('536870913,268435457,2147483649,1073741825'), {
      orientation: 'hexagonal',
    });
    for (const map of everyWay(text)) {
      expect(gidsOf(map.layers[0]).map(Tiled.flagsOf)).toEqual([
        FLIP_DIAGONAL,
        TURN_HEXAGONAL,
        FLIP_HORIZONTAL,
        FLIP_VERTICAL,
      ]);
    }
  });

  test('a gid belongs to the last tileset that starts at or below it, whatever its tile count', () => {
    const { tilesets } = resolved(
      tmx(
        tsx('', { firstgid: 10, name: 'b', tilecount: 1 }) +
          tsx('', { firstgid: 1, name: 'a', tilecount: 2 }),
      ),
    );
    const found = [0, 9, 10, 500].map((gid) => Tiled.findTile(tilesets, gid));
    expect(found.map((one) => one && `${one.from.tileset.name}${one.id}`)).toEqual([
      undefined,
      'a8',
      'b0',
      'b490',
    ]);
  });

  test('two maps may share one tileset from different first gids', () => {
    const tileset = readTileset(tsx('<tile id="1" type="wall"/>'));
    const source = { tileset: () => tileset, template: () => undefined };
    const [a, b] = [1, 50].map((first) =>
      Tiled.resolveMap(
        readMap(tmx(`<tileset firstgid="${first}" source="s.tsx"/>`)),
        'm.tmx',
        source,
      ),
    );
    expect([
      Tiled.findTile(a.tilesets, 2).tile.class,
      Tiled.findTile(b.tilesets, 51).tile.class,
    ]).toEqual(['wall', 'wall']);
  });
});

describe('tilesets', () => {
  test('an image collection has holes, any order, and tiles cut from their pictures', () => {
    const tiles =
      '<tile id="9" x="4" y="2" width="8" height="6"><image source="a.png" width="64" height="64"/></tile><tile id="2"><image source="b.png" width="20" height="40"/></tile>';
    for (const tileset of bothWays(tsx(tiles, { tilecount: 2 }))) {
      expect(Tiled.gidSpan(tileset)).toBe(10);
      expect(Tiled.tileRectangle(tileset, 9)).toEqual({ x: 4, y: 2, width: 8, height: 6 });
      expect(Tiled.tileRectangle(tileset, 2)).toEqual({ x: 0, y: 0, width: 20, height: 40 });
    }
  });

  test("a sheet's columns come from its picture, with the margin counted once", () => {
    const tileset = readTileset(
      tsx('<image source="a.png" width="55" height="37"/>', {
        margin: 3,
        spacing: 2,
        columns: 99,
        tilecount: 1,
      }),
    );
    expect(Tiled.sheetGrid(tileset)).toEqual({ columns: 3, tileCount: 6 });
    expect(Tiled.tileRectangle(tileset, 4)).toMatchObject({ x: 21, y: 21 });
    expect(Tiled.sheetGrid(tileset, { width: 19, height: 19 })).toEqual({
      columns: 1,
      tileCount: 1,
    });
  });

  test('animation frames and Wang tiles keep their local ids', () => {
    const body =
      '<tile id="0"><animation><frame tileid="3" duration="90"/></animation></tile><wangsets><wangset name="w" type="corner" tile="-1"><wangcolor name="c" color="#ff0000" tile="-1" probability="0.5"/><wangtile tileid="3" wangid="0,1,0,1,0,0,0,1"/></wangset></wangsets>';
    for (const map of everyWay(tmx(tsx(body, { firstgid: 40 })))) {
      const { tiles, wangSets } = map.tilesets[0].tileset;
      expect(tiles.get(0).animation).toMatchObject([{ tileId: 3, duration: 90 }]);
      expect(wangSets).toMatchObject([
        {
          type: 'corner',
          colors: [{ probability: 0.5 }],
          tiles: [{ tileId: 3, wangId: [0, 1, 0, 1, 0, 0, 0, 1] }],
        },
      ]);
    }
  });

  test('old hexadecimal Wang ids and terrains are read', () => {
    const body =
      '<terraintypes><terrain name="sand" tile="1"/></terraintypes><tile id="1" terrain="0,,0,"/><wangsets><wangset name="w"><wangcornercolor name="c"/><wangedgecolor name="e"/><wangtile tileid="0" wangid="0x11"/></wangset></wangsets>';
    for (const tileset of bothWays(tsx(body))) {
      expect(tileset.wangSets[0].tiles[0].wangId).toEqual([2, 1, 0, 0, 0, 0, 0, 0]);
      expect([tileset.terrains[0].name, tileset.tiles.get(1).terrain]).toEqual([
        'sand',
        [0, -1, 0, -1],
      ]);
    }
  });

  test('an embedded picture is a data URL, and is embedded again', () => {
    const image =
      '<image format="png" width="16" height="16"><data encoding="base64">\n  AAEC\n </data></image>';
    for (const tileset of bothWays(tsx(image))) {
      expect(tileset.image.source).toBe('data:image/png;base64,AAEC');
      expect(writeTileset(tileset, 'xml')).toContain('<data encoding="base64">AAEC</data>');
    }
  });
});

describe('layer data', () => {
  const bytes = Buffer.from([1, 0, 0, 0, 0, 0, 0, 0, 2, 1, 0, 0, 2, 0, 0, 128]);
  const gids = [1, 0, 258, 0x80000002];
  const base64 = (packed, compression) =>
    `<data encoding="base64"${compression ? ` compression="${compression}"` : ''}>\n   ${packed.toString('base64')}\n  </data>`;

  test.each([
    ['elements', '<data><tile gid="1"/><tile/><tile gid="258"/><tile gid="2147483650"/></data>'],
    ['csv', '<data encoding="csv">\n1, 0,\n258,2147483650,\n</data>'],
    ['base64', base64(bytes)],
    ['zlib', base64(deflateSync(bytes), 'zlib')],
    ['gzip', base64(gzipSync(bytes), 'gzip')],
    ['zstd', base64(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, 0x81, 0, 0, ...bytes]), 'zstd')],
  ])('%s is read, and kept through an edit', (encoding, data) => {
    const map = readMap(tmx(`${PLAIN}<layer>${data}</layer>`));
    expect(gidsOf(map.layers[0])).toEqual(gids);
    const layers = [
      { ...map.layers[0], cells: map.layers[0].cells.edit((cells) => cells.set(1, 0, 7)) },
    ];
    const [again] = readMap(writeMap({ ...map, layers }, 'xml')).layers;
    expect([again.encoding, gidsOf(again)]).toEqual([encoding, gids.with(1, 7)]);
  });

  test('JSON may leave out the encoding, or give an empty compression', () => {
    const layers = [
      { type: 'tilelayer', data: gids },
      { type: 'tilelayer', encoding: 'base64', compression: '', data: bytes.toString('base64') },
    ];
    const tilesets = [{ firstgid: 1, source: 'a.tsx' }];
    expect(readMap(tmj({ layers, tilesets })).layers.map(gidsOf)).toEqual([gids, gids]);
  });

  test("an infinite map's chunks have any place and size, and bound it", () => {
    const chunks =
      '<chunk x="-17" y="-1" width="3" height="1">1,0,2</chunk><chunk x="40" y="5" width="1" height="1">2</chunk>';
    for (const map of everyWay(tmx(PLAIN + csvLayer(chunks) + csvLayer('\n'), { infinite: 1 }))) {
      expect([map.layers[0].cells.get(-17, -1), map.layers[0].cells.get(-15, -1)]).toEqual([1, 2]);
      expect(Tiled.mapBounds(map)).toEqual({ x: -17, y: -1, width: 58, height: 7 });
      expect(map.layers[1].cells.chunks()).toEqual([]);
    }
  });

  test('chunks are written at the size that the map asks for', () => {
    const settings = '<editorsettings><chunksize width="4" height="2"/></editorsettings>';
    const text = tmx(
      settings + PLAIN + csvLayer('<chunk x="-1" y="-1" width="1" height="1">1</chunk>'),
      { infinite: 1 },
    );
    expect(writeMap(readMap(text), 'xml')).toContain('<chunk x="-4" y="-2" width="4" height="2">');
  });

  test('layers keep their order, and groups pass their looks on', () => {
    const inner =
      '<imagelayer name="x" offsetx="1" opacity="0.5" parallaxx="2" tintcolor="#00ff00"/>';
    const group = `<group name="g" offsetx="4" opacity="0.5" parallaxx="3" visible="0" tintcolor="#ff0000">${inner}</group>`;
    for (const map of everyWay(
      tmx(objectLayer('', { name: 'x' }) + group + csvLayer('0,0,0,0') + objectLayer('')),
    )) {
      const placed = Tiled.placeLayers(map.layers);
      expect(placed.map(({ layer }) => layer.kind)).toEqual([
        'objects',
        'group',
        'image',
        'tiles',
        'objects',
      ]);
      expect(placed[2]).toMatchObject({
        offsetX: 5,
        opacity: 0.25,
        parallaxX: 6,
        visible: false,
        tintColors: ['#ff0000', '#00ff00'],
      });
      expect(placed[2].layer.image).toBeUndefined();
    }
  });

  test("an image layer's offset is not mistaken for its old x and y, nor lost", () => {
    const layers = [{ type: 'imagelayer', offsety: 5 }];
    expect(writeMap(readMap(tmj({ layers })), 'xml')).toContain('offsetx="0"');
    for (const map of everyWay(tmx('<imagelayer x="3" y="4"/>')))
      expect(meaning(map.layers[0])).toMatchObject({ offsetX: 3, offsetY: 4 });
  });
});
