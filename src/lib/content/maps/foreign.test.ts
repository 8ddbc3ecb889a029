// Maps that were made for other games: their walls, classes, links and worlds.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { playing } from '../../../../tests/support/boards';
import { tiledMapOf } from '../../../../tests/support/drawn';
import { checked, filesOf } from '../../../../tests/support/projects';
import { csvLayer, object, objectLayer, PLAIN, tmx, tsx } from '../../../../tests/support/tiled';
import { Prover } from '../../analysis/solver/prove';
import { Checker } from '../checker';

const properties = (...list) =>
  `<properties>${list.map(([name, type, value, more = '']) => `<property name="${name}" type="${type}" value="${value}" ${more}/>`).join('')}</properties>`;
const box = (x, y, width = 1, height = 1) => ({
  x: x * 16,
  y: y * 16,
  width: width * 16,
  height: height * 16,
});
const thing = (type, place, values, more = {}) => object({ type, ...place, ...more }, values);

function project(maps, game = {}, files = {}) {
  const levels = Object.keys(maps).map((id) => ({ id, map: `maps/${id}.tmx`, fog: false }));
  return {
    'game.yaml': stringify({ format: 1, title: 'T', diagonals: false, levels, ...game }),
    ...Object.fromEntries(Object.entries(maps).map(([id, text]) => [`maps/${id}.tmx`, text])),
    ...files,
  };
}

const room = (width, height, ...objects) =>
  tmx(
    PLAIN +
      csvLayer(Array(width * height).fill(1), { width, height }) +
      objectLayer(objects.join('')),
    { width, height },
  );
const said = ({ problems }) =>
  problems
    .filter(({ message }) => !message.includes('no way on'))
    .map(({ severity, message }) => `${severity}: ${message}`);
const where = ({ level, hero }) => `${level} ${hero.x},${hero.y}`;
const verdictOf = ({ bundle }) => new Prover({ bundle, budget: 5 }).after('whole');

describe('walls', () => {
  const rowsOf = (body, walls, size = {}, files = {}) =>
    checked(project({ a: tmx(body, size) }, { walls }, files)).bundle.maps['maps/a.tmx'].rows.join(
      ' ',
    );
  const tileWith = (inner, given = {}) =>
    tsx(`<tile id="0">${inner}</tile>`, { firstgid: 1, ...given });
  const FOUR = { width: 4, height: 4 };

  test.each([
    [[['collides', 'bool', true]], '#. ..'],
    [[['Collide', 'string', 'True']], '#. ..'],
    [[['BLOCKED', 'int', 1]], '#. ..'],
    [[['collision', 'bool', false]], '.. ..'],
    [[['wall', 'string', 'north']], '.. ..'],
    [
      [
        ['wall', 'bool', true],
        ['solid', 'bool', false],
      ],
      '.. ..',
    ],
  ])('a tile with %j, on a layer and as an object', (list, rows) => {
    const tiles = tileWith(properties(...list));
    expect(rowsOf(tiles + csvLayer('1,2,2,2'))).toBe(rows);
    expect(rowsOf(tiles + objectLayer(object({ gid: 1, x: 0, y: 16 })))).toBe(rows);
  });

  test('game.yaml names more layers, properties and classes', () => {
    const tiles = tsx(
      `<tile id="0">${properties(['deep', 'bool', true])}</tile><tile id="1" type="rock"/>`,
      { firstgid: 1 },
    );
    const body = tiles + csvLayer('1,2,0,0') + csvLayer('0,0,3,0', { name: 'Trees' });
    expect(rowsOf(body)).toBe('.. ..');
    expect(rowsOf(body, { properties: ['deep'] })).toBe('#. ..');
    expect(rowsOf(body, { classes: ['rock'] })).toBe('.# ..');
    expect(rowsOf(body, { layers: ['Trees'] })).toBe('.. #.');
  });

  test('collision shapes count where they cover a center, as the tile is flipped', () => {
    const shape = objectLayer(object({ x: 0, y: 0, width: 16, height: 16 }));
    const tall = tileWith(shape, { tilewidth: 32, tileheight: 32 });
    const placed = (gid) => rowsOf(tall + csvLayer([0, 0, gid, 0]), { shapes: true });
    expect([1, 0x80000001, 0x40000001, 0xa0000001].map(placed)).toEqual([
      '#. ..',
      '.# ..',
      '.. #.',
      '.# ..',
    ]);
    expect(rowsOf(tall + csvLayer('0,0,1,0'))).toBe('.. ..');
    const stretched = object({ gid: 0x80000001, x: 0, y: 64, width: 64, height: 64 });
    expect(rowsOf(tall + objectLayer(stretched), { shapes: true }, FOUR)).toBe(
      '..## ..## .... ....',
    );
    const rim = tileWith(objectLayer(object({ x: 0, y: 0, width: 16, height: 4 })));
    expect(rowsOf(rim + csvLayer('1,1,1,1'), { shapes: true })).toBe('.. ..');
  });

  test.each([
    ['0,16 48,16 48,64', '.... #### ...# ...#'],
    ['4,8 60,56', '#... ##.. ..## ...#'],
    ['-1e9,40 1e9,40', '.... .... #### ....'],
  ])('the polyline %s cannot be crossed', (points, rows) => {
    const line = objectLayer(object({}, {}, `<polyline points="${points}"/>`), {
      name: 'Collision',
    });
    expect(rowsOf(line, undefined, FOUR)).toBe(rows);
  });

  test('a level with none is warned of, and a change to game.yaml is followed', () => {
    const map = tmx(
      PLAIN +
        csvLayer('0,1,0,0', { name: 'Rocks' }) +
        objectLayer(thing('start', box(0, 0)) + thing('stairs', box(0, 1))),
    );
    const checker = new Checker();
    const check = (walls) => said(checker.check(filesOf(project({ a: map }, { walls }))));
    expect(check()).toEqual([expect.stringMatching(/^warning: The level "a" has no solid cell/)]);
    expect(check({ layers: ['Rocks'] })).toEqual([]);
  });
});

