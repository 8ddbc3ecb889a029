import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { textFile } from '../content/encoding';
import { Project } from './project';

function open(texts) {
  const project = new Project(filesOf(texts));
  return Object.assign(project, {
    text: (path) => project.file(path).text,
    write: (label, edits) => project.edit({ label }, Object.entries(edits)),
    outside: (path, text) => project.adopt([{ path, file: textFile(text) }]).map((s) => s.label),
  });
}

test('undo and redo leave alone what changed from outside, even on both sides of an edit', () => {
  const project = open({ 'a.yaml': 'hp: 1\nrat:\nxp: 1\n' });
  project.write('Rename', { 'a.yaml': 'hp: 1\nmouse:\nxp: 1\n' });
  expect(project.outside('a.yaml', 'hp: 100\nmouse:\nxp: 2\n')).toEqual([]);
  project.undo();
  expect(project.text('a.yaml')).toBe('hp: 100\nrat:\nxp: 2\n');
  project.outside('a.yaml', '# Top\nhp: 100\nrat:\nxp: 2\n');
  project.redo();
  expect(project.text('a.yaml')).toBe('# Top\nhp: 100\nmouse:\nxp: 2\n');
});

test('a step whose bytes changed from outside is given up whole, and the others still work', () => {
  const project = open({ 'a.yaml': 'rat', 'b.yaml': 'rat hp' });
  project.write('First', { 'b.yaml': 'rat xp' });
  project.write('Rename', { 'a.yaml': 'mouse', 'b.yaml': 'mouse xp' });
  expect(project.outside('a.yaml', 'moose')).toEqual(['Rename']);
  project.undo();
  expect([project.text('a.yaml'), project.text('b.yaml')]).toEqual(['moose', 'mouse hp']);
});

test('whatever happens, each step that is kept removes just what it put in', () => {
  const edit = fc.tuple(fc.nat(30), fc.nat(4), fc.string({ unit: fc.constantFrom(...'ab\n') }));
  const move = fc.tuple(fc.constantFrom('own', 'own', 'outside', 'undo', 'redo'), edit);
  fc.assert(
    fc.property(fc.array(move, { size: 'medium' }), (moves) => {
      const project = open({ 'a.yaml': 'one\ntwo\nthree\nfour\nfive\n' });
      let text = project.text('a.yaml');
      project.watch((changes) => {
        for (const { type, from, removed } of changes) {
          if (type === 'splice') expect(text.slice(from, from + removed.length)).toBe(removed);
        }
        text = project.text('a.yaml');
      });
      for (const [kind, [at, length, inserted]] of moves) {
        const next = text.slice(0, at) + inserted + text.slice(at + length);
        if (kind === 'own') project.write('', { 'a.yaml': next });
        else if (kind === 'outside') project.outside('a.yaml', next);
        else project[kind]();
      }
      const end = text;
      const undone = project.history.position;
      while (project.undo());
      for (let step = 0; step < undone; step++) project.redo();
      expect(text).toBe(end);
    }),
  );
});
