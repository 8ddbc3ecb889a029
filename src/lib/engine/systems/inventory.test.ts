import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../tests/support/drawn';

const WAND = 'wand: { charges: 3, rules: [{ on: use, do: [{ count: zaps }] }] }';

const playing = (picture, items, legend) =>
  playingDrawn(picture, {
    files: {
      'items/a.yaml': WAND,
      'monsters/a.yaml': 'thief: { rules: [{ on: hit, do: [steal] }] }',
    },
    legend: { w: { class: 'item', ref: 'wand' }, ...legend },
    game: { hero: { items } },
    mayWarn: true,
  });

test('each copy of a wand has its own charges', () => {
  const { play } = playing('@w', ['wand']);
  const fresh = play('use:wand use:wand drop:wand e pickup use:wand use:wand');
  expect(fresh.hero.items).toEqual(['wand']);
  expect(play('use:wand').hero.items).toEqual([]);
  expect(play('w pickup use:wand')).toMatchObject({ hero: { items: [] }, story: { zaps: 6 } });
});

test('the one that has been used the most is used up first', () => {
  const { play } = playing('@w', ['wand']);
  play('use:wand e pickup use:wand');
  expect(play('use:wand').hero.items).toEqual(['wand']);
});

test('a copy keeps its charges through the hands of a thief', () => {
  const { play, state } = playing('@.t', ['wand'], { t: { class: 'monster', ref: 'thief' } });
  expect(play('use:wand use:wand').hero.items).toEqual([]);
  play('e e pickup');
  expect(state.hero.inventory).toEqual([{ ref: 'wand', chargesUsed: 2 }]);
});