describe('objects over several cells', () => {
  const START = thing('start', box(0, 0));

  test.each(['stairs', 'goal'])('every cell of %s wins', (type) => {
    const { bundle } = checked(project({ a: room(2, 3, START, thing(type, box(1, 0, 1, 3))) }));
    for (const moves of ['e', 's e', 's s e'])
      expect(playing(bundle).play(moves).outcome).toBe('won');
  });

  test('a wide door cannot be walked round, and opens whole for one key', () => {
    const door = thing('door', box(2, 0, 1, 3), { key: 'key', consumes: true });
    const game = (...more) =>
      checked(
        project(
          { a: room(4, 3, START, door, thing('stairs', box(3, 1)), ...more) },
          {},
          { 'items/a.yaml': 'key:' },
        ),
      );
    expect(verdictOf(game()).verdict).toBe('unwinnable');
    const keyed = game(thing('item', box(1, 0), { ref: 'key' }));
    expect(verdictOf(keyed)).toMatchObject({ verdict: 'winnable', deadEnds: [] });
    expect(playing(keyed.bundle).play('e pickup e w s s e e n')).toMatchObject({
      outcome: 'won',
      hero: { items: [] },
    });
  });

  test('in a side view they keep to one cell', () => {
    const { bundle } = checked(
      project({ a: room(2, 3, START, thing('goal', box(1, 0, 1, 3))) }, { movement: 'side' }),
    );
    expect(bundle.maps['maps/a.tmx'].objects[1]).not.toHaveProperty('cells');
  });
});

