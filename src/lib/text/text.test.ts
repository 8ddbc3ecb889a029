import { expect, test } from 'vitest';
import { played } from '../../../tests/support/boards';
import { problemsOf, GAME } from '../../../tests/support/projects';
import { english } from './english';
import { finnish } from './finnish';
import { blanksIn, fill, phrasebook } from './phrasebook';

test('each Finnish text is its own, with the blanks of the English one', () => {
  for (const [key, template] of Object.entries(english)) {
    expect(finnish[key], key).not.toBe(template);
    expect(blanksIn(finnish[key]).sort(), key).toEqual(blanksIn(template).sort());
  }
});

test("a game's own text replaces its language's, and an empty one silences a line", () => {
  const text = { heroHits: '{Target}: -{amount}', monsterDies: '' };
  const { log } = played('r@r', { language: 'fi', text }, 'e');
  expect(log).toEqual(['Rat: -1', 'Rat osuu sinuun.']);
});

test("a side view has its own words for floors and turns, unless the game's text has others", () => {
  const arrival = (movement, text = {}) =>
    phrasebook({ language: 'en', movement, text })('arrived', { level: 'town', depth: 1 });
  expect(arrival('grid')).toBe('You reach town, dungeon level 1.');
  expect(arrival('side')).toBe('Town.');
  expect(arrival('side', { arrived: 'To {level}!' })).toBe('To town!');
});

test('what fills a blank is not read as a template', () => {
  expect(fill('{name} {Name} {other}', { name: 'ä{name}$&' })).toBe('ä{name}$& Ä{name}$& {other}');
});

test('a blank that nothing fills gets a warning', () => {
  expect(problemsOf({ 'game.yaml': `${GAME}text: { welcome: "Hi {hero}" }\n` })).toEqual([
    expect.stringContaining('{hero} is never filled in here. "welcome" has {name}'),
  ]);
});
