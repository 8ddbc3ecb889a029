import { expect, test } from 'vitest';
import { FORMAT } from '../../engine';
import { DataForm } from './data-form';
import { sectionsOf, UNUSED } from './sections';

const { monsters, terrain } = FORMAT.kinds;
const GRID = { movement: 'grid', combat: 'bump' };

/** By heading, the fields that are shown at once. */
const shown = (field, written, game = GRID) =>
  Object.fromEntries(
    sectionsOf(field, new DataForm(field, written, () => {}), game).map(({ name, fields }) => [
      name,
      fields.flatMap(({ key, isWanted }) => (isWanted ? key : [])),
    ]),
  );

test('what most need is shown, and a section with none of it comes last', () => {
  const sections = shown(monsters, {});
  expect(sections.Combat).toEqual(['hp', 'damage', 'accuracy', 'armor', 'speed']);
  expect(Object.entries(sections).slice(-2)).toEqual([
    ['Traits', []],
    [UNUSED, []],
  ]);
});

test('what is set is shown too, even if it is meant for another type of game', () => {
  expect(shown(monsters, { xp: 3, flies: true, walkSpeed: 4 })).toMatchObject({
    Combat: expect.arrayContaining(['xp']),
    Traits: ['flies'],
    [UNUSED]: ['walkSpeed'],
  });
});

test('Side view and Battle are sections only in games that have them', () => {
  const headings = (game) => Object.keys(shown(monsters, {}, game));
  expect(headings(GRID).join()).not.toMatch(/Side view|Battle/);
  const inSideView = headings({ movement: 'side', combat: 'battle' });
  expect(inSideView).toEqual(expect.arrayContaining(['Side view', 'Battle']));
  expect(inSideView).not.toContain(UNUSED);
});

test('a kind that names no usual fields shows them all', () => {
  expect(Object.values(shown(terrain, {})).flat()).toEqual(Object.keys(terrain.fields));
});