describe('classes', () => {
  const WARP = {
    class: 'warp',
    is: 'exit',
    properties: { to: 'dest_map', toX: 'dest_x', toY: 'dest_y' },
  };
  const warping = (values) => ({
    a: room(3, 1, thing('start', box(0, 0)), thing('warp', box(1, 0), values)),
    b: room(3, 2, thing('goal', box(0, 0))),
  });

  test.each(['b', 'B.tmx', '../maps/b.tmx'])('a warp to %s arrives on its cell', (map) => {
    const game = checked(
      project(warping({ DEST_MAP: map, dest_x: 2, dest_y: '1' }), { classes: [WARP] }),
    );
    expect(said(game)).toEqual([]);
    expect(where(playing(game.bundle).play('e'))).toBe('b 2,1');
    expect(verdictOf(game)).toMatchObject({ verdict: 'winnable', turns: 4 });
  });

  test('a script is read by a pattern, and objects that it does not fit stay as they are', () => {
    const classes = [{ class: 'warp', reads: 'go {to},{toX},{toY}', is: 'exit' }];
    const arrival = (act) =>
      where(playing(checked(project(warping({ act }), { classes })).bundle).play('e'));
    expect(['go b.tmx, 1,1,0.3', 'say b.tmx,1,1'].map(arrival)).toEqual(['b 1,1', 'a 1,0']);
  });

  test('a pattern does not take what a longer one is for', () => {
    const classes = ['go {to},{toX},{toY}', 'go player,{to},{toX},{toY}'].map((reads) => ({
      reads,
      is: 'exit',
    }));
    const game = checked(project(warping({ act: 'go player,b.tmx,2,1,0.3' }), { classes }));
    expect(where(playing(game.bundle).play('e'))).toBe('b 2,1');
  });

  test.each([
    ['b', '..#', 'b 2,1'],
    ['gone', '.##', 'a 0,0'],
  ])('a warp to %s that is drawn on a wall leaves the row %s', (map, row, end) => {
    const maps = warping({ dest_map: map, dest_x: 2, dest_y: 1 });
    const wall = objectLayer(object(box(1, 0, 2)), { name: 'Collision' });
    const { bundle } = checked(
      project({ ...maps, a: maps.a.replace('</map>', `${wall}</map>`) }, { classes: [WARP] }),
    );
    expect([bundle.maps['maps/a.tmx'].rows, where(playing(bundle).play('e'))]).toEqual([
      [row],
      end,
    ]);
  });

  test('a faulty one is left out with a warning, where one of ours is an error', () => {
    const game = checked(project(warping({ dest_map: 'gone' }), { classes: [WARP] }));
    expect(said(game)).toContain(
      'warning: The game leaves out this warp. There is no level "gone".',
    );
    expect([game.blocking, where(playing(game.bundle).play('e'))]).toEqual([[], 'a 1,0']);
    const maps = {
      a: room(2, 1, thing('start', box(0, 0)), thing('exit', box(1, 0), { to: 'a', toX: 5 })),
    };
    expect(said(checked(project(maps)))).toEqual([
      'error: The hero would arrive in "a" outside the map, at 5, 0.',
    ]);
  });

  test('a name becomes an id, and follows a rename', () => {
    const maps = {
      a: room(2, 1, thing('start', box(0, 0)), thing('mob', box(1, 0), {}, { name: 'Giant Rat' })),
    };
    const classes = [{ class: 'mob', is: 'monster', properties: { ref: 'name' } }];
    expect(said(checked(project(maps, { classes })))).toEqual([
      'error: There is no monster "giant-rat".',
    ]);
    const renamed = {
      'monsters/a.yaml': 'vermin:',
      'renames.yaml': '- { kind: monsters, from: giant-rat, to: vermin }',
    };
    expect(said(checked(project(maps, { classes }, renamed)))).toEqual([]);
  });

  test('a property that the class lacks is named', () => {
    const classes = [{ ...WARP, properties: { tox: 'dest_x' } }];
    expect(said(checked(project(warping({}), { classes })))[0]).toBe(
      'error: "tox" is not a property of the class "exit". Did you mean "toX"?',
    );
  });
});

describe("Tiled's project", () => {
  const types = (...propertyTypes) => ({ 'a.tiled-project': JSON.stringify({ propertyTypes }) });
  const objectsOf = (objects, files) =>
    checked(
      project(
        { a: room(4, 1, ...objects) },
        {},
        { 'items/a.yaml': 'cup:\ngem:\nkey:', 'monsters/a.yaml': 'rat:', ...files },
      ),
    ).bundle.maps['maps/a.tmx'].objects;
  const raw = (type, x, inner, more = '') =>
    `<object type="${type}" x="${x * 16}" y="0" width="16" height="16" ${more}>${inner}</object>`;

  test('a class has its defaults, but an empty one or a 0 is none', () => {
    const door = {
      name: 'door',
      type: 'class',
      members: [
        { name: 'sealed', type: 'bool', value: true },
        { name: 'key', type: 'string', value: '' },
      ],
    };
    const monster = {
      name: 'monster',
      type: 'class',
      members: [{ name: 'respawn', type: 'int', value: 0 }],
    };
    const placed = [
      thing('door', box(0, 0)),
      thing('door', box(1, 0), { sealed: false }),
      thing('monster', box(2, 0), { ref: 'rat' }),
    ];
    const [shut, open, rat] = objectsOf(placed, types(door, monster));
    expect([shut.sealed, shut.key, open.sealed, rat.respawn]).toEqual([
      true,
      undefined,
      false,
      undefined,
    ]);
  });

  test('nested classes, and enums stored as numbers or flags', () => {
    const values = ['cup', 'gem', 'key'];
    const files = types(
      { name: 'one', type: 'enum', storageType: 'int', values },
      { name: 'many', type: 'enum', storageType: 'int', values, valuesAsFlags: true },
      {
        name: 'stats',
        type: 'class',
        members: [
          { name: 'hp', type: 'int', value: 7 },
          { name: 'armor', type: 'int', value: 1 },
        ],
      },
      {
        name: 'monster',
        type: 'class',
        members: [{ name: 'override', type: 'class', propertyType: 'stats', value: { armor: 2 } }],
      },
    );
    const chest = raw(
      'chest',
      0,
      properties(
        ['key', 'int', 2, 'propertytype="one"'],
        ['items', 'int', 3, 'propertytype="many"'],
      ),
    );
    expect(objectsOf([chest, thing('monster', box(1, 0), { ref: 'rat' })], files)).toMatchObject([
      { key: 'key', items: ['cup', 'gem'] },
      { override: { hp: 7, armor: 2 } },
    ]);
  });

  test('a link opens the one door that it points at, whatever the doors are called', () => {
    for (const name of ['', 'name="Door"']) {
      const door = (x, id) =>
        raw('door', x, properties(['sealed', 'bool', true]), `id="${id}" ${name}`);
      const map = room(
        5,
        1,
        raw('lever', 0, properties(['opens', 'object', 8]), 'id="7"'),
        thing('start', box(1, 0)),
        door(2, 8),
        door(3, 9),
      );
      expect(where(playing(checked(project({ a: map })).bundle).play('w e e'))).toBe('a 2,0');
    }
  });

  test('one that cannot be read says what is lost', () => {
    const game = checked(
      project({ a: room(1, 1, thing('start', box(0, 0))) }, {}, { 'a.tiled-project': '{\n"a": }' }),
    );
    expect(game.problems).toContainEqual(
      expect.objectContaining({
        file: 'a.tiled-project',
        line: 2,
        message: expect.stringContaining('no defaults'),
      }),
    );
  });
});

