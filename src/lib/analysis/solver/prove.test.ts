import { describe, expect, test } from 'vitest';
import { bundleOf } from '../../../../tests/support/boards';
import { checked } from '../../../../tests/support/projects';
import { LEGEND, ITEMS, proved, textsOf } from '../../../../tests/support/proved';
import { prove } from './prove';

describe('a game that cannot be won names its root cause', () => {
  test.each([
    ['@.R.k.>', {}, 'The red key is behind the red door at 2, 0 in hall.', 2],
    ['k@RBb.>', {}, 'The blue key is behind the blue door at 3, 0 in hall.', 3],
    ['k#@R.>', {}, 'The red key at 0, 0 in hall cannot be reached: it is walled off.', 0],
    ['.@R.>', {}, 'The red door at 2, 0 in hall needs the red key, and nothing gives that.', 2],
    ['@n.>', { npcs: { n: {} } }, 'The n at 1, 0 in hall blocks the only way to the stairs.', 1],
    [
      'n@R>',
      { npcs: { n: { trades: [{ takes: ['gem'], gives: ['red-key'] }] } } },
      'The n at 0, 0 in hall needs the gem, and nothing gives that.',
      0,
    ],
    [
      'n@R>',
      { npcs: { n: { trades: [{ takes: ['red-key'], gives: ['red-key', 'gem'] }] } } },
      'The n at 0, 0 in hall asks for the red key, which can only be had by way of it.',
      0,
    ],
    [
      '@r.>',
      { hero: { damage: 0 }, monsters: { rat: { behavior: [] } } },
      'The hero cannot beat the rat at 1, 0 in hall, which bars the way to the stairs at 3, 0 in hall.',
      1,
    ],
    [
      'k@UU>',
      { legend: { U: { class: 'door', key: 'red-key', consumes: true } } },
      'There are too few keys for the doors that use them up, such as the red door at 3, 0 in hall.',
      3,
    ],
    [
      'r@R>',
      { hero: { damage: 0 }, monsters: { rat: { drops: ['red-key'] } } },
      'The hero cannot hurt the rat at 0, 0 in hall.',
      0,
    ],
  ])('%s', (picture, content, text, x) => {
    expect(proved(picture, content)).toMatchObject({
      verdict: 'unwinnable',
      cause: { text, place: { level: 'hall', x, y: 0 } },
    });
  });
});

test.each([
  ['@#>', 'The stairs to road at 2, 0 in top cannot be reached: they are walled off.'],
  ['@..', 'Nothing leads to road: top has no stairs, and no exit goes there.'],
])('the cause is in the level that stops the hero, and not in the last: %s', (top, text) => {
  expect(proved({ top, road: '@>', pad: '@>' }).cause).toMatchObject({
    text,
    place: { level: 'top' },
  });
});

test('past its budget it is unknown, and tells how far it got', () => {
  const bundle = bundleOf(
    { top: 'k@R>', bottom: `b${'.'.repeat(60)}@B>` },
    { legend: LEGEND, items: ITEMS },
  );
  expect(prove({ bundle, budget: 0.002 })).toMatchObject({
    verdict: 'unknown',
    isCutShort: true,
    cause: { text: expect.stringMatching(/ran out of its budget .* as far as bottom/) },
    actions: expect.stringMatching(/^w pickup e e e/),
  });
});

test('an endless game is endless, and not broken', () => {
  const { bundle } = checked({
    'game.yaml': 'format: 1\ntitle: T\nlevels: [{ id: pit, generator: crypt, floors: endless }]',
  });
  expect(prove({ bundle })).toMatchObject({
    isEndless: true,
    deadEnds: [],
    cause: { text: expect.stringContaining('endless by design') },
  });
});

test('what can never be reached or obtained is listed', () => {
  const npcs = { n: { trades: [{ takes: ['gem'], gives: ['coin', 'red-key'] }] } };
  const legend = { g: { class: 'goal' } };
  expect(textsOf(proved({ hall: 'b#n@g', attic: '@g' }, { npcs, legend }).unreachable)).toEqual([
    'The blue key at 0, 0 in hall can never be reached.',
    'Trade 1 of the n at 2, 0 in hall can never be made.',
    'No way leads to attic.',
    'The red key can never be obtained.',
  ]);
});

test('an item may have the name of an effect', () => {
  expect(proved('@n>', { npcs: { n: {} }, items: { teleport: {} } }).verdict).toBe('unwinnable');
});
