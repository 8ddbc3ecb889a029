import { expect, test } from 'vitest';
import { checked } from '../../../../tests/support/projects';
import { fitKnobs } from './fit-knobs';
import { contradictionIn, knobsOf } from './knobs';

const generatorOf = (yaml) =>
  checked({ 'generators/crypt.yaml': `crypt: ${yaml}` }).content.generators.crypt;
const knob = knobsOf(generatorOf('{}'), 1).find(({ name }) => name === 'monsters.count');

/** Floors have as many monsters as are asked for, and cannot be made with more than `room`. */
const fit = (min, room = Infinity) =>
  fitKnobs([knob], [{ measure: 'monsters', min }], async ([monsters], seeds) =>
    monsters > room ? undefined : seeds.map(() => ({ monsters })),
  );

test('Fit stays within a slider where that will do, and else goes on to the end of the field', async () => {
  expect((await fit(30)).values[0]).toBeLessThanOrEqual(knob.reach);
  expect(await fit(5 * knob.reach)).toMatchObject({ isMet: true });
  expect(await fit(2 * knob.field.max)).toMatchObject({ isMet: false, values: [knob.field.max] });
});

test('it stops widening where no floor can be made', async () => {
  const { isMet, values } = await fit(5 * knob.reach, 2 * knob.reach);
  expect([isMet, values]).toEqual([false, [2 * knob.reach]]);
});

test('a smallest room above the largest is a contradiction, on the floors of its stage', () => {
  const staged = generatorOf(
    '{ stages: [{ id: s, minDepth: 2, set: { roomSize: { min: 12 } } }] }',
  );
  expect(contradictionIn(staged, 1)).toBeUndefined();
  expect(contradictionIn(staged, 2)).toBe(
    'The smallest room (12) cannot be above the largest (9).',
  );
});
