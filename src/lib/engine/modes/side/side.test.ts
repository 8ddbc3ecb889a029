import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnProject, playingDrawn } from '../../../../../tests/support/drawn';
import { problemsOf } from '../../../../../tests/support/projects';
import { UNITS } from '../../../physics/body';
import { appendAction, parseAction, printAction } from '../../../play/actions';
import { testCommand } from '../../../replay/commands';
import { step } from '../../core/step';

const SKY = '............ '.repeat(5);
const FLOOR = '############';

const start = (picture, { legend, files, game, ...rest } = {}) =>
  playingDrawn(SKY + picture, {
    ...rest,
    legend: { m: { class: 'monster', ref: 'm' }, n: { class: 'npc', ref: 'n' }, ...legend },
    files: {
      'monsters/a.yaml': 'm: { hp: 3, behavior: [] }',
      'npcs/a.yaml': 'n: { dialogue: [Hello] }',
      'items/a.yaml': 'gem:',
      ...files,
    },
    game: { movement: 'side', combat: 'battle', ...game },
  });

test('the hero walks at its speed, stops at a wall, and falls to the ground', () => {
  const { play } = start(`.@.......... ...........# ${FLOOR}`, {
    game: { hero: { walkSpeed: 4 } },
  });
  expect(play('idle:30').hero.feet).toEqual({ x: 1.5, y: 7 });
  expect(play('right:60')).toMatchObject({ turn: 1, hero: { x: 5, y: 6, feet: { x: 5.5 } } });
  expect(play('right:200').hero.feet.x).toBe(10.6);
});

test("a sprite's hitbox is the body's", () => {
  const files = {
    'sprites/a.yaml':
      's: { frame: { width: 64, height: 64 }, cellSize: 32, hitbox: { x: 8, width: 48 } }',
  };
  const { play } = start(`...@.......# ${FLOOR}`, { files, game: { hero: { sprite: 's' } } });
  expect(play('right:200').hero.feet.x).toBe(10.25);
});

test('a pit hurts, and puts the hero back on the last ground', () => {
  const report = start('.@.......... ###...######').play('right:30 idle:60');
  expect(report.hero).toMatchObject({ x: 2, y: 5, hp: 19 });
});

test('a swing breaks a block, and the talk key shakes a bush once and reads a sign', () => {
  const legend = {
    B: { class: 'stash', breaks: true, items: 'gem' },
    b: { class: 'stash', items: 'gem' },
    s: { class: 'sign', text: 'East' },
  };
  const { play } = start(`.@.B..b..s.. ${FLOOR}`, { legend });
  expect(play('right:60 talk').hero).toMatchObject({ x: 2, items: [] });
  expect(play('swing right:40 talk talk').hero.items).toEqual(['gem', 'gem']);
  expect(play('right:30 talk').log).toEqual(['The sign reads: “East”']);
});

test('a wanderer turns about after times that differ, within its range, and one with no behavior never shifts', () => {
  const files = {
    'npcs/a.yaml':
      'n: { walkSpeed: 1, behavior: [{ wander: { range: 3, shortest: 0.5, longest: 2 } }] }',
  };
  const { play, state } = start(`@.....n....m ${FLOOR}`, { files });
  const [walker, idler] = state.floor.creatures;
  const bodies = Array.from({ length: 2400 }, () => (play('idle:1'), walker.body));
  const turns = bodies.flatMap((body, step) =>
    step > 6 && body.facing !== bodies[step - 1].facing ? step : [],
  );
  const spans = turns.slice(1).map((step, index) => step - turns[index]);
  expect(new Set(spans).size).toBeGreaterThan(5);
  expect(Math.max(...spans)).toBeLessThanOrEqual(126);
  expect(Math.max(...bodies.map(({ x }) => Math.abs(x / UNITS - 6.5)))).toBeLessThanOrEqual(3);
  expect(idler.body.x / UNITS).toBe(11.5);
});

test('nobody wanders off a ledge', () => {
  const { play } = start('@.....m..... #....###....', {
    files: { 'monsters/a.yaml': 'm: { behavior: [wander] }' },
  });
  expect(play('idle:3000').monsters).toMatchObject([{ y: 5 }]);
});

test('a character is walked through, and talked to from within its talk box only', () => {
  const { play } = start(`@...n....... ${FLOOR}`);
  expect(play('right:20 talk').log).toEqual([]);
  expect(play('right:4 talk').log).toEqual(['The n says: “Hello”']);
  expect(play('right:60').hero.x).toBe(8);
});

test('contact from the side or from above opens a battle, and from below does not', () => {
  const files = { 'monsters/a.yaml': 'm: { hp: 3, flies: true, behavior: [] }' };
  const modeAfter = (picture, actions) =>
    start(`${picture} ${FLOOR}`, { files }).play(actions).mode;
  expect(modeAfter('@..m........', 'right:21')).toBe('side');
  expect(modeAfter('@..m........', 'right:23')).toBe('battle');
  expect(modeAfter('m..@........', 'left:23')).toBe('battle');
  expect(modeAfter('@........... ............ m...........', 'idle:40')).toBe('battle');
  expect(modeAfter('m........... ............ ............ @...........', 'jump:40 idle:40')).toBe(
    'side',
  );
});

