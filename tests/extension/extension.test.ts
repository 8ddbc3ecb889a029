// Each mock stands for the one line that adds a thing to the engine. All the rest must follow by itself.
import { describe, expect, test, vi } from 'vitest';
import { playRun } from '../../src/lib/analysis/simulate/run';
import {
  decodeState,
  encodeState,
  footprintOf,
  fork,
  searchKey,
  StateError,
  viewOf,
} from '../../src/lib/engine';
import { sentenceOf } from '../../src/lib/play/sentence';
import { tiledProject } from '../../src/lib/project/tiled-project';
import { fixtureTile } from '../../src/lib/render/dressing';
import { schemaDocuments } from '../../src/lib/schema/documents';
import { referenceDocument } from '../../src/lib/schema/reference';
import { drawnProject, playingDrawn } from '../support/drawn';
import { checked, problemsOf } from '../support/projects';

vi.mock('../../src/lib/engine/library/objects', async (original) => ({
  OBJECTS: [...(await original()).OBJECTS, (await import('./fountain')).fountain],
}));

vi.mock('../../src/lib/engine/core/library', async (original) => {
  const [{ libraryOf }, { mend }] = await Promise.all([original(), import('./mend')]);
  return {
    libraryOf: (parts, objects) =>
      libraryOf({ ...parts, effect: { ...parts.effect, mend } }, objects),
  };
});

vi.mock('../../src/lib/engine/state/codec', async (original) => {
  const codec = await original();
  const drinks = codec.optional(codec.count);
  return {
    ...codec,
    record: (fields) => codec.record(fields.heroLevel ? { ...fields, drinks } : fields),
  };
});

const wounded = (picture, project) => {
  const game = playingDrawn(picture, project);
  game.state.hero.wounds = 10;
  return game;
};

const byFountain = () => wounded('@f', { legend: { f: { class: 'fountain', amount: 4 } } });

describe('a new class of map object', () => {
  test('is read from a Tiled map, plays, and is shown', () => {
    const { game, state, play } = byFountain();
    expect(play('e').hero).toMatchObject({ x: 0, hp: 14 });
    const [fountain] = viewOf(game, state).knownFixtures();
    expect(fountain).toMatchObject({ class: 'fountain', x: 1 });
    expect(fixtureTile(fountain, () => false)).toBeDefined();
    expect(footprintOf(fountain).adds).toEqual([{ what: 'hp', of: 'hero', range: [0, 4] }]);
  });

  test('is checked', () => {
    const project = drawnProject('@f>', { legend: { f: { class: 'fountain', amount: 0 } } });
    expect(problemsOf(project)).toEqual([expect.stringMatching(/hall.*amount/)]);
  });

  test('has a type in Tiled and a part of the reference', () => {
    const { members } = JSON.parse(tiledProject(() => [])).propertyTypes.find(
      ({ name }) => name === 'fountain',
    );
    expect(members).toMatchObject([{ name: 'amount', value: 3 }, { name: 'when' }]);
    expect(referenceDocument()).toContain('A step into it takes a drink.');
  });
});

test('a new effect plays, and is in the schemas, the reference and the rule menus', () => {
  const { play } = wounded('@.', { game: { rules: [{ on: 'turn', do: ['mend'] }] } });
  expect(play('wait').hero.hp).toBe(20);
  expect(JSON.stringify(schemaDocuments())).toContain('Closes every wound.');
  expect(referenceDocument()).toContain('Closes every wound.');
  expect(sentenceOf('effect', 'mend')).toBe('mend');
});

describe('with no code of their own, bots', () => {
  const legend = {
    m: { class: 'monster', ref: 'ogre' },
    f: { class: 'fountain', amount: 4 },
  };
  const files = {
    'monsters/all.yaml': 'ogre: { hp: 5, damage: 2, behavior: [attack] }',
    'items/all.yaml': 'salve: { rules: [{ on: use, do: [mend] }] }',
  };
  const outcomeOf = (picture, items) => {
    const game = { hero: { hp: 13, sight: 2, items } };
    return playRun({ bundle: checked(drawnProject(picture, { legend, files, game })).bundle }, 1)
      .outcome;
  };

  test('heal by a new effect', () => {
    const picture = '@m...m>';
    expect([outcomeOf(picture, []), outcomeOf(picture, ['salve'])]).toEqual(['dead', 'won']);
  });

  test('drink from a new class of map object', () => {
    expect(outcomeOf('@m....m> ########', [])).toBe('dead');
    expect(outcomeOf('@m....m> ###f####', [])).toBe('won');
  });
});

test('a new field of the state is saved, checked on loading, forked and keyed', () => {
  const { game, state, play } = byFountain();
  play('e e');
  const saved = encodeState(state);
  expect(decodeState(saved).drinks).toBe(2);
  expect(() => decodeState(saved.replace('"drinks":2', '"drinks":-2'))).toThrow(StateError);
  const other = fork(game, state);
  expect(searchKey(game, other)).toBe(searchKey(game, state));
  other.drinks++;
  expect(searchKey(game, other)).not.toBe(searchKey(game, state));
});
