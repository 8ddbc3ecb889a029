import { describe, expect, test } from 'vitest';
import {
  csvLayer,
  everyWay,
  meaning,
  object,
  objectLayer,
  PLAIN,
  resolved,
  tmj,
  tmx,
  tsx,
} from '../../../tests/support/tiled';
import { effectiveObjects, moveMap, readMap, withMemberTypes, writeMap } from '.';

const valuesOf = ({ properties }) =>
  Object.fromEntries([...properties].map(([name, { value }]) => [name, value]));
const withProperties = (body) => tmx(`<properties>${body}</properties>`);

describe('objects', () => {
  test.each([
    ['orthogonal', undefined, [0, -16]],
    ['isometric', undefined, [-8, -16]],
    ['orthogonal', 'center', [-8, -8]],
    ['isometric', 'topright', [-16, 0]],
  ])(
    'on an %s map a tile aligned %s stands by its anchor, and a shape hangs',
    (orientation, objectalignment, corner) => {
      const body =
        tsx('', { firstgid: 1, objectalignment }) +
        objectLayer(object({ gid: 1 }) + object({ width: 9, height: 9 }));
      const [tile, shape] = effectiveObjects(resolved(tmx(body, { orientation })));
      expect([tile.left, tile.top, tile.width, tile.height]).toEqual([...corner, 16, 16]);
      expect([shape.left, shape.top]).toEqual([0, 0]);
    },
  );

  test('positions may be fractional, negative or have exponents', () => {
    const polygon = object({ x: '1.23457e+06', y: -0.25 }, {}, '<polygon points="0,0 -1.5,2e1"/>');
    for (const map of everyWay(tmx(objectLayer(polygon)))) {
      expect(map.layers[0].objects[0]).toMatchObject({
        x: 1234570,
        y: -0.25,
        shape: {
          points: [
            { x: 0, y: 0 },
            { x: -1.5, y: 20 },
          ],
        },
      });
    }
  });

  test('other orientations keep what they need', () => {
    const given = {
      orientation: 'hexagonal',
      staggeraxis: 'y',
      staggerindex: 'even',
      hexsidelength: 6,
      skewx: 3,
    };
    for (const map of everyWay(tmx(tsx('<tileoffset x="-2" y="5"/>', { firstgid: 1 }), given))) {
      expect(map).toMatchObject({
        orientation: 'hexagonal',
        staggerAxis: 'y',
        staggerIndex: 'even',
        hexSideLength: 6,
        skewX: 3,
      });
      expect(map.tilesets[0].tileset.tileOffset).toMatchObject({ x: -2, y: 5 });
    }
  });

  test('what has no id gets the one that Tiled gives it', () => {
    const text = tmx(
      `<group>${objectLayer(object({}) + object({ id: 7 }))}</group>${csvLayer('0,0,0,0')}`,
    );
    for (const { layers, nextLayerId, nextObjectId } of everyWay(text)) {
      const [inner] = layers[0].layers;
      expect([layers[0].id, inner.id, layers[1].id, nextLayerId]).toEqual([1, 2, 3, 4]);
      expect([...inner.objects.map(({ id }) => id), nextObjectId]).toEqual([1, 7, 8]);
    }
  });

  test('a low next id and a repeated id are mended for editing, but not saved until used', () => {
    const map = readMap(
      tmx(objectLayer(object({ id: 5 }) + object({ id: 5 }), { id: 1 }), { nextobjectid: 2 }),
    );
    expect([...map.layers[0].objects.map(({ id }) => id), map.nextObjectId]).toEqual([5, 6, 7]);
    expect(writeMap(map, 'xml')).toMatch(/nextobjectid="2"[^]*id="5"[^]*id="5"/);
    expect(writeMap({ ...map, nextObjectId: 8 }, 'xml')).toContain('nextobjectid="8"');
  });

  const TEMPLATE = `<template><tileset firstgid="1" source="../sets/b.tsj"/>${object({ name: 'base', gid: 3, rotation: 90, visible: 0 }, { a: 'template', b: 'template' })}</template>`;
  const TILE = {
    id: 2,
    type: 'monster',
    properties: ['a', 'b', 'c'].map((name) => ({ name, value: 'tile' })),
  };
  const FILES = {
    'maps/parts/t.tx': TEMPLATE,
    'maps/sets/b.tsj': JSON.stringify({
      type: 'tileset',
      tilewidth: 16,
      tileheight: 16,
      image: 'b.png',
      tiles: [TILE],
    }),
  };
  const INSTANCES = tmx(
    PLAIN +
      objectLayer(
        object({ template: 'parts/t.tx', rotation: 0, visible: 1 }, { a: 'own' }) +
          object({ template: 'parts/t.tx', gid: 2 }),
      ),
  );

  test("an instance overrides its template, even with a default, and each gid counts from its own file's tilesets", () => {
    for (const format of ['xml', 'json']) {
      const [first, second] = effectiveObjects(
        resolved(writeMap(readMap(INSTANCES), format), FILES),
      );
      expect(first).toMatchObject({ name: 'base', class: 'monster', rotation: 0, visible: true });
      expect(second).toMatchObject({ class: 'wall', rotation: 90, visible: false });
    }
  });

  test('properties come from the tile, the template and the object, and only its own are saved', () => {
    const map = resolved(INSTANCES, FILES);
    expect(valuesOf(effectiveObjects(map)[0])).toEqual({ a: 'own', b: 'template', c: 'tile' });
    expect(writeMap(map.map, 'xml')).not.toMatch(/monster|base|name="[bc]"/);
  });

  test('formats mix, each path counts from its own file, and what is missing is listed', () => {
    expect(resolved(INSTANCES, FILES).missing).toMatchObject([
      { kind: 'picture', path: 'maps/sets/b.png', owner: 'maps/sets/b.tsj' },
    ]);
    const text = tmx(
      `<tileset firstgid="1" source="../bad.tsx"/>${objectLayer(object({ template: 'no.tx' }))}`,
    );
    expect(resolved(text, { 'bad.tsx': '<tileset' }).missing).toMatchObject([
      { kind: 'tileset', path: 'bad.tsx', error: { line: 1 } },
      { kind: 'template', path: 'maps/no.tx' },
    ]);
  });

  test('a class is read from "type" or "class", and a new one is written as "type"', () => {
    const map = readMap(
      tmx(objectLayer(object({ type: 'a' }) + object({ class: 'b' }), { class: 'c' }), {
        class: 'd',
      }),
    );
    const [layer] = map.layers;
    expect([...layer.objects, layer, map].map((one) => one.class)).toEqual(['a', 'b', 'c', 'd']);
    const objects = [{ id: 9, x: 0, y: 0, class: 'e', properties: new Map() }];
    const json = JSON.parse(writeMap({ ...map, layers: [{ ...layer, objects }] }, 'json'));
    expect(json).toMatchObject({
      type: 'map',
      class: 'd',
      layers: [{ type: 'objectgroup', class: 'c', objects: [{ type: 'e' }] }],
    });
  });

  test('defaults that are not zero are known, and a zero in their place is kept', () => {
    const body =
      tsx('<tile id="0"/>', { firstgid: 1 }) +
      objectLayer(
        object({}, {}, '<text> a\n&lt;b </text>') + object({}, {}, '<text kerning="0"/>'),
      );
    for (const { layers, tilesets } of everyWay(
      tmx(body + objectLayer('', { opacity: 0, parallaxx: 0 })),
    )) {
      expect(layers[0]).toMatchObject({
        visible: true,
        opacity: 1,
        parallaxX: 1,
        drawOrder: 'topdown',
      });
      expect(layers[0].objects.map(({ shape }) => shape.text)).toMatchObject([
        { text: ' a\n<b ', pixelSize: 16, kerning: true },
        { kerning: false },
      ]);
      expect(layers[1]).toMatchObject({ opacity: 0, parallaxX: 0 });
      expect(tilesets[0].tileset.tiles.get(0).probability).toBe(1);
    }
  });
});

