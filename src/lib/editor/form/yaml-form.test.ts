import { expect, test, vi } from 'vitest';
import { openProject } from '../../../../tests/support/panes';
import { YamlForm } from './yaml-form';

vi.stubGlobal('document', {});

const NPCS = `sage:
  dialogue:
    - { say: Again, if: [{ flag: met }] }
    - Hello # the usual greeting
    - Thanks
pupil: { extends: sage }
`;

test.each([
  ['sage', 2, ['Thanks', 'Again', 'Hello']],
  ['pupil', 2, ['Thanks', 'Again', 'Hello']],
  ['sage', 1, ['Again', 'Hello', 'Thanks']],
])('given a condition, %s’s line at %i stands where it can open the talk', (id, line, order) => {
  const { project } = openProject({ 'npcs/all.yaml': NPCS });
  const form = new YamlForm(project, project.checked.catalog.ofKind('npcs').get(id));
  form.set(['dialogue', line, 'if', 0], { flag: 'helped' });
  const { dialogue } = project.settle().content.npcs[id];
  expect(dialogue.map(({ say }) => say)).toEqual(order);
  expect(project.text('npcs/all.yaml')).toContain('# the usual greeting');
  expect(project.history.position).toBe(1);
});
