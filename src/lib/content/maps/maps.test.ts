import { describe, expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { checked, filesOf, problemsOf, projectWith } from '../../../../tests/support/projects';
import {
  csvLayer,
  object,
  objectLayer,
  PLAIN,
  tmj,
  tmx,
  tsx,
} from '../../../../tests/support/tiled';
import { readMap, writeMap } from '../../tiled';
import { Checker } from '../checker';
import { textFile } from '../encoding';
import { bakeFloor } from './to-tiled';

const at = (x, type, properties = {}, more = {}) =>
  object({ type, x: x * 16 + 8, y: 8, ...more }, properties, '<point/>');
const [START, STAIRS] = [at(0, 'start'), at(3, 'stairs')];

/** A corridor of four cells and a wall. Its objects stand one a line, from line 6. */
const corridor = (objects = [START, STAIRS], tileset = PLAIN, given = {}) =>
  tmx([tileset, csvLayer('1,1,1,1,2'), objectLayer(`\n${objects.join('\n')}\n`)].join('\n'), {
    width: 5,
    height: 1,
    ...given,
  });

const game = (...levels) =>
  `format: 1\ntitle: T\nlevels:\n${levels.map((level) => `  - { ${level} }\n`).join('')}`;
const project = (map, more = {}) => ({
  'game.yaml': game('id: a, map: maps/a.tmx'),
  'monsters/all.yaml': 'rat:\n"7":\n',
  'items/all.yaml': 'key: { key: no }\ngem:\n',
  'maps/a.tmx': map,
  ...more,
});
const EXTERNAL = '<tileset firstgid="1" source="../tilesets/s.tsx"/>';
const WALLS = tsx('<tile id="1" type="wall"/>');

describe('a map becomes a level', () => {
  const objects = [
    START,
    at(1, 'monster', { ref: ' rat', mood: 'sour' }),
    at(1, 'door', { key: '' }),
    at(4, 'lamp'),
    at(2, 'goal', { needs: 'key, gem' }),
  ];

  test.each(['xml', 'json'])('from %s, with other classes and properties ignored', (format) => {
    const { problems, bundle } = checked(project(writeMap(readMap(corridor(objects)), format)));
    expect(problems).toEqual([]);
    expect(bundle.maps['maps/a.tmx']).toMatchObject({
      width: 5,
      height: 1,
      rows: ['....#'],
      objects: [
        { class: 'start', x: 0, y: 0 },
        { class: 'monster', x: 1, y: 0, ref: 'rat' },
        { class: 'door', x: 1, y: 0 },
        { class: 'goal', x: 2, y: 0, needs: ['key', 'gem'] },
      ],
    });
  });

  test('and a level becomes a map that is the same level', () => {
    const level = checked(project(corridor(objects))).bundle.maps['maps/a.tmx'];
    expect(
      checked(project(writeMap(bakeFloor(level, checked({}), { path: 'maps/a.tmx' }), 'xml')))
        .bundle.maps['maps/a.tmx'],
    ).toEqual(level);
  });

  test("an infinite one counts from its top left tile, but its problems are in the map's own cells", () => {
    const ground = csvLayer('<chunk x="-4" y="0" width="4" height="1">0,1,1,2</chunk>');
    const map = tmx(PLAIN + ground + objectLayer(at(-3, 'start') + at(-1, 'stairs')), {
      infinite: 1,
    });
    const { bundle, problems } = checked(project(map));
    expect(bundle.maps['maps/a.tmx']).toMatchObject({ rows: ['..#'], objects: [{ x: 0, y: 0 }] });
    expect(problems).toMatchObject([{ owner: 'maps/a.tmx', cell: { x: -1, y: 0 } }]);
  });

  test.each(['./maps/a.tmx', 'maps\\a.tmx', 'world/a.xml'])('wherever it lies: %s', (path) => {
    const { problems, bundle, content } = checked({
      ...project(corridor()),
      'world/a.xml': corridor(),
      'game.yaml': game(`id: a, map: ${path}`),
    });
    expect(problems).toEqual([]);
    expect(bundle.maps[content.levels[0].map].rows).toEqual(['....#']);
  });
});

test('a last level that a rule wins needs no stairs', () => {
  const files = drawnProject('@.', { game: { rules: [{ on: 'turn', do: ['win'] }] } });
  expect(checked(files).problems).toEqual([]);
});

test.each([
  [[STAIRS], '2:1: error: The level "a" has no start.'],
  [[START], '2:1: warning: The level "a" has no way on'],
  [[at(4, 'start'), STAIRS], '6:1: error: The start is inside a wall, at 4, 0.'],
  [[START, at(9, 'stairs')], '7:1: error: The stairs are outside the map, at 9, 0.'],
  [[START, STAIRS, at(1, 'start')], '8:1: warning: This map has a start already'],
  [
    [START, STAIRS, at(0, 'monster', { ref: 7 })],
    '8:1: error: The monster "7" and the start are both at 0, 0.',
  ],
  [[START, STAIRS, at(1, 'monster')], '8:1: error: This monster object needs "ref".'],
  [
    [START, STAIRS, at(1, 'monster', { ref: 'ratt' })],
    '8:49: error: There is no monster "ratt". Did you mean "rat"?',
  ],
  [
    [START, STAIRS, at(1, 'monster', { Ref: 'rat' })],
    '8:49: error: "Ref" is not a property of this monster object. Did you mean "ref"?',
  ],
  [
    [START, STAIRS, at(1, 'door', { kye: 'key' })],
    '8:46: warning: "kye" is not a property of this door. Did you mean "key"?',
  ],
  [[START, STAIRS, at(1, 'Monster')], '8:1: warning: The class "Monster" means nothing in a game.'],
  [[START, at(1, 'exit', { to: 'nowhere' })], '7:46: error: There is no level "nowhere".'],
  [
    [START, at(1, 'exit', { to: 'a', at: 'gate' })],
    '7:77: error: There is no object named "gate" in maps/a.tmx.',
  ],
])('one fault is one problem, in its place: %#', (objects, start) => {
  expect(problemsOf(project(corridor(objects)))).toEqual([
    expect.stringContaining(`maps/a.tmx:${start}`),
  ]);
});

describe('a level with no start', () => {
  const twoLevels = (way, arrival = at(2, 'marker', {}, { name: 'gate' })) =>
    project(corridor([START, way]), {
      'game.yaml': game('id: a, map: maps/a.tmx', 'id: b, map: maps/b.tmx'),
      'maps/b.tmx': corridor([arrival, STAIRS]),
    });

  test('may be entered at a named object of any class', () => {
    const { problems, bundle } = checked(twoLevels(at(1, 'exit', { to: 'b', at: 'gate' })));
    expect(problems).toEqual([]);
    expect(bundle.maps['maps/b.tmx'].objects.find(({ name }) => name === 'gate')).toMatchObject({
      x: 2,
      y: 0,
    });
  });

  test('but not at one inside a wall', () => {
    const files = twoLevels(
      at(1, 'exit', { to: 'b', at: 'gate' }),
      at(4, '', {}, { name: 'gate' }),
    );
    expect(problemsOf(files)).toEqual([
      expect.stringContaining('"gate" of maps/b.tmx is inside a wall'),
    ]);
  });

  test.each([
    [STAIRS, 'error'],
    [at(1, 'exit', { to: 'b' }), 'error'],
    [at(1, 'goal'), 'warning'],
  ])('is an error only if the hero would arrive at the start: %s', (way, severity) => {
    expect(checked(twoLevels(way)).problems).toMatchObject([{ file: 'maps/b.tmx', severity }]);
  });

  test('is an error when only a difficulty uses it', () => {
    const hard = 'difficulties:\n  normal: {}\n  hard: { levels.a.map: maps/b.tmx }\n';
    const files = project(corridor(), {
      'game.yaml': game('id: a, map: maps/a.tmx') + hard,
      'maps/b.tmx': corridor([STAIRS]),
    });
    expect(checked(files).blocking).toMatchObject([{ file: 'maps/b.tmx' }]);
  });
});

describe('files', () => {
  const withSet = (tileset) =>
    project(corridor(undefined, EXTERNAL), tileset && { 'tilesets/s.tsx': tileset });

  test.each([
    [withSet(), 'maps/a.tmx:3:1: error: The tileset "tilesets/s.tsx" is missing.'],
    [withSet(WALLS.slice(0, -4)), 'tilesets/s.tsx:1:'],
    [
      withSet(corridor()),
      'maps/a.tmx:3:1: error: "tilesets/s.tsx" cannot be used as a tileset. This is a Tiled map',
    ],
    [
      withSet(tsx('', { margin: -1 })),
      'tilesets/s.tsx:1:52: error: "margin" must be a whole number from 0 up, not -1.',
    ],
    [
      project(corridor(undefined, EXTERNAL.replace('..', '../..'))),
      'maps/a.tmx:3:1: error: The tileset "../tilesets/s.tsx" is outside the project.',
    ],
    [
      project(corridor(undefined, PLAIN, { orientation: 'isometric' })),
      'maps/a.tmx:2:21: error: A level must be orthogonal, and this map is isometric.',
    ],
    [
      project(corridor(undefined, PLAIN, { renderorder: 'right-dwn' })),
      'not "right-dwn". Did you mean "right-down"?',
    ],
    [
      project(tmj({ layers: [{ type: 'group', opacity: 2 }] })),
      'maps/a.tmx:10:7: error: "opacity" must be a number from 0 to 1, not 2.',
    ],
    [project(corridor().slice(0, 200)), 'error: The file ends too soon.'],
    [
      project(corridor(), { 'game.yaml': game('id: a, map: ../a.tmx') }),
      'game.yaml:4:19: error: The map "../a.tmx" is outside the project.',
    ],
    [
      project(corridor(), { 'game.yaml': game('id: a, map: a.json'), 'a.json': '{}' }),
      'a.json:1:1: error: This is not a Tiled map.',
    ],
  ])('a fault in one that the game uses is one problem, and stops play: %#', (files, part) => {
    expect(problemsOf(files)).toEqual([expect.stringContaining(part)]);
    expect(checked(files).blocking).toHaveLength(1);
  });

  test('a missing picture is a warning, once however many maps use it', () => {
    const files = {
      ...withSet(tsx('<image source="s.png"/>')),
      'maps/b.tmx': corridor([], EXTERNAL),
    };
    expect(problemsOf(files)).toEqual([
      'tilesets/s.tsx:1:52: warning: The picture "tilesets/s.png" is missing.',
    ]);
  });

  test('a level shows its own art once its picture is there', () => {
    const sheet = tsx('<image source="s.png" width="32" height="16"/>');
    const [checker, files] = [new Checker(), filesOf(projectWith(withSet(sheet)))];
    const scenery = () => checker.check(files).bundle.maps['maps/a.tmx'].scenery;
    expect(scenery()).toBeUndefined();
    files.set('tilesets/s.png', { bytes: new Uint8Array(4) });
    expect(Object.keys(scenery().pictures)).toEqual(['tilesets/s.png']);
  });

  test('a broken one that the game does not use stops nothing', () => {
    const { problems, blocking } = checked(
      project(corridor(), {
        'maps/b.tmx': '<map',
        'tilesets/t.tsj': '{',
        'maps/c.json': tmj().slice(0, -9),
      }),
    );
    expect(problems.map(({ file }) => file)).toEqual([
      'maps/b.tmx',
      'maps/c.json',
      'tilesets/t.tsj',
    ]);
    expect(blocking).toEqual([]);
  });

  test("other programs' files, and maps that are no level, need not be playable", () => {
    const others = {
      'maps/notes.json': '[1',
      'package.json': '{"type":"module"}',
      'App.tsx': 'export {}',
      'maps/iso.tmx': tmx('', { orientation: 'isometric' }),
      'maps/draft.tmx': corridor([]),
    };
    expect(problemsOf(project(corridor(), others))).toEqual([]);
  });

  test('a map is read again when it or its tileset changes, and only then', () => {
    const [checker, files] = [new Checker(), filesOf(projectWith(withSet(WALLS)))];
    const level = () => checker.check(files).bundle.maps['maps/a.tmx'];
    const first = level();
    files.set('items/all.yaml', textFile('torch:'));
    expect(level()).toBe(first);
    files.delete('tilesets/s.tsx');
    expect(level()).toBeUndefined();
    files.set('tilesets/s.tsx', textFile(tsx()));
    expect(level().rows).toEqual(['.....']);
  });
});
