import { expect, test } from 'vitest';
import { drawnProject } from '../../../tests/support/drawn';
import { checked } from '../../../tests/support/projects';

/** Each with the text that it points at. */
function problemsIn(yaml) {
  const files = drawnProject('@m>#', {
    legend: { m: { class: 'monster', ref: 'rat' } },
    files: { 'monsters/a.yaml': `rat:\n  ${yaml}` },
    game: { stats: { might: {}, guard: {}, gold: {} } },
  });
  const lines = files['monsters/a.yaml'].split('\n');
  return checked(files).problems.map(
    ({ line, column, severity, message }) =>
      `${severity} at ${lines[line - 1]?.slice(column - 1, column + 5)}: ${message}`,
  );
}

test.each([
  ['damage: 2 + 1D6  +  mihgt', /^error at mihgt: .* not a stat. Did you mean "might"\?/],
  ['damage: "max(1, other.gaurd)"', /^error at other.: .* Did you mean "other.guard"\?/],
  ['damage: >\n    max(1,\n    self.maxhp)', /^error at self.m: .* Did you mean "self.maxHp"\?/],
  ['damage: 1 + hp', /^error at hp: .* Did you mean "self.hp"\?/],
  ['damage: 1 + roll', /^error at roll: .* only in "formulas.damage"/],
  ['damage: 1 + dealt', /^error at dealt: .* only in a rule on "hit"/],
  ['damage: might + mni(1, 2)', /^error at mni\(1,: .* not a valid formula.* Did you mean "min"\?/],
  ['accuracy: 1d100', /^error at 1d100: .* not a chance/],
  ['accuracy: 5% * might', /^error at % \* mi: .* in percent already/],
  [
    'rules: [{ on: turn, if: [test: gold = 1], do: [heal] }]',
    /^error at = 1\], : .* Did you mean "=="/,
  ],
  ['rules: [{ on: turn, do: [heal: dealt] }]', /^error at dealt/],
  ['damage: 1 + counter.debt', /^warning at counte: "debt" is read here, but nothing sets it/],
  [
    'description: Has {hero.glod} gold',
    /^warning at hero.g: .* shown as they are. Did you mean "hero.gold"/,
  ],
  ['description: Has {mihgt}', /^warning at mihgt}: .* Did you mean "might"/],
  ['description: Deals {1d6}', /^warning at 1d6}: .* never rolls dice/],
  ['description: Has {hero.gold +}', /^warning at }: .* shown as it is/],
  [
    'rules: [{ on: turn, do: [set: { value: 1 }] }]',
    /^error .* "set" needs either "counter" or "stat"/,
  ],
  ['rules: [{ on: kill, do: [damage] }]', /^warning .* the other is dead by then/],
])('%s is told of', (yaml, problem) => {
  expect(problemsIn(yaml)).toEqual([expect.stringMatching(problem)]);
});

test('a comma that splits a formula in braces is explained', () => {
  const problems = problemsIn('rules: [{ on: hurt, do: [{ heal: max(1, dealt) }] }]');
  expect(problems.join()).toMatch(/quotes/);
});

test('names that are built in need no declaring', () => {
  expect(problemsIn('rules: [{ on: hurt, do: [heal: dealt + turn + depth + other.hp] }]')).toEqual(
    [],
  );
});

test('braces that are plainly no formula are left in peace', () => {
  expect(
    problemsIn('description: A {rune}, {press any key}, {{hero.glod} and {hero.name}'),
  ).toEqual([]);
});
