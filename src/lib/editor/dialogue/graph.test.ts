import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { CARD, cardsOf } from './graph';

test('a loop is drawn once, and lines that no talk gets to are set apart', () => {
  const dialogue = `n:
  dialogue:
    - { id: hello, say: Hello, choices: [{ text: More, goto: more }, Bye] }
    - { say: Unheard, choices: [{ text: So, goto: too }] }
    - { id: more, say: More, choices: [{ text: Again, goto: hello }] }
    - { id: too, say: Also unheard }`;
  const cards = cardsOf(checked({ 'npcs/a.yaml': dialogue }).content.npcs.n.dialogue);
  expect(cards.map(({ x, role }) => [x / CARD.across, role])).toEqual([
    [0, 'opening'],
    [0, 'stray'],
    [1, 'following'],
    [1, 'stray'],
  ]);
  expect(cards[1].y).toBeGreaterThan(cards[0].y + cards[0].height);
  expect(cards[3].y).toBeGreaterThan(cards[2].y + cards[2].height);
});
