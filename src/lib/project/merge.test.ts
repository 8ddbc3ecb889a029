import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge';

test('edits to different lines both hold, even side by side and whichever side made which', () => {
  const sides = fc.array(fc.constantFrom('neither', 'mine', 'theirs'), { maxLength: 12 });
  fc.assert(
    fc.property(sides, fc.constantFrom('\n', '\r\n'), (editors, end) => {
      const text = (...who) =>
        editors.map((by, at) => `k${at}: ${who.includes(by) ? by : 0}${end}`).join('');
      expect(mergeTexts(text(), text('mine'), text('theirs'))).toBe(text('mine', 'theirs'));
    }),
  );
});

const BASE = 'rat:\n  hp: 1\nbat:\n  hp: 2\n';

test('lines that are added and removed elsewhere merge', () => {
  const mine = BASE.replace('hp: 1\n', 'hp: 1\n  xp: 3\n');
  expect(mergeTexts(BASE, mine, `# Mine\n${BASE.replace('  hp: 2\n', '')}`)).toBe(
    '# Mine\nrat:\n  hp: 1\n  xp: 3\nbat:\n',
  );
});

test.each([
  ['the same line', BASE.replace('1', '10'), BASE.replace('1', '21')],
  ['lines added at one place', `${BASE}  xp: 1\n`, `${BASE}cat:\n`],
  ['a field added to an entry that was removed', `${BASE}  xp: 1\n`, 'rat:\n  hp: 1\n'],
])('%s is a conflict', (_, mine, theirs) => {
  expect([mergeTexts(BASE, mine, theirs), mergeTexts(BASE, theirs, mine)]).toEqual([
    undefined,
    undefined,
  ]);
});
