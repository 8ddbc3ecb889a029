import { describe, expect, test, vi } from 'vitest';
import { openProject } from '../../../../tests/support/panes';
import { rename } from '../names/actions';
import { entriesOf, matching } from '../palette/entries';
import { askOrRemove } from '../tree/actions';

vi.stubGlobal('document', {});

const FILE = 'monsters/all.yaml';
const opened = (shown) => openProject({ [FILE]: 'rat: { hp: 2 }\nogre: { hp: 9 }\n' }, { shown });
const setHp = (project, hp) =>
  project.editYaml('Set hp', FILE, (text) => text.replace(/\d+/, String(hp)));

describe('a URL', () => {
  const { views } = opened().panes;

  test.each([
    ...['game', 'world', 'proof', 'balance', 'tests', 'snapshots', 'snapshots/a%20b'],
    ...['monsters/r%C3%A4t', 'monsters/a%2Fb', 'table/items', 'table/items/plot'],
    ...['file/maps/a%20b/c.tmx', 'tileset-2/maps/c.tmx', 'search/a%2Fb%3F', 'search/'],
    ...['usages/files/maps%2Fc.tmx', 'usages/entries/npcs.q.dialogue.hi'],
    ...['lab/crypt/seeds/1', 'lab/crypt/depths/3/17', 'play', 'arena/monsters/rat'],
  ])('%s comes back as it was', (address) => {
    expect(views.encode(views.decode(address))).toBe(address);
  });

  test.each(['nothing', 'table/constructor', 'usages/nothing/a', 'monsters/%E0'])(
    '%s leads to the game’s settings',
    (address) => expect(views.decode(address)).toEqual({ type: 'game' }),
  );
});

describe('a place opens', () => {
  test('where it is open, else where its like is, else in the current pane', () => {
    const { go, add, open } = opened();
    add('monsters/rat');
    go('game');
    expect(open()).toEqual(['game*', 'monsters/rat']);
    go('monsters/ogre');
    expect(open()).toEqual(['game', 'monsters/ogre*']);
    go('world');
    expect(open()).toEqual(['game', 'world*']);
  });

  test('never over a hidden tab, nor over the running game', () => {
    const { panes, go, add, open } = opened();
    go('monsters/rat');
    add('world');
    panes.all[0].setVisible(false);
    go('play');
    go('play');
    go('monsters/ogre');
    expect(open()).toEqual(['monsters/rat', 'monsters/ogre*', 'play']);
  });
});

test('closing the last pane that things open in leaves another', () => {
  const { panes, go, open } = opened();
  go('world');
  go('play');
  panes.close(panes.current);
  expect(open()).toEqual(['play', 'game*']);
});

test('a reload and Back find each pane as it was', () => {
  const { panes, go, add, open } = opened();
  go('monsters/rat');
  add('world');
  const { shown, place } = panes;
  expect(opened(shown).open()).toEqual(['monsters/rat', 'world*']);
  go('monsters/ogre');
  panes.arriveAt(place, shown);
  expect(open()).toEqual(['monsters/rat', 'world*']);
});

test('undo takes back what is pending first, and then shows its change where that is open', () => {
  const { project, panes, go, add, open } = opened();
  go('monsters/rat');
  setHp(project, 5);
  add('world');
  panes.current.pending = { drop: () => false };
  panes.undo();
  expect([project.history.position, ...open()]).toEqual([1, 'monsters/rat', 'world*']);
  panes.undo();
  expect([project.history.position, ...open()]).toEqual([0, 'monsters/rat*', 'world']);
});

test('what is pending is finished, as an edit of its own pane, when another is turned to', () => {
  const { project, panes, go, add, open } = opened();
  go('monsters/rat');
  panes.current.pending = { finish: () => setHp(project, 7) };
  add('world');
  expect(project.text(FILE)).toContain('hp: 7');
  panes.undo();
  expect(open()).toEqual(['monsters/rat*', 'world']);
});

test('undoing an id that was retyped shows the definition under its old id', () => {
  const { project, panes, go, open } = opened();
  go('monsters/ogre');
  project.editYaml('Type', FILE, (text) => text.replace('ogre', 'ogres'), { typing: FILE });
  go('monsters/ogres');
  project.editYaml('Type', FILE, (text) => text.replace('ogres', 'ogress'), { typing: FILE });
  go('monsters/ogress');
  panes.undo();
  expect(open()).toEqual(['monsters/ogre*']);
  panes.redo();
  expect(open()).toEqual(['monsters/ogress*']);
});

test('deleting what is open twice leaves no tab of it', () => {
  const { project, panes, go, add, open } = opened();
  go('monsters/rat');
  add('monsters/rat');
  askOrRemove(project, panes, panes.place);
  expect(open()).toEqual(['monsters/ogre*']);
});

test('every pane follows a rename, and its undo', () => {
  const { project, panes, go, add, open } = opened();
  go('monsters/rat');
  add('usages/monsters/rat');
  rename(project, { to: 'monsters', id: 'rat' }, 'mouse');
  expect(open()).toEqual(['monsters/mouse', 'usages/monsters/mouse*']);
  panes.undo();
  expect(open()).toEqual(['monsters/rat', 'usages/monsters/rat*']);
});

test('redoing a rename shows the definition, and not a file that uses it', () => {
  const { project, panes, go, open } = openProject({
    'generators/all.yaml': 'cave: { monsters: { table: [rat] } }\n',
    [FILE]: 'rat: {}\n',
  });
  go('monsters/rat');
  rename(project, { to: 'monsters', id: 'rat' }, 'mouse');
  panes.undo();
  panes.redo();
  expect(open()).toEqual(['monsters/mouse*']);
});

test('Back finds what has been renamed since, in every pane', () => {
  const { project, panes, go, add, open } = opened();
  go('monsters/rat');
  add('monsters/rat');
  const { shown, place } = panes;
  go('world');
  rename(project, { to: 'monsters', id: 'rat' }, 'mouse');
  rename(project, { to: 'monsters', id: 'mouse' }, 'vole');
  panes.arriveAt(place, shown);
  expect(open()).toEqual(['monsters/vole', 'monsters/vole*']);
});

test.each([
  ['csv', 'Import monsters from CSV'],
  ['excel', 'Table of monsters'],
  ['new file', 'New file'],
  ['add enemy', 'New monster'],
  ['import', 'Import maps, tilesets and pictures'],
  ['tiled', 'Export a project file for Tiled'],
  ['publish', 'Export the game'],
  ['dark mode', 'theme'],
  ['side by side', 'Split to the right'],
  ['help', 'Keyboard shortcuts'],
])('the palette, asked for "%s", offers "%s" near the top', (words, label) => {
  const found = matching(entriesOf(opened()), words).slice(0, 3);
  expect(found.map((entry) => entry.label).join()).toContain(label);
});
