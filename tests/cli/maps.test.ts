import { spawnSync } from 'node:child_process';
import { existsSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { delvewright } from '../support/in-process';
import { GAME, projectWith } from '../support/projects';
import { csvLayer, object, objectLayer, tmj, tmx, tsx } from '../support/tiled';

const MAP = tmx(
  `<tileset firstgid="1" source="../sets/a.tsx"/>${csvLayer('1,2,3,4', { name: 'Käytävä' })}`,
);

describe('convert', () => {
  test('writes JSON and TMX by extension, with paths that are right for the new place', () => {
    const folder = folderWith({ 'maps/a.tmx': MAP });
    const [json, back] = [join(folder, 'out/deep/a.TMJ'), join(folder, 'a.tmx')];
    expect(delvewright('convert', join(folder, 'maps/a.tmx'), json, '--json').json()).toMatchObject(
      { file: json, format: 'json' },
    );
    expect(JSON.parse(readFileSync(json, 'utf8'))).toMatchObject({
      tilesets: [{ source: '../../sets/a.tsx' }],
      layers: [{ data: [1, 2, 3, 4] }],
    });
    expect(delvewright('convert', json, back).status).toBe(0);
    expect(readFileSync(back, 'utf8')).toContain('<tileset firstgid="1" source="sets/a.tsx"/>');
  });

  test('gives JSON the size that a tile object in TMX takes from its tile', () => {
    const folder = folderWith({
      'a.tmx': tmx(`<tileset firstgid="1" source="a.tsx"/>${objectLayer(object({ gid: 1 }))}`),
      'a.tsx': tsx('', { tileheight: 40 }),
    });
    delvewright('convert', join(folder, 'a.tmx'), join(folder, 'a.tmj'));
    const [layer] = JSON.parse(readFileSync(join(folder, 'a.tmj'), 'utf8')).layers;
    expect(layer.objects).toMatchObject([{ width: 16, height: 40 }]);
  });

  test('writes UTF-8 and says so, whatever it read', () => {
    const folder = folderWith({
      'a.tmx': Buffer.from(`\uFEFF${MAP.replace('UTF-8', 'UTF-16')}`, 'utf16le'),
    });
    delvewright('convert', join(folder, 'a.tmx'), join(folder, 'b.tmx'));
    expect(readFileSync(join(folder, 'b.tmx'), 'utf8')).toMatch(
      /^<\?xml version="1.0" encoding="UTF-8"[^]*Käytävä/,
    );
  });

  test("takes the types of a class's members from the Tiled project around the map", () => {
    const folder = folderWith({
      'game.tiled-project': JSON.stringify({
        propertyTypes: [{ name: 'Sound', members: [{ name: 'clip', type: 'file' }] }],
      }),
      'maps/a.tmj': tmj({
        properties: [
          { name: 'music', type: 'class', propertytype: 'Sound', value: { clip: 'a.ogg' } },
        ],
      }),
    });
    delvewright('convert', join(folder, 'maps/a.tmj'), join(folder, 'a.tmx'));
    expect(readFileSync(join(folder, 'a.tmx'), 'utf8')).toContain(
      'name="clip" type="file" value="maps/a.ogg"',
    );
  });

  test.each([
    ['bad.tmx', 'b.tmj', { line: 3, message: expect.stringContaining('3 cells') }],
    ['none.tmx', 'b.tmj', { message: 'There is no such file or folder.' }],
    ['a.tmx', 'b.png', { message: expect.stringContaining('must end in .tmx') }],
  ])('refuses %s to %s, and writes nothing', (from, to, problem) => {
    const folder = folderWith({ 'a.tmx': MAP, 'bad.tmx': tmx(csvLayer('0,0,0')) });
    const result = delvewright('convert', join(folder, from), join(folder, to), '--json');
    expect([result.status, existsSync(join(folder, to))]).toEqual([1, false]);
    expect(result.json().problems).toMatchObject([problem]);
  });
});

describe('generate --out', () => {
  test('saves a floor that checks clean and plays as a level', () => {
    const folder = folderWith(projectWith());
    const [floor] = delvewright(
      'generate',
      folder,
      'crypt',
      '--out',
      join(folder, 'a.tmx'),
      '--json',
    ).json().floors;
    const drawn = folderWith({
      'game.yaml': GAME.replace('generator: crypt', 'map: a.tmx'),
      'a.tmx': readFileSync(join(folder, 'a.tmx')),
    });
    expect(delvewright('check', drawn, '--json').json().problems).toEqual([]);
    const { x, y } = floor.objects.find((object) => object.class === 'start');
    expect(delvewright('run', drawn, '--actions', 'wait', '--json').json().hero).toMatchObject({
      x,
      y,
    });
  });

  test("saves a sample's floor with its art, locks and vaults, so that it plays in a copy too", () => {
    const out = join(folderWith(), 'court.tmx');
    const [floor] = delvewright(
      'generate',
      'content/deep-delve',
      'crypt',
      '--floor',
      '10',
      '--out',
      out,
      '--json',
    ).json().floors;
    const copy = folderWith();
    cpSync('content/deep-delve', copy, { recursive: true });
    cpSync(out, join(copy, 'court.tmx'));
    const levels = '--set=levels=[{ id: depths, map: court.tmx }]';
    const { monsters } = delvewright('run', copy, levels, '--actions', '', '--json').json();
    const briefly = ({ ref, x, y }) => [ref, x, y];
    expect(monsters.map(briefly)).toEqual(
      floor.objects.filter((one) => one.class === 'monster').map(briefly),
    );
  });

  test('draws a floor as a PNG', () => {
    const folder = folderWith(projectWith());
    const out = join(folder, 'a.png');
    const [floor] = delvewright(
      'generate',
      folder,
      'crypt',
      '--out',
      out,
      '--scale',
      '3',
      '--json',
    ).json().floors;
    const { width, height, data } = PNG.sync.read(readFileSync(out));
    const isDark = (x, y) => data[4 * (3 * y * width + 3 * x) + 1] < 40;
    expect([width, height]).toEqual([3 * floor.width, 3 * floor.height]);
    expect(
      floor.rows.map((row, y) => row.replace(/./g, (_, x) => (isDark(x, y) ? '#' : '.'))),
    ).toEqual(floor.rows);
  });

  test('with --count names each file by its seed', () => {
    const folder = folderWith(projectWith());
    delvewright(
      'generate',
      folder,
      'crypt',
      '--seed',
      '4',
      '--count',
      '2',
      '--out',
      join(folder, 'maps/a.tmj'),
    );
    expect(readdirSync(join(folder, 'maps')).sort()).toEqual(['a-4.tmj', 'a-5.tmj']);
  });
});

test("the compiler and the formatter leave the samples' .tsx tilesets alone", () => {
  const tool = (...words) => spawnSync(process.execPath, words, { encoding: 'utf8' }).stdout;
  const listed = tool('node_modules/typescript/bin/tsc', '--showConfig');
  expect(JSON.parse(listed).files.filter((file) => file.endsWith('.tsx'))).toEqual([]);
  const info = tool(
    'node_modules/prettier/bin/prettier.cjs',
    '--file-info',
    'content/any/tilesets/a.tsx',
  );
  expect(JSON.parse(info).ignored).toBe(true);
});
