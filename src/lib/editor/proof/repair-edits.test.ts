import { expect, test } from 'vitest';
import { drawnProject } from '../../../../tests/support/drawn';
import { filesOf } from '../../../../tests/support/projects';
import { prove } from '../../analysis/solver/prove';
import { checkProject } from '../../content/checker';
import { textOf } from '../../content/files';
import { Project } from '../../project/project';
import { repairEdits } from './repair-edits';

const legend = {
  k: { class: 'item', ref: 'key' },
  D: { class: 'door', key: 'key' },
  U: { class: 'door', key: 'key', consumes: true },
  T: { class: 'monster', ref: 'troll' },
};
const MONSTERS = 'monsters/all.yaml';
const BRUTE =
  'brute: { hp: 3, damage: 10, behavior: [attack], drops: [{ item: key, chance: 10% }] }\n';

/** Its objects have ids, as those of a map from Tiled do. */
function filesFor(picture, difficulties = {}) {
  const texts = drawnProject(picture, {
    legend,
    files: { 'items/all.yaml': 'key: {}\n', [MONSTERS]: `${BRUTE}troll: { extends: brute }\n` },
    game: { hero: { hp: 7 }, difficulties },
  });
  const map = JSON.parse(texts['maps/hall.tmj']);
  map.layers.forEach((layer, index) => (layer.id = index + 1));
  map.layers.at(-1).objects.forEach((object, index) => (object.id = index + 1));
  return filesOf({ ...texts, 'maps/hall.tmj': JSON.stringify(map) });
}

function applied(files, repair, difficulty = 'normal') {
  const project = new Project(files);
  project.edit({ label: '' }, repairEdits(files, checkProject(files), repair, difficulty));
  return project.files();
}

const proofOf = (files, difficulty) =>
  prove({ bundle: checkProject(files).bundle, choices: { difficulty }, budget: 1 });

test.each([
  ['an inherited number', '@T>', {}, 'normal', /damage of the troll/],
  ['a scaled number', '@T>', { normal: { 'monsters.*.damage': { times: 2 } } }, 'normal', /damage/],
  ['a number that is set', '@T>', { normal: { 'monsters.troll.hp': 9 } }, 'normal', /hit points/],
  ['another difficulty', '@T>', { normal: {}, hard: { 'hero.hp': { plus: -2 } } }, 'hard', /hero/],
  ['a key behind its door', '@.Dk>', {}, 'normal', /Move/],
  ['a key that is used up', '@kU.U>', {}, 'normal', /keep the key/],
  ['a wall', '@.#.>', {}, 'normal', /Open the wall/],
])('every repair for %s mends the files', (_, picture, difficulties, difficulty, offered) => {
  const files = filesFor(picture, difficulties);
  const { repairs } = proofOf(files, difficulty);
  expect(repairs.map(({ text }) => text).join(' ')).toMatch(offered);
  for (const repair of repairs)
    expect(proofOf(applied(files, repair, difficulty), difficulty).verdict, repair.text).toBe(
      'winnable',
    );
});

test('a value in an inherited list goes to the heir, and leaves the parent as it was', () => {
  const after = applied(filesFor('@T>'), { set: { 'monsters.troll.drops.0.chance': 1 } });
  expect(textOf(after.get(MONSTERS))).toContain(BRUTE);
  expect(textOf(after.get(MONSTERS))).toMatch(/troll: .*drops: .*item: key, chance: 100%/s);
});

test('a repair on another difficulty leaves the default one alone', () => {
  const files = filesFor('@T>', { normal: {}, hard: {} });
  const after = applied(files, { set: { 'monsters.troll.damage': 1 } }, 'hard');
  expect(after.get(MONSTERS)).toBe(files.get(MONSTERS));
  expect(checkProject(after).bundle.game.difficulties).toEqual({
    normal: {},
    hard: { 'monsters.troll.damage': 1 },
  });
});
