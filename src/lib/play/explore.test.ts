import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundleOf, playing } from '../../../tests/support/boards';
import {
  dangerAfter,
  NO_TRAIL,
  remember,
  stepToCell,
  stepToExplore,
  stepToStairs,
} from './explore';
import { observe } from './observe';

const legend = {
  '^': { class: 'trap' },
  h: { class: 'trap', hidden: true },
  '!': { class: 'item', ref: 'key' },
  X: { class: 'exit', to: 'hall' },
  G: { class: 'goal' },
  C: { class: 'chest' },
  L: { class: 'door', key: 'key' },
  U: { class: 'door', key: 'key', consumes: true },
  S: { class: 'door', sealed: true },
};

/** `~` is lava. */
function begun(picture, content = {}) {
  const bundle = bundleOf(picture, { legend, items: { key: {} }, ...content });
  bundle.definitions.terrain = { lava: { avoided: true } };
  bundle.definitions.statuses = { sick: {} };
  const marks = [...picture.replaceAll(' ', '')];
  bundle.maps.hall.terrain = { lava: marks.flatMap((mark, cell) => (mark === '~' ? cell : [])) };
  const { game, state, play } = playing(bundle);
  return { state, play, seen: () => observe(game, state) };
}

const stepTo = (picture, x, y, content) => stepToCell(begun(picture, content).seen(), { x, y });

test.each([...'>XG^~CU'])('a walk goes round %s, and never through it', (mark) => {
  const hero = { items: ['key'] };
  const levels = [{ id: 'hall', map: 'hall', fog: false }];
  expect(stepTo(`@${mark}. ...`, 2, 0, { hero, levels })).toBe('se');
  expect(stepTo(`@${mark}.`, 2, 0, { hero, levels })).toBeUndefined();
  expect(stepTo(`@.${mark}`, 2, 0, { hero, levels })).toBe('e');
});

test('a walk passes a locked door with its key, and no sealed one', () => {
  const levels = [{ id: 'hall', map: 'hall', fog: false }];
  expect(stepTo('@L.', 2, 0, { levels })).toBeUndefined();
  expect(stepTo('@L.', 2, 0, { levels, hero: { items: ['key'] } })).toBe('e');
  expect(stepTo('@S.', 2, 0, { levels })).toBeUndefined();
});

test('a walk goes round a foe, through an ally, and over lava in flight', () => {
  expect(stepTo('@r. ...', 2, 0)).toBe('se');
  expect(stepTo('@r. ...', 2, 0, { monsters: { rat: { faction: 'hero' } } })).toBe('e');
  expect(stepTo('@~.', 2, 0, { hero: { flies: true } })).toBe('e');
});

test('a walk takes no diagonal in a four-way game', () => {
  expect(stepTo('@. ..', 1, 1, { diagonals: false })).toBe('e');
});

test('a walk knows of no unseen cell, and of a hidden trap only once it is sprung', () => {
  expect(stepTo('@....', 4, 0, { hero: { sight: 2 } })).toBeUndefined();
  const { seen, play } = begun('@h. ...');
  expect(stepToCell(seen(), { x: 2, y: 0 })).toBe('e');
  play('e w');
  expect(stepToCell(seen(), { x: 2, y: 0 })).toBe('se');
});

test('an item goes by its disguise, and a lurker passes for an item until it is hurt', () => {
  const { seen, play } = begun('!@r', {
    disguises: { junk: [{ name: 'odd thing' }] },
    items: { key: { disguise: 'junk' } },
    monsters: { rat: { name: 'purse', lurks: true, hp: 5, behavior: [] } },
  });
  expect(seen().items).toEqual([
    { x: 0, y: 0, name: 'odd thing' },
    { x: 2, y: 0, name: 'purse' },
  ]);
  expect(seen().creatures).toEqual([]);
  play('e');
  expect(seen().creatures).toMatchObject([{ name: 'purse', side: 'foe', hp: 4 }]);
});

const marksOf = (marks, length) =>
  fc.array(fc.constantFrom(...marks), { minLength: length, maxLength: length });
const pictureOf = (marks) => marks.join('').match(/.{9}/g).join(' ');
const hero = { sight: 2 };

test('two games that differ only in what is unseen are observed and walked alike', () => {
  const floors = marksOf('.....#>^~!r+', 45);
  fc.assert(
    fc.property(floors, floors, (one, other) => {
      const marks = one.with(20, '@');
      const first = begun(pictureOf(marks), { hero });
      const twin = marks.map((mark, cell) => {
        if (first.state.floor.seen[cell]) return mark === '.' ? 'h' : mark;
        // What blocks sight stays, since it may shade a cell without being seen.
        return '#+'.includes(mark) ? mark : other[cell].replace(/[#+]/, '.');
      });
      const [a, b] = [first, begun(pictureOf(twin), { hero })].map(({ seen }) => ({
        seen: { ...seen(), creatures: seen().creatures.map((one) => ({ ...one, id: 0 })) },
        choices: [
          stepToExplore(seen(), NO_TRAIL),
          stepToStairs(seen()),
          stepToCell(seen(), { x: 4, y: 2 }),
        ],
      }));
      expect(b).toEqual(a);
    }),
    { numRuns: 60 },
  );
});

test('exploring comes to an end, and treads on nothing that it should keep off', () => {
  let steps = 0;
  fc.assert(
    fc.property(marksOf('.........##>XG^~!+CS', 45), (floor) => {
      const marks = floor.with(20, '@');
      const { seen, play, state } = begun(pictureOf(marks), { hero });
      let trail = remember(NO_TRAIL, seen());
      for (let direction; (direction = stepToExplore(seen(), trail)); steps++) {
        const { turn } = state;
        play(direction);
        trail = remember(trail, seen());
        expect('.@!+').toContain(marks[state.hero.y * 9 + state.hero.x]);
        expect(state.turn).toBe(turn + 1);
        expect(turn).toBeLessThan(300);
      }
    }),
    { numRuns: 40 },
  );
  expect(steps).toBeGreaterThan(200);
});

test('exploring uncovers every room that can be walked to', () => {
  const { seen, play } = begun('@..#.... ...+.... ...#####', { hero });
  let trail = NO_TRAIL;
  for (let direction; (direction = stepToExplore(seen(), (trail = remember(trail, seen()))));)
    play(direction);
  expect(seen().cells).not.toContain(0);
});

test.each([
  ['damage', '@t', [{ damage: 1 }]],
  ['status', '@t', [{ status: 'sick' }]],
  ['foe', '@t.r', []],
  [undefined, '@t..r', []],
])('the danger after a step is %s', (danger, picture, effects) => {
  const { seen, play } = begun(picture, {
    hero,
    legend: { t: { class: 'trap', do: effects } },
    monsters: { rat: { sight: 0 } },
  });
  const before = seen();
  play('e');
  expect(dangerAfter(before, seen())).toBe(danger);
});
