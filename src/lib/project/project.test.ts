import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { textFile } from '../content/encoding';
import { Project } from './project';

const path = fc.constantFrom('a.yaml', 'b.yaml', 'c.yaml');
const content = fc.option(fc.string({ unit: fc.constantFrom('a', 'b', '\r', '\n', '😀', '😁') }));
const edit = fc.record({
  burst: fc.option(fc.constantFrom('one', 'two'), { nil: undefined }),
  edits: fc.array(fc.tuple(path, content), { maxLength: 3 }),
});

test('undoing everything restores the files, and redoing everything restores the edits', () => {
  fc.assert(
    fc.property(fc.array(edit), (steps) => {
      const original = filesOf({ 'a.yaml': '\uFEFFab\r\n', 'b.yaml': '' });
      const project = new Project(original);
      for (const { burst, edits } of steps) project.edit({ label: 'Edit', burst }, edits);
      const edited = project.files();
      while (project.undo());
      expect(project.files()).toEqual(original);
      while (project.redo());
      expect(project.files()).toEqual(edited);
    }),
  );
});

test('a step holds only what changed', () => {
  const project = new Project(filesOf({ 'a.yaml': 'hp: 4\nxp: 1\n' }));
  project.edit({ label: 'Set hp' }, [['a.yaml', 'hp: 12\nxp: 1\n']]);
  expect(project.history.steps[0].changes).toEqual([
    { type: 'splice', path: 'a.yaml', from: 4, removed: '4', inserted: '12' },
  ]);
});

test('a burst is one step until something else happens', () => {
  const project = new Project(filesOf({ 'a.yaml': '' }));
  const type = (text) => project.edit({ label: 'Typing', burst: 'keys' }, [['a.yaml', text]]);
  ['r', 'ra', 'rat'].forEach(type);
  expect(project.history.steps).toHaveLength(1);
  project.undo();
  project.redo();
  type('rats');
  expect(project.history.steps).toHaveLength(2);
});

test('a new edit drops the steps that were undone', () => {
  const project = new Project(new Map());
  project.edit({ label: 'First' }, [['a.yaml', 'a']]);
  project.undo();
  project.edit({ label: 'Second' }, [['b.yaml', 'b']]);
  expect(project.redo()).toBeUndefined();
  expect(project.paths).toEqual(['b.yaml']);
});

test('a held file is written once, when it is asked for, and undo restores the original', () => {
  const original = filesOf({ 'm.tmx': '<map />' });
  const project = new Project(original);
  const write = vi.fn(() => textFile('<map/>'));
  project.edit({ label: 'Paint' }, [['m.tmx', { parsed: {}, write }]]);
  expect(write).not.toHaveBeenCalled();
  expect(project.files().get('m.tmx')).toBe(project.file('m.tmx'));
  expect(write).toHaveBeenCalledOnce();
  project.undo();
  expect(project.file('m.tmx')).toBe(original.get('m.tmx'));
});

test('typing in a file that is held parsed keeps its encoding', () => {
  const file = { text: 'a', encoding: 'utf-16le', bom: true };
  const project = new Project(new Map([['a.tmx', file]]));
  project.edit({ label: 'Paint' }, [['a.tmx', { parsed: {}, write: () => file }]]);
  project.edit({ label: 'Type' }, [['a.tmx', 'ab']]);
  expect(project.file('a.tmx')).toEqual({ ...file, text: 'ab' });
});