describe('properties', () => {
  test('text of several lines is kept exactly', () => {
    const text = withProperties(
      '<property name="a"> one\n\ttwo \n</property><property name="b" value="x\ny&#9;z"/>',
    );
    for (const map of everyWay(text))
      expect(valuesOf(map)).toEqual({ a: ' one\n\ttwo \n', b: 'x y\tz' });
  });

  test('white space alone between the tags is no value, as in Tiled', () => {
    const text = withProperties(
      '<property name="a">\n </property><property name="b" value="&#10;"/>',
    );
    for (const map of everyWay(text)) expect(valuesOf(map)).toEqual({ a: '', b: '\n' });
  });

  test('the declared type is trusted, and any name will do', () => {
    const text = withProperties(
      '<property name="__proto__" value="007"/><property name="f" type="float" value="1"/><property name="i" type="int" value="4294967295"/><property name="b" type="bool" value="false"/>',
    );
    for (const map of everyWay(text)) {
      expect(meaning(map.properties)).toEqual([
        ['__proto__', { type: 'string', value: '007' }],
        ['f', { type: 'float', value: 1 }],
        ['i', { type: 'int', value: -1 }],
        ['b', { type: 'bool', value: false }],
      ]);
    }
  });

  test('classes and lists nest', () => {
    const list =
      '<property name="l" type="list"><item type="object" value="4"/><item type="list"><item value="x"/></item></property>';
    const [first, ...others] = everyWay(
      withProperties(
        `<property name="c" type="class" propertytype="C"><properties><property name="a" type="int" value="3"/>${list}</properties></property>`,
      ),
    );
    expect(first.properties.get('c').value.get('l').value).toMatchObject([
      { type: 'object', value: 4 },
      { value: [{ value: 'x' }] },
    ]);
    for (const map of others) expect(meaning(map.properties)).toEqual(meaning(first.properties));
  });

  test("a project file gives a class's members the types that JSON leaves out", () => {
    const properties = [
      { name: 'c', type: 'class', propertytype: 'Outer', value: { inner: { speed: 2 } } },
    ];
    const propertyTypes = [
      { name: 'Outer', members: [{ name: 'inner', type: 'class', propertyType: 'Inner' }] },
      { name: 'Inner', members: [{ name: 'speed', type: 'float' }] },
    ];
    const text = writeMap(withMemberTypes(readMap(tmj({ properties })), { propertyTypes }), 'xml');
    expect(text).toMatch(
      /name="inner" type="class" propertytype="Inner"[^]*name="speed" type="float"/,
    );
  });

  test('colors keep alpha first, may be unset, and a transparent one has no # in TMX', () => {
    const body =
      '<properties><property name="a" type="color" value="#80ff0000"/><property name="b" type="color" value=""/></properties><imagelayer><image source="a.png" trans="ff00ff"/></imagelayer>';
    for (const map of everyWay(tmx(body))) {
      expect(valuesOf(map)).toEqual({ a: '#80ff0000', b: '' });
      expect(writeMap(map, 'xml')).toContain('trans="ff00ff"');
      expect(JSON.parse(writeMap(map, 'json')).layers[0].transparentcolor).toBe('#ff00ff');
    }
  });

  test('JSON from before Tiled 1.2 has keyed properties and tiles, and a number for a version', () => {
    const tilesets = [
      {
        firstgid: 1,
        tilewidth: 16,
        tileheight: 16,
        tiles: { 3: { type: 'wall' } },
        tileproperties: { 3: { n: 1 } },
        tilepropertytypes: { 3: { n: 'float' } },
      },
    ];
    for (const map of everyWay(
      tmj({ version: 1, tilesets, properties: { f: 'a.png' }, propertytypes: { f: 'file' } }),
    )) {
      expect([map.version, map.properties.get('f').type]).toEqual(['1', 'file']);
      expect(meaning(map.tilesets[0].tileset.tiles.get(3))).toMatchObject({
        class: 'wall',
        properties: [['n', { type: 'float', value: 1 }]],
      });
    }
    expect(JSON.parse(writeMap(readMap(tmx()), 'json')).version).toBe('1.10');
  });
});

test('a map saved elsewhere names the same files', () => {
  const files = ['my notes.txt', '', '/etc/a', 'C:/b', 'https://example.com/c'].map(
    (value, i) => `<property name="${i}" type="file" value="${value}"/>`,
  );
  const body = `<properties>${files.join('')}</properties><tileset firstgid="1" source="../sets/a.tsx"/>${tsx('<tile id="0"><image source="deep/b.png"/></tile>', { firstgid: 9 })}<group>${objectLayer(object({ template: 't.tx' }))}</group>`;
  const map = moveMap(readMap(tmx(body)), '/game/maps/a.tmx', '/game/maps/deep/a.tmx');
  expect(Object.values(valuesOf(map))).toEqual([
    '../my notes.txt',
    '',
    '/etc/a',
    'C:/b',
    'https://example.com/c',
  ]);
  expect(writeMap(map, 'xml')).toMatch(
    /"..\/..\/sets\/a.tsx"[^]*source="b.png"[^]*template="..\/t.tx"/,
  );
});
