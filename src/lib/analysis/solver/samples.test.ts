import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { gameOfRecipe, RECIPES } from '../../../../tests/support/recipe-games';
import { readFolder } from '../../../node/folder';
import { inspectFiles } from '../../../node/inspect';
import { resolveContent } from '../../engine';
import { prove, Prover } from './prove';

const sample = (name) => inspectFiles(readFolder(`content/${name}`), {}).bundle;

test.each([...RECIPES.keys()])('the recipe "%s" can be won', (title) => {
  const { bundle } = checked(gameOfRecipe(title, false));
  expect(new Prover({ bundle }).after('verdict').verdict).toBe('winnable');
});

test("each par of Cold Storage is the solver's shortest", () => {
  const bundle = sample('cold-storage');
  const { levels } = resolveContent(bundle);
  const found = levels
    .map(({ id }) => prove({ bundle, level: id }))
    .map(({ turns, shortest }) => shortest && turns);
  expect(found).toEqual(levels.map(({ par }) => par));
});

test('Deep Delve has a route on a seed where bare hands cannot get through the crowd', () => {
  const prover = new Prover({ bundle: sample('deep-delve'), seed: 5, invulnerable: true });
  expect(prover.after('verdict').verdict).toBe('winnable');
});

test('a bot gets the time to find a win on small generated floors', () => {
  const overrides = [{ path: 'monsters.goblin.damage', value: '1d8' }];
  const question = { bundle: sample('roguelike'), choices: { difficulty: 'hard', overrides } };
  expect(new Prover({ ...question, budget: 4 }).after('verdict').verdict).toBe('winnable');
});

test('a hint that still wins spares the search, and one that does not is passed over', () => {
  const bundle = sample('rocket-escape');
  const verdictWith = (...hints) => new Prover({ bundle, hints }).after('verdict');
  const { actions, states } = verdictWith('e e nonsense');
  expect(states).toBeGreaterThan(0);
  expect(verdictWith(actions)).toMatchObject({ verdict: 'winnable', actions, states: 0 });
});
