import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { meaning } from '../../../tests/support/tiled';
import { positionsIn } from '../content/problem';
import * as Tiled from '.';
import { pack, unpack } from './codec/gids';

const { Cells, readMap, writeMap } = Tiled;

const TMX = `<?xml version="1.0" encoding="UTF-8"?>
<!-- before -->
<map version="1.10" orientation="orthogonal" future="a &amp; b" width="2" height="2" tilewidth="16" tileheight="16" nextlayerid="4" nextobjectid="2">
 <properties>
  <property name="later" type="vector" value="1,2" unit="m"/>
  <property name="speed" type="float" value="1.50"/>
 </properties>
 <tileset firstgid="1" source="a.tsx"/>
 <!-- between -->
 <layer id="1" name="Ground" width="2" height="2" opacity="1.0">
  <data encoding="csv">
1,2,
3,4
</data>
 </layer>
 <lighting mode="soft"><lamp/></lighting>
 <layer id="2" name="Packed" width="2" height="2">
  <data encoding="base64" compression="zlib">
   eAEBEADv/wAAAAAAAAAAAAAAAAAAAAAAEAAB
  </data>
 </layer>
 <objectgroup id="3" name="Things">
  <object id="1" class="start" x="1e1" y="8">
   <point/>
  </object>
 </objectgroup>
</map>
`;

const JSON_MAP = `{ "height":2,
 "future":{"a":[1, null]},
 "layers":[
        {
         "data":[1, 2,
            3, 4],
         "height":2,
         "id":1,
         "name":"Gro\\u00fcnd",
         "type":"tilelayer",
         "width":2
        }, 
        {
         "id":2,
         "objects":[],
         "type":"objectgroup"
        }],
 "tileheight":16,
 "tilesets":[{"firstgid":1, "source":"..\\/a.tsx"}],
 "tilewidth":16,
 "type":"map",
 "width":2
}`;

const reindented = (text, indent) => JSON.stringify(JSON.parse(text), null, indent);

describe.each([
  ['TMX', 'xml', TMX],
  ['TMX with CRLF', 'xml', TMX.replaceAll('\n', '\r\n')],
  [
    'TMX with tabs',
    'xml',
    TMX.replace(/^ +(?=<(?!\/data))/gm, (spaces) => '\t'.repeat(spaces.length)),
  ],
  ["Tiled's JSON", 'json', JSON_MAP],
  ['JSON with CRLF', 'json', JSON_MAP.replaceAll('\n', '\r\n')],
  ['indented JSON', 'json', reindented(JSON_MAP, 2)],
  ['JSON on one line', 'json', reindented(JSON_MAP, 0)],
])('%s', (_, format, text) => {
  test('is written back as it was, with all that is not understood', () => {
    expect(writeMap(readMap(text), format)).toBe(text);
  });

  test('changes only where it was painted', () => {
    const map = readMap(text);
    const layer = {
      ...map.layers[0],
      cells: map.layers[0].cells.edit((cells) => cells.set(0, 1, 77)),
    };
    const written = writeMap({ ...map, layers: map.layers.with(0, layer) }, format);
    expect(written).toBe(text.replace(/3(?=,\s*4)/, '77'));
  });
});

test('a thing can be found in the text that it was read from', () => {
  const map = readMap(TMX);
  const placeOf = (text, ...thing) => positionsIn(text)(Tiled.offsetOf(...thing));
  expect(placeOf(TMX, map.layers[2].objects[0])).toEqual({ line: 23, column: 3 });
  expect(placeOf(TMX, map.tilesets[0], 'source')).toEqual({ line: 8, column: 24 });
  expect(placeOf(JSON_MAP, readMap(JSON_MAP).layers[1])).toEqual({ line: 13, column: 9 });
});

test('a character that XML cannot hold does not spoil the file', () => {
  const map = { ...readMap(TMX), class: 'a\u0000b\ud800' };
  expect(readMap(writeMap(map, 'xml')).class).toBe('a\ufffdb\ufffd');
});

const text = fc.string({ unit: fc.constantFrom(...'a <>&"\'\n\r\t]ä😀'), maxLength: 6 });
const number = fc.double({ min: 0.001, max: 1e7, noNaN: true });
const gid = fc.constantFrom(0, 0, 1, 300, 0xe0000005);
const properties = fc
  .array(fc.tuple(text, fc.oneof(text, number, fc.integer(), fc.boolean()).map(Tiled.propertyOf)), {
    maxLength: 3,
  })
  .map((entries) => new Map(entries));
