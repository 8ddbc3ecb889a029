import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../../tests/support/drawn';

const FILES = {
  'monsters/a.yaml': `
rat: { hp: 1 }
post: { hp: 5, behavior: [] }
bat: { flies: true, behavior: [chase] }
sentry: { behavior: [patrol] }
hound: { hp: 9, behavior: [attack, { guard: 2 }] }`,
  'items/a.yaml': 'gem:\nbrass-pass:',
  'npcs/a.yaml': 'roamer: { behavior: [wander] }\nclerk:',
  'terrain/a.yaml': 'pool: { blocksWalking: true }\ncoals: { avoided: true }',
};

const start = (picture, legend, game) => playingDrawn(picture, { legend, files: FILES, game });
const monster = (ref, more) => ({ class: 'monster', ref, ...more });
const carrying = (...items) => ({ hero: { items } });

test('a sign is read by stepping on it, or into it on a wall', () => {
  const { play } = start('@s.', { s: { class: 'sign', text: 'Beware' } });
  expect(play('e').log).toEqual(['The sign reads: “Beware”']);
});

test('a chest is solid, wants its key, and gives its items once', () => {
  const legend = { c: { class: 'chest', items: ['gem', 'gem'], key: 'brass-pass' } };
  expect(start('@c', legend).play('e')).toMatchObject({ turn: 0, hero: { items: [] } });
  const opened = start('@c', legend, carrying('brass-pass')).play('e e');
  expect(opened).toMatchObject({ turn: 1, hero: { x: 0, items: ['brass-pass', 'gem', 'gem'] } });
});

test('a door that uses up its key stays open, for monsters too', () => {
  const { play } = start(
    'r.@D.',
    { r: monster('rat'), D: { class: 'door', key: 'brass-pass', consumes: true } },
    carrying('brass-pass'),
  );
  expect(play('e e wait')).toMatchObject({ hero: { x: 4, items: [] }, monsters: [{ x: 3 }] });
});

test('a lever toggles its door and its flag', () => {
  const legend = {
    l: { class: 'lever', opens: 'gate', flag: 'pulled' },
    D: { class: 'door', name: 'gate', sealed: true },
  };
  const { play } = start('l@D', legend);
  expect(play('e w').story).toEqual({ pulled: 1 });
  expect(play('w e')).toMatchObject({ story: {}, hero: { x: 1 } });
  expect(play('w e').hero.x).toBe(2);
});

test('a trap goes off under walkers only, and perhaps only once', () => {
  const trap = { class: 'trap', do: [{ damage: 3 }], once: true };
  const { play } = start('@^...b', { '^': trap, b: monster('bat') });
  expect(play('wait wait wait wait').monsters).toMatchObject([{ x: 1, hp: 1 }]);
  expect(play('e e w e').hero.hp).toBe(17);
});

test('an area has rules for entering, staying and leaving, once each for its whole shape', () => {
  const rules = ['enter', 'turn', 'leave'].map((on) => ({ on, do: [{ count: on }] }));
  const { play } = start('@a...', { a: { class: 'area', rules, shape: { width: 48 } } });
  expect(play('e e e e').story).toEqual({ enter: 1, turn: 3, leave: 1 });
});

test('objects come and go with their `when`', () => {
  const when = [{ flag: 'night' }];
  const legend = {
    l: { class: 'lever', flag: 'night' },
    p: monster('post', { when }),
    g: { class: 'goal', when },
  };
  const { play } = start('l@g.p', legend);
  expect(play('e w')).toMatchObject({ outcome: 'playing', monsters: [] });
  expect(play('w').monsters).toHaveLength(1);
  expect(play('w').monsters).toHaveLength(0);
  expect(play('w e').outcome).toBe('won');
});

test('a `when` can name a difficulty', () => {
  const legend = { p: monster('post', { when: [{ difficulty: 'hard' }] }) };
  expect(start('@p', legend, { difficulties: { normal: {}, hard: {} } }).play().monsters).toEqual(
    [],
  );
  expect(start('@p', legend, { difficulties: { hard: {} } }).play().monsters).toHaveLength(1);
});

