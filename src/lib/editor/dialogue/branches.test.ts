import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { branchesOf } from './branches';

test('a loop is drawn once, and a line that nothing leads to is set apart', () => {
  const dialogue = `n:
  dialogue:
    - { id: hello, say: Hello, choices: [{ text: More, goto: more }, Bye] }
    - { id: more, say: More, choices: [{ text: Again, goto: hello }] }
    - Unheard`;
  const { openings, strays } = branchesOf(
    checked({ 'npcs/a.yaml': dialogue }).content.npcs.n.dialogue,
  );
  expect(openings).toMatchObject([
    { line: 0, next: [{ line: 1, next: [{ line: 0, isRepeat: true }] }, undefined] },
  ]);
  expect(strays).toMatchObject([{ line: 2 }]);
});