const points = fc.array(fc.record({ x: number, y: number }), { maxLength: 3 });
const shape = fc.oneof(
  fc.record({ kind: fc.constantFrom('ellipse', 'point', 'capsule') }),
  fc.record({ kind: fc.constantFrom('polygon', 'polyline'), points }),
);
const object = fc.record(
  {
    x: number,
    y: number,
    properties,
    template: fc.constant('t.tx'),
    name: text,
    width: number,
    visible: fc.boolean(),
    shape,
  },
  { requiredKeys: ['x', 'y', 'properties', 'template'] },
);
const base = { name: text, class: text, properties, visible: fc.boolean(), offsetY: number };
const area = { x: 0, y: 0, width: 3, height: 2 };
const { layer } = fc.letrec((tie) => ({
  layer: fc.oneof(
    { maxDepth: 2 },
    fc
      .record({
        ...base,
        encoding: fc.constantFrom('csv', 'base64', 'zlib', 'gzip', 'zstd'),
        cells: fc
          .array(gid, { minLength: 6, maxLength: 6 })
          .map((gids) => Cells.from(area, Uint32Array.from(gids))),
      })
      .map((given) => Tiled.createTileLayer({ ...given, ...area })),
    fc
      .record({ ...base, objects: fc.array(object, { maxLength: 2 }) })
      .map(Tiled.createObjectLayer),
    fc.record({ ...base, repeatX: fc.boolean() }).map(Tiled.createImageLayer),
    fc
      .record({ ...base, layers: fc.array(tie('layer'), { maxLength: 2 }) })
      .map(Tiled.createGroupLayer),
  ),
}));

const map = fc
  .record({ infinite: fc.boolean(), properties, layers: fc.array(layer, { maxLength: 3 }) })
  .map((given) => {
    let next = 1;
    const numbered = (one) => ({
      ...one,
      id: next++,
      ...(one.layers && { layers: one.layers.map(numbered) }),
      ...(one.objects && { objects: one.objects.map(numbered) }),
    });
    const layers = given.layers.map(numbered);
    const tilesets = [{ firstGid: 1, source: 'a.tsx' }];
    const ids = { nextLayerId: next, nextObjectId: next };
    return Tiled.createMap({
      ...given,
      ...ids,
      version: '1.10',
      width: 3,
      height: 2,
      tileWidth: 8,
      tileHeight: 8,
      tilesets,
      layers,
    });
  });

test('any map means the same after any series of formats, and saving it again changes nothing', () => {
  fc.assert(
    fc.property(
      map,
      fc.array(fc.constantFrom('xml', 'json'), { minLength: 1, maxLength: 3 }),
      (first, formats) => {
        formats.reduce((current, format) => {
          const written = writeMap(current, format);
          const read = readMap(written);
          expect(meaning(read)).toEqual(meaning(first));
          expect(writeMap(read, format)).toBe(written);
          return read;
        }, first);
      },
    ),
  );
});

test('zstd frames hold runs and noise of any length', () => {
  const run = fc.tuple(gid, fc.constantFrom(1, 2, 3, 4, 40_000));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 5 }), (runs) => {
      const gids = Uint32Array.from(runs.flatMap(([value, length]) => Array(length).fill(value)));
      expect(unpack(pack(gids, 'zstd'), 'zstd', gids.length, 0).join()).toBe(gids.join());
    }),
    { numRuns: 40 },
  );
});

test('a file damaged anywhere is either read or refused with its place', () => {
  const damage = fc.tuple(
    fc.constantFrom(TMX, JSON_MAP),
    fc.nat(900),
    fc.nat(12),
    fc.constantFrom('', '-', '"', '<', '[', '{}', 'null', '9e99', '0'),
  );
  fc.assert(
    fc.property(damage, ([whole, at, length, filler]) => {
      let read;
      try {
        read = readMap(whole.slice(0, at) + filler + whole.slice(at + length));
      } catch (error) {
        return void expect(error).toBeInstanceOf(Tiled.TiledError);
      }
      for (const format of ['xml', 'json'])
        expect(readMap(writeMap(read, format)).layers).toHaveLength(read.layers.length);
    }),
  );
});

test('an attribute named as a list of JSON stays in TMX, and does not spoil a conversion', () => {
  const map = readMap(
    '<map orientation="orthogonal" properties="x" width="1" height="1" tilewidth="8" tileheight="8"/>',
  );
  expect(writeMap(map, 'xml')).toContain('properties="x"');
  expect(readMap(writeMap(map, 'json')).width).toBe(1);
});
