import { expect, test } from 'vitest';
import { filesOf } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { planRename } from './rename';

test.each([
  ['name: dire rat', 'name: cave bear'],
  ['name: Dire rat', 'name: Cave bear'],
  ['name: Dire Rat', 'name: Cave Bear'],
  ['name: dire rat of doom', 'name: dire rat of doom'],
  ['name: Dire Rat, proper: true', 'name: Dire Rat, proper: true'],
  ['hp: 3', 'hp: 3'],
])('renamed to cave-bear, a dire-rat with { %s } has { %s }', (before, after) => {
  const files = filesOf({ 'monsters/a.yaml': `dire-rat: { ${before} }` });
  const project = { files, catalog: checkProject(files).catalog };
  const { edits } = planRename(project, { to: 'monsters', id: 'dire-rat' }, 'cave-bear');
  expect(edits.get('monsters/a.yaml').text).toBe(`cave-bear: { ${after} }`);
});
