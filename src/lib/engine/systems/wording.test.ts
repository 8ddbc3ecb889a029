import { expect, test } from 'vitest';
import { Game, startGame, viewOf } from '..';
import { playingDrawn } from '../../../../tests/support/drawn';

const stats = { gold: { start: 7 }, amount: { start: 99 } };

const saying = (text) =>
  playingDrawn('@m', {
    legend: { m: { class: 'monster', ref: 'rat' } },
    files: { 'monsters/a.yaml': 'rat: { hp: 9, behavior: [] }' },
    game: { stats, hero: { name: 'Ada', damage: 2, rules: [{ on: 'hit', do: [{ say: text }] }] } },
    mayWarn: true,
  });

test.each([
  ['You have {hero.gold} gold, {hero.name}.', 'You have 7 gold, Ada.'],
  ['{other.name}: {other.hp} left, {dealt} lost, { gold * 2 }', 'rat: 7 left, 2 lost, 14'],
  ['{{gold} {{{gold}}', '{gold} {7}'],
  ['{hero.glod} {1d6} {press a key} {roll} {} {', '{hero.glod} {1d6} {press a key} {roll} {} {'],
])('"%s" is shown as "%s"', (text, shown) => {
  expect(saying(text).play('e').log.at(-1)).toBe(shown);
});

test("the name that a player gives goes before the hero's own", () => {
  const game = new Game(saying('').game.bundle, { heroName: 'Bo' });
  expect(viewOf(game, startGame(game, 1)).worded('{self.name}')).toBe('Bo');
});

test("a line of the game's text shows values as they were, and its own blanks win", () => {
  const { play } = playingDrawn('@m', {
    legend: { m: { class: 'monster', ref: 'rat' } },
    files: { 'monsters/a.yaml': 'rat: { hp: 9 }' },
    game: {
      stats,
      text: { heroHits: '{amount} to the {target}, at {self.hp} with {gold} {{gold}' },
    },
  });
  expect(play('e e').log.filter((line) => line.startsWith('1'))).toEqual([
    '1 to the rat, at 20 with 7 {gold}',
    '1 to the rat, at 19 with 7 {gold}',
  ]);
});

test('signs, lines, answers and trades show values, and a line stays as it was said', () => {
  const clerk = {
    dialogue: [
      {
        say: 'You had {hero.gold}.',
        do: [{ set: { stat: 'gold', value: 3, to: 'hero' } }],
        choices: ['Now {other.gold}!'],
      },
    ],
    trades: [{ name: '{self.name} for {hero.gold}' }],
  };
  const { play, game, state } = playingDrawn('@?n', {
    legend: { '?': { class: 'sign', text: 'Turn {turn}' }, n: { class: 'npc', ref: 'clerk' } },
    files: { 'npcs/a.yaml': JSON.stringify({ clerk }) },
    game: { stats },
  });
  expect(play('e e')).toMatchObject({
    log: [expect.stringContaining('Turn 1'), 'The clerk says: “You had 7.”'],
    choices: ['Now 3!'],
  });
  const view = viewOf(game, state);
  expect([view.currentTalk().line.say, view.offersToHero()[0].name]).toEqual([
    'You had 7.',
    'clerk for 3',
  ]);
});
