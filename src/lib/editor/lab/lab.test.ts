import { expect, test, vi } from 'vitest';
import { openProject } from '../../../../tests/support/panes';
import { Lab } from './lab.svelte';
import { labOf } from './place';

vi.stubGlobal('document', {});
vi.mock('../workers/job.svelte', () => ({ Job: class {} }));

test('"Go back to A" leaves no value in the file that A did not have', () => {
  const [file, text] = ['generators/all.yaml', 'cave:\n  width: 40 # wide\n'];
  const { project, panes } = openProject({ [file]: text });
  const lab = new Lab(project, panes.current, undefined, () => labOf('cave'));
  lab.keep(true);
  lab.set([['width'], 50]);
  lab.set([['height'], 31]);
  lab.set([['monsters', 'count'], 3]);
  expect(project.text(file)).toMatch(/50.*31.*3/s);
  lab.restore();
  expect(project.text(file)).toBe(text);
});
