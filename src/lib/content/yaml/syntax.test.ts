import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { checkProject } from '../checker';

test.each([
  ['a no-break space after a colon', 'rat:\n  name:\u00a0Rat\n  hp: 4\n', 2, 'special space'],
  ['one in an indent', 'rat:\n  hp: 4\n \u00a0xp: 1\n', 3, 'special space'],
  ['whole indents of them', 'rat:\n\u00a0\u00a0hp: 4\n\u00a0\u00a0xp: 1\n', 2, 'special space'],
  ['a lost indent', 'rat:\nhp: 4\n', 2, 'Indent it under the monster'],
  ['a no-break space on line 1', 'rat:\u00a0{}\n', 1, 'special space'],
  ['one before braces on line 1', 'rat:\u00a0{hp: 3}\n', 1, 'special space'],
  ['one before line 1', '\u00a0rat:\n  hp: 4\n', 1, 'special space'],
  ['one at the end of line 1', 'rat:\u00a0\n  hp: 4\n', 1, 'special space'],
  ['one before a colon', 'rat\u00a0:\n  hp: 4\n', 1, 'special space'],
  ['a first field with no indent', 'rat:\nhp: 4\n  xp: 1\n', 2, 'indented less'],
  ['a later one', 'rat:\n  hp: 4\n# Note\narmor: 2\n  xp: 1\n', 4, 'indented less'],
  ['half an indent', 'rat:\n hp: 4\n  xp: 1\n  armor: 1\n', 2, 'indented less'],
  ['too much indent', 'rat:\n  hp: 4\n    xp: 1\n  armor: 1\n', 3, 'does not fit'],
  [
    'conflict markers',
    'rat:\n<<<<<<< HEAD\n  hp: 4\n=======\n  hp: 5\n>>>>>>> b\n',
    2,
    'git merge',
  ],
  ['a code fence', '```yaml\nrat:\n', 1, 'Markdown'],
])('pasted text with %s gets one error that names the cause', (_, text, line, cause) => {
  const files = filesOf(projectWith({ 'monsters/a.yaml': text }));
  const errors = checkProject(files).problems.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});

test('U+2028 is a letter like any other', () => {
  const files = filesOf(
    projectWith({ 'monsters/a.yaml': 'rat:\n  name: A\u2028b\u2029%\n  hp: 4' }),
  );
  expect(checkProject(files).content.monsters).toMatchObject({
    rat: { name: 'A\u2028b\u2029%', hp: 4 },
  });
});

test('conflict markers in a map are named too', () => {
  const files = filesOf(projectWith({ 'maps/a.tmx': '<map>\n<<<<<<< HEAD\n</map>' }));
  expect(checkProject(files).problems).toMatchObject([
    { line: 2, message: expect.stringContaining('git merge') },
  ]);
});