test('a placed monster overrides its definition, and respawns', () => {
  const { play } = start('@p', {
    p: monster('post', { override: { name: 'Bob', proper: true, hp: { plus: -3 } }, respawn: 2 }),
  });
  expect(play('e e').log).toEqual(['You hit Bob.', 'You hit Bob. Bob dies.']);
  expect([play('wait').monsters, play('wait').monsters]).toMatchObject([[], [{ hp: 2 }]]);
});

test('a patrol goes there and back along its line', () => {
  const line = {
    class: 'path',
    shape: {
      x: 24,
      y: 8,
      width: 0,
      height: 0,
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
      ],
    },
  };
  const { play } = start('.s...#@', { s: [monster('sentry'), line] });
  expect(Array.from({ length: 5 }, () => play('wait').monsters[0].x)).toEqual([2, 3, 2, 1, 2]);
});

test('a guard chases only near its post, then goes back', () => {
  const { play } = start('...@..h', { h: monster('hound') });
  expect(['wait', 'e', 'w', 'w'].map((action) => play(action).monsters[0].x)).toEqual([6, 5, 6, 6]);
});

test('monsters walk round ground that stops them or that they avoid, and fliers go over it', () => {
  const legend = {
    '~': { terrain: 'pool' },
    c: { terrain: 'coals' },
    r: monster('rat'),
    b: monster('bat'),
  };
  expect(start('@~r', legend).play('wait').monsters[0].x).toBe(2);
  expect(start('@cr', legend).play('wait').monsters[0].x).toBe(2);
  expect(start('@~b', legend).play('wait').monsters[0].x).toBe(1);
});

test('a wandering friend lets the hero past at the second step, and one who stands still does not', () => {
  const npc = (ref) => ({ n: { class: 'npc', ref } });
  expect(start('@n', npc('roamer')).play('e e').hero.x).toBe(1);
  expect(start('@n', npc('clerk')).play('e e e')).toMatchObject({ turn: 0, hero: { x: 0 } });
});

test('a knocked-out hero is back at the last checkpoint, as things stood there', () => {
  const legend = {
    c: { class: 'checkpoint' },
    g: { class: 'item', ref: 'gem' },
    '^': { class: 'trap', do: [{ damage: 99 }] },
  };
  const after = start('@cg^', legend, { death: 'checkpoint' }).play('e e pickup e');
  expect(after).toMatchObject({ outcome: 'playing', turn: 4, hero: { x: 1, hp: 20, items: [] } });
  expect(after.log.at(-1)).toMatch(/knocked out/);
});

test('rules open doors, change tiles and teleport by name', () => {
  const effects = [{ tiles: { area: 'bridge' } }, { teleport: { at: 'far' } }];
  const legend = {
    l: { class: 'lever', rules: [{ on: 'use', do: effects }] },
    a: { class: 'area', name: 'bridge', shape: { x: 48 } },
    f: { class: 'start', name: 'far' },
  };
  const { play } = start('l@a#f', legend);
  expect(play('w').hero.x).toBe(4);
  expect(play('w w').hero.x).toBe(2);
});

test('with four ways, monsters neither step nor strike diagonally', () => {
  const { play } = start('@. .r', { r: monster('rat') }, { diagonals: false });
  expect(play('se wait')).toMatchObject({ turn: 1, hero: { hp: 20 } });
  expect(play('wait').hero.hp).toBe(19);
});

test('nothing appears inside a wall that a rule has raised', () => {
  const rules = [{ on: 'use', do: [{ tiles: { into: 'wall', area: 'spot' } }, { flag: 'now' }] }];
  const spot = [{ class: 'area', name: 'spot' }, monster('post', { when: [{ flag: 'now' }] })];
  expect(start('l@p', { l: { class: 'lever', rules }, p: spot }).play('w wait').monsters).toEqual(
    [],
  );
});

test('a plate with blocksOnly is held down by a block, and not by the hero', () => {
  const legend = { b: { class: 'block' }, _: { class: 'plate', flag: 'down', blocksOnly: true } };
  const { play, state } = playingDrawn('_@b_', { legend, mayWarn: true });
  play('w');
  expect(state.floor.switched).toEqual([]);
  play('e e');
  expect(state.floor.switched).toHaveLength(1);
});
