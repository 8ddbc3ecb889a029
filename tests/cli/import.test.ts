import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';
import {
  LAYER_DEFINITIONS,
  ldtkLayer,
  ldtkLevel,
  ldtkProject,
  numberedPicture,
} from '../support/ldtk';
import { OTHERS_MAPS } from '../support/others-maps';
import { csvLayer, object, objectLayer, PLAIN, tmx } from '../support/tiled';

function imported(files, entry = '', ...flags) {
  const [source, folder] = [folderWith(files), join(folderWith(), 'game')];
  const again = (...more) => delvewright('import', join(source, entry), folder, '--json', ...more);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const run = (actions) => delvewright('run', folder, '--actions', actions, '--json').json();
  return {
    source,
    folder,
    result: again(...flags),
    again,
    read,
    run,
    game: () => parse(read('game.yaml')),
  };
}

const errorsOf = (folder) =>
  delvewright('check', folder, '--json')
    .json()
    .problems.filter(({ severity }) => severity === 'error');

describe("Tiled's maps", () => {
  test('a folder is played at once, with its walls, warps and monsters, and is left as it was', () => {
    const { source, folder, result, game, run, read } = imported(OTHERS_MAPS, 'world/maps');
    expect(errorsOf(folder)).toEqual([]);
    expect(game()).toMatchObject({
      levels: [{ id: 'town' }, { id: 'cave' }],
      walls: { layers: ['Obstacles'] },
      classes: expect.arrayContaining([
        { class: 'warp', is: 'exit', properties: { to: 'dest_map', toX: 'dest_x', toY: 'dest_y' } },
      ]),
    });
    expect(result.json().notes).toEqual([
      'Placed a start on the largest open area of cave.',
      'Made 1 monster that the maps name, with default values: cave-bat.',
    ]);
    expect(run('n s e e')).toMatchObject({ level: 'cave', hero: { x: 3, y: 1 } });
    expect(read('maps/town.tmx')).toBe(OTHERS_MAPS['world/maps/town.tmx']);
    expect(Object.keys(textsIn(source))).toEqual(Object.keys(OTHERS_MAPS).sort());
    expect(textsIn(source)['world/maps/cave.tmx']).toBe(OTHERS_MAPS['world/maps/cave.tmx']);
  });

  test('--map-class overrules what is suggested, and a slip in it is named', () => {
    const { game } = imported(
      OTHERS_MAPS,
      'world/maps',
      '--map-class',
      'WARP=stairs',
      '--map-class',
      'mob=none',
    );
    expect(game().classes.map(({ is }) => is)).toEqual(['start', 'stairs']);
    const { result, folder } = imported(OTHERS_MAPS, 'world/maps', '--map-class', 'wrap=exit');
    expect([result.status, result.stderr + result.stdout, existsSync(folder)]).toEqual([
      2,
      expect.stringContaining('warp'),
      false,
    ]);
  });

  test('scripts lead between the maps, from the one that leads to the most', () => {
    const scripted = (...acts) =>
      tmx(
        PLAIN +
          csvLayer('1,1,1,1') +
          objectLayer(acts.map((act) => object({ type: 'event', x: 0, y: 0 }, { act })).join('')),
      );
    const { game } = imported({
      'attic.tmx': scripted('teleport attic.tmx,1,1', 'set_teleport_faint inn.tmx,1,1'),
      'inn.tmx': scripted(),
      'town.tmx': scripted('teleport player,inn.tmx,1,1'),
    });
    expect(game()).toMatchObject({
      levels: [{ id: 'town' }, { id: 'attic' }, { id: 'inn' }],
      classes: [
        { reads: 'teleport {to},{toX},{toY}' },
        { reads: 'teleport player,{to},{toX},{toY}' },
      ],
    });
  });

  test('the start goes inside a walled room, though tiles are strewn on the rock round it', () => {
    const size = { width: 18, height: 10 };
    const ground = csvLayer(Array(180).fill(1), size);
    const wall = object({ x: 112, y: 0, width: 16, height: 160 });
    const things = object({ type: 'door', x: 40, y: 40 }) + object({ gid: 1, x: 200, y: 80 });
    const layers = objectLayer(wall, { name: 'Collision' }) + objectLayer(things);
    const { run } = imported({ 'a.tmx': tmx(PLAIN + ground + layers, size) });
    expect(run('wait').hero.x).toBeLessThan(7);
  });

  test('a world brings its own maps, and a project those of its folders', () => {
    const maps = [{ fileName: 'maps/cave.tmx', x: 0, y: 0 }];
    const files = {
      ...OTHERS_MAPS,
      'world/w.world': JSON.stringify({ maps }),
      'p.tiled-project': JSON.stringify({ folders: ['world/maps'] }),
      'old/draft.tmx': tmx(PLAIN),
    };
    expect(imported(files, 'world/w.world').result.json().levels).toEqual(['cave']);
    const { result, read } = imported(files, 'p.tiled-project');
    expect([result.json().levels, read('p.tiled-project')]).toEqual([
      ['cave', 'town'],
      files['p.tiled-project'],
    ]);
    const broken = imported(
      { 'p.tiled-project': '{\n"folders": [],\n}' },
      'p.tiled-project',
    ).result;
    expect(broken.stdout + broken.stderr).toContain('cannot be read, at line 3.');
  });

  test('what is missing, broken or only named as ours is told, and blocks nothing', () => {
    const clash = objectLayer(
      object({ type: 'monster', x: 0, y: 0 }) + object({ type: 'start', x: 99, y: 0 }),
    );
    const { folder, result } = imported({
      'a b.tmx': tmx(`<tileset firstgid="1" source="../lost.tsx"/>${csvLayer('1,1,1,1')}${clash}`),
      'bad.tmx': '<map>\n<',
      'iso.tmx': tmx(PLAIN, { orientation: 'isometric' }),
      'package.json': '{}',
    });
    expect(errorsOf(folder)).toEqual([]);
    expect(result.json()).toMatchObject({
      levels: ['a-b'],
      missing: ['lost.tsx'],
      notes: [
        expect.stringMatching(/^bad.tmx is left out. Line 2/),
        expect.stringContaining('isometric'),
        expect.stringContaining('start'),
        expect.stringContaining('1 monster'),
      ],
    });
  });

  test('nothing is written where there is no map, or into a folder that holds other things', () => {
    const { result, folder } = imported({ 'notes.txt': '' });
    expect([result.status, existsSync(folder)]).toEqual([1, false]);
    const full = folderWith({ 'game.yaml': 'format: 1' });
    expect(delvewright('import', folderWith(OTHERS_MAPS), full)).toMatchObject({ status: 1 });
    expect(textsIn(full)).toEqual({ 'game.yaml': 'format: 1' });
  });
});

