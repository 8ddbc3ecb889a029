import { expect, test } from 'vitest';
import { tiledMapOf } from '../../../../tests/support/drawn';
import { filesOf } from '../../../../tests/support/projects';
import { checkProject } from '../../content/checker';
import { planObjectRename } from './object';

/** Each map is a row of its legend's marks, and object 1 of the first is the one to rename. */
function projectOf(first, second, rule = 'wait') {
  const map = (objects) => tiledMapOf(Object.keys(objects).join(''), objects);
  const files = filesOf({
    'game.yaml':
      'format: 1\ntitle: T\nlevels: [{ id: a, map: a.tmj }, { id: b, map: b.tmj }]\n' +
      `rules: [{ on: start, do: [${rule}] }]`,
    'a.tmj': map(first),
    'b.tmj': map(second),
  });
  return { files, ...checkProject(files) };
}

const door = (name) => ({ class: 'door', name });
const lever = (opens) => ({ class: 'lever', opens });
const exit = (to, at) => ({ class: 'exit', to, at });

function expectRenamed(make) {
  const before = make('gate');
  const { edits } = planObjectRename(before, 'a.tmj', [1], ['gate', 'east']);
  edits.delete('renames.yaml');
  expect(new Map([...before.files, ...edits])).toEqual(make('east').files);
}

test('the only object of a name takes every use with it', () =>
  expectRenamed((name) =>
    projectOf({ d: door(name), l: lever(name) }, { e: exit('a', name) }, `{ open: ${name} }`),
  ));

test("another map's object of that name keeps its own uses", () =>
  expectRenamed((name) =>
    projectOf(
      { d: door(name), l: lever(name), e: exit('b', 'gate') },
      { d: door('gate'), l: lever('gate'), e: exit('a', name) },
    ),
  ));

test.each(['gate', 'east'])(
  'a door that leaves or joins another called %s takes no use',
  (other) => {
    const project = projectOf(
      { d: door('gate'), o: door(other), l: lever('gate') },
      { d: door('x') },
    );
    expect(planObjectRename(project, 'a.tmj', [1], ['gate', 'east'])).toBeUndefined();
  },
);