describe('a world', () => {
  const legend = {
    D: { class: 'door', key: 'key', consumes: true },
    k: { class: 'item', ref: 'key' },
    '~': { terrain: 'water' },
  };
  const FILES = { 'items/a.yaml': 'key:', 'terrain/a.yaml': 'water: { blocksWalking: true }' };
  const maps = [
    { fileName: 'a.tmx', x: 0, y: 0 },
    { fileName: 'b.tmx', x: 32, y: -16 },
  ];
  const world = (a, b, game, text = JSON.stringify({ maps })) =>
    checked(
      project({ a: tiledMapOf(a, legend), b: tiledMapOf(b, legend) }, game, {
        ...FILES,
        'maps/w.world': text,
      }),
    );

  test('maps that touch are walked between, and their edges walked along', () => {
    const game = world('@. .. ..', '.> .. .. #.');
    expect(said(game).filter((one) => !one.includes('fits no door'))).toEqual([]);
    const { play } = playing(game.bundle);
    expect(['e s', 'e', 'n', 'w', 's s e', 'w w'].map((moves) => where(play(moves)))).toEqual([
      'a 1,1',
      'b 0,2',
      'b 0,1',
      'a 1,0',
      'a 1,2',
      'a 0,2',
    ]);
    const proof = verdictOf(game);
    expect(proof).toMatchObject({ verdict: 'winnable', turns: 4 });
    expect(proof.steps[0].text).toMatch(/^Walk off the east edge/);
  });

  test.each([
    ['@.', '.. #>', 'unwinnable'],
    ['@.', '.. ~>', 'unwinnable'],
    ['@.', '## D>', 'unwinnable'],
    ['@k', '## D>', 'winnable'],
  ])('what stops a step stops it at an edge: %s beside %s', (a, b, verdict) => {
    expect(verdictOf(world(a, b)).verdict).toBe(verdict);
  });

  test('a place that is no number is named', () => {
    const text = JSON.stringify({ maps: [maps[0], { ...maps[1], x: '32px' }] });
    expect(said(world('@.', '.>', {}, text)).join()).toContain('"x" must be a number, not "32px".');
  });

  test('maps are found by a pattern, and a side view is walked through', () => {
    const patterns = [{ regexp: 'm(\\d+)_(\\d+)\\.tmx', multiplierX: 48, multiplierY: 48 }];
    const sides = { m0_0: tiledMapOf('... @.. ###'), m1_0: tiledMapOf('... .>. ###') };
    const game = checked(
      project(sides, { movement: 'side' }, { 'maps/w.world': JSON.stringify({ patterns }) }),
    );
    expect(verdictOf(game).verdict).toBe('winnable');
  });
});

test('an error in a map that no level uses blocks nothing', () => {
  const files = {
    'maps/x.tmx': '<map',
    'maps/y.tmx': room(
      1,
      1,
      thing('exit', box(0, 0), { to: 'a', at: 'nowhere' }),
      thing('monster', box(0, 0)),
    ),
    'maps/z.tmx': tmx('<tileset firstgid="1" source="gone.tsx"/>'),
  };
  const { problems, blocking } = checked(
    project({ a: room(1, 1, thing('start', box(0, 0))) }, {}, files),
  );
  expect([
    new Set(problems.filter(({ severity }) => severity === 'error').map(({ file }) => file)).size,
    blocking,
  ]).toEqual([3, []]);
});
