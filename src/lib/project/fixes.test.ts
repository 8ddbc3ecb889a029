import { expect, test } from 'vitest';
import { filesOf, GAME, projectWith } from '../../../tests/support/projects';
import { readFolder } from '../../node/folder';
import { checkProject } from '../content/checker';
import { textOf } from '../content/files';
import { fixesFor } from './fixes';
import { Project } from './project';

const MAP = textOf(readFolder('content/blank').get('maps/entrance.tmx'));

/** Makes the fix of that label, which must mend its problem and cause no error. */
function fixed(files, label) {
  const { catalog, problems } = checkProject(files);
  const offers = problems.flatMap((problem) =>
    fixesFor({ files, catalog }, problem).map((fix) => ({ ...fix, problem })),
  );
  expect(offers.map((offer) => offer.label)).toContain(label);
  const { edits, problem } = offers.find((offer) => offer.label === label);
  const project = new Project(files);
  project.edit({ label }, edits());
  const left = checkProject(project.files()).problems;
  expect(left.filter((one) => one.severity === 'error' || one.message === problem.message)).toEqual(
    [],
  );
  return (path) => textOf(project.files().get(path));
}

test.each([
  ['rat: { hpp: 4 } # hpp', 'Change to hp', 'rat: { hp: 4 } # hpp'],
  ['rat: { hp: 4, wings: 2 }', 'Remove wings', 'rat: { hp: 4 }'],
  ['rat:\r\nking:\r\n  extends: rta', 'Change to rat', 'rat:\r\nking:\r\n  extends: rat'],
  ['rat: { behavior: [atack] }', 'Change to attack', 'rat: { behavior: [attack] }'],
  ['rat: { behavior: chase }', 'Change to [chase]', 'rat: { behavior: [chase] }'],
  ['rat: { accuracy: 85 }', 'Change to 85%', 'rat: { accuracy: 85% }'],
  ['rat:\n  accuracy: 0,5', 'Change to 0.5', 'rat:\n  accuracy: 0.5'],
  ['rat: { hp:4 }', 'Add the space', 'rat: { hp: 4 }'],
  ['king: { extends: rat }\n', 'Create the monster rat', 'king: { extends: rat }\n\nrat:\n'],
  ['rat: { damage: 1d4+might }', 'Create the stat might', 'rat: { damage: 1d4+might }'],
  ['rat:\nrat:\n', 'Call this one rat-2', 'rat:\nrat-2:\n'],
  ['rat:\nbat:\n', 'Delete the unused rat', 'bat:\n'],
])('%j: %s', (text, label, expected) => {
  const files = filesOf(projectWith({ 'monsters/a.yaml': text }));
  expect(fixed(files, label)('monsters/a.yaml')).toBe(expected);
});

test('a slip is mended in a path and on a map, and a stray file is moved', () => {
  const game = `${GAME}difficulties: { hard: { generators.crpyt.width: 40 } }`;
  const inPath = fixed(filesOf(projectWith({ 'game.yaml': game })), 'Change to crypt');
  expect(inPath('game.yaml')).toContain('generators.crypt.width');
  const slipped = filesOf({ 'maps/entrance.tmx': MAP.replace('"rat"', '"rrat"') });
  const onMap = fixed(new Map([...readFolder('content/blank'), ...slipped]), 'Change to rat');
  expect(onMap('maps/entrance.tmx')).toBe(MAP);
  const stray = filesOf(projectWith({ 'monster/a.yaml': 'rat:' }));
  expect(fixed(stray, 'Move to monsters/a.yaml')('monsters/a.yaml')).toBe('rat:');
});