test('a swing that catches a foe is the first blow of the battle', () => {
  expect(start(`@.m......... ${FLOOR}`).play('right:5 swing').battle.foes).toEqual([
    { ref: 'm', hp: 2 },
  ]);
});

test('after fleeing or loading, contact opens no battle for a moment', () => {
  const { play } = start(`@.m......... ${FLOOR}`, { game: { battle: { flee: 1, grace: 2 } } });
  expect(play('right:20 flee idle:110').mode).toBe('side');
  expect(play('idle:70').mode).toBe('battle');
  const loaded = start(`@.m......... ${FLOOR}`);
  step(loaded.game, loaded.state, testCommand('resume'));
  expect(loaded.play('right:60').mode).toBe('side');
});

test('a door stops all but a hero with its key, and items are taken by touch', () => {
  const legend = { D: { class: 'door', key: 'gem' }, g: { class: 'item', ref: 'gem' } };
  const { play } = start(`g.@.D....... ${FLOOR}`, { legend });
  expect(play('right:60')).toMatchObject({
    hero: { x: 3 },
    log: ['The door is locked. It needs the gem.'],
  });
  expect(play('left:60 right:80').hero).toMatchObject({ x: 8, items: ['gem'] });
  expect(play('drop:gem idle:30').hero.items).toEqual([]);
});

test('a way out at the edge of a map cannot be jumped over', () => {
  expect(start(`.........@.> ${FLOOR}`).play('right+jump:20').outcome).toBe('won');
});

test('a companion keeps up, over gaps too', () => {
  const files = { 'monsters/a.yaml': 'm: { walkSpeed: 6, behavior: [follow] }' };
  const { play } = start('.@.......... ####..######', {
    files,
    game: { rules: [{ on: 'start', do: [{ join: 'm' }] }] },
  });
  expect(play('idle:30 right:20 right+jump:40 right:40 idle:120')).toMatchObject({
    hero: { x: 11 },
    monsters: [{ x: 9, y: 5 }],
  });
});

test('a hold is the same however it is split, and its text reads back as it', () => {
  const hold = fc.record({
    type: fc.constant('hold'),
    keys: fc.constantFrom(0, 1, 2, 6, 8),
    steps: fc.integer({ min: 1, max: 30 }),
  });
  const others = fc
    .constantFrom(
      ...'swing talk attack flee attack:1 move:a:2 use:gem:1 use:gem:1:2 timing:on timed trade:1:0 level:hp next'.split(
        ' ',
      ),
    )
    .map(parseAction);
  fc.assert(
    fc.property(fc.array(fc.oneof(hold, hold, others), { maxLength: 20 }), (actions) => {
      const [merged, single] = [
        [],
        actions.flatMap((one) => (one.steps ? Array(one.steps).fill({ ...one, steps: 1 }) : one)),
      ];
      for (const action of single) appendAction(merged, action);
      expect(merged.map(printAction).map(parseAction)).toEqual(merged);
      const hashOf = (list) =>
        start('.@.n..m..=.. ########..##').play(list.map(printAction).join(' ')).hash;
      expect(hashOf(merged)).toBe(hashOf(single));
    }),
    { numRuns: 15 },
  );
});

test.each([
  'right',
  'right:0',
  'up:3',
  'right+idle:3',
  'left+left:2',
  'right:99999',
  'attack:1:2',
  'timing:maybe',
])('%s is no action', (text) => expect(parseAction(text)).toBeUndefined());

test('a side view needs battles and drawn maps', () => {
  expect(problemsOf(drawnProject('@>', { game: { movement: 'side' } }))).toEqual([
    expect.stringMatching(/^game.yaml:\d+:11: error: "movement: side" needs "combat: battle"/),
  ]);
  const game =
    'format: 1\ntitle: T\nmovement: side\ncombat: battle\nlevels: [{ id: a, generator: crypt }]';
  expect(problemsOf({ 'game.yaml': game })).toEqual([
    expect.stringContaining('A side-view level needs a "map"'),
  ]);
});

test('a fall does not end in a wall that has risen where the hero last stood', () => {
  const files = {
    'items/a.yaml': 'gem: { rules: [{ on: use, do: [{ tiles: { into: wall, area: edge } }] }] }',
  };
  const legend = { a: { class: 'area', name: 'edge' } };
  const { play, state, world } = start('@a.......... ##.......... ##..........', {
    files,
    legend,
    game: { hero: { items: ['gem'] } },
  });
  while (state.hero.y < 6) play('right:1');
  expect(play('use:gem idle:60').log).toContainEqual(expect.stringMatching(/fall/));
  expect(world().terrain.walls.isBlocked(1, 5)).toBe(true);
  expect(world().terrain.walls.isBlocked(state.hero.x, state.hero.y)).toBe(false);
});