describe('an LDtk project', () => {
  const level = (name, worldX, intGridCsv) =>
    ldtkLevel(name, [ldtkLayer(LAYER_DEFINITIONS.collisions, { intGridCsv })], {
      worldX,
      worldY: 0,
    });
  const HALL = level('Hall', 0, [1, 1, 1, 0, 2, 0]);
  const YARD = level('Yard', 24, [1, 1, 1, 0, 0, 1]);
  const start = () =>
    imported(
      { 'q.ldtk': ldtkProject({ levels: [HALL, YARD] }), 'art/cave.png': numberedPicture(32, 16) },
      'q.ldtk',
    );

  test('only the values named as walls are solid, and its levels are walked between', () => {
    const { folder, game, run } = start();
    expect([errorsOf(folder), game().walls]).toEqual([[], { classes: ['walls'] }]);
    expect(run('n e e e e')).toMatchObject({ level: 'Yard', hero: { x: 1, y: 1 } });
  });

  test("importing again updates the maps, and keeps the designer's work", () => {
    const { source, folder, again, read, game, run } = start();
    expect(again().json().files).toEqual([]);
    const edit = (path, from, to) =>
      writeFileSync(join(folder, path), read(path).replace(from, to));
    edit('game.yaml', 'title: Q', 'title: Quest # mine');
    edit('maps/Hall.tmx', 'name="Start"', 'name="Mine"');
    edit('maps/Yard.tmx', 'name="Start"', 'name="Mine"');
    const levels = [
      HALL,
      level('Yard', 24, [1, 1, 1, 0, 0, 0]),
      level('Shed', 48, [0, 0, 0, 0, 0, 1]),
    ];
    writeFileSync(join(source, 'q.ldtk'), ldtkProject({ levels }));
    expect(again().json().notes).toContainEqual(
      expect.stringContaining('kept as maps/Yard-edited.tmx'),
    );
    expect(
      ['Hall', 'Yard', 'Yard-edited'].map((name) => read(`maps/${name}.tmx`).includes('"Mine"')),
    ).toEqual([true, false, true]);
    expect(read('game.yaml')).toContain('title: Quest # mine');
    expect(run('e e e e e e').level).toBe('Shed');

    writeFileSync(join(source, 'q.ldtk'), ldtkProject({ levels: levels.slice(0, 2) }));
    again();
    expect([game().levels.map(({ id }) => id), errorsOf(folder)]).toEqual([['Hall', 'Yard'], []]);
  });
});
