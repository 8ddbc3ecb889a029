import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../../tests/support/projects';
import { checkProject } from '../checker';

test.each([
  ['a no-break space after a colon', 'rat:\n  name:\u00a0Rat\n  hp: 4\n', 2, 'special space'],
  ['one in an indent', 'rat:\n  hp: 4\n \u00a0xp: 1\n', 3, 'special space'],
  ['whole indents of them', 'rat:\n\u00a0\u00a0hp: 4\n\u00a0\u00a0xp: 1\n', 2, 'special space'],
  ['a lost indent', 'rat:\nhp: 4\n', 2, 'Indent it under the monster'],
  ['a code fence', '```yaml\nrat:\n', 1, 'Markdown'],
])('pasted text with %s gets one error that names the cause', (_, text, line, cause) => {
  const files = filesOf(projectWith({ 'monsters/a.yaml': text }));
  const errors = checkProject(files).problems.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});
