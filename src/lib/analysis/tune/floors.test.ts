import { expect, test } from 'vitest';
import { deepDelve } from '../../../../tests/support/deep-delve';
import { floorSource, measureFloors } from '../floors/sampling';
import { fitFloors } from './floors';

const { bundle, content } = deepDelve;
const AXES = [
  { low: 30, high: 120, step: 1, start: 38 },
  { low: 0, high: 1, step: 0.01, start: 0 },
];

function surveyor() {
  const asked = [];
  const statistics = async ([width, loops], seeds) => {
    asked.push(seeds);
    const source = floorSource(bundle, content, 'crypt', {
      ...content.generators.crypt,
      width,
      loops,
    });
    const { floors, conflict } = measureFloors({ source, floor: 1, seeds: seeds.slice(0, 40) });
    return conflict ? undefined : floors;
  };
  return { asked, statistics };
}

test('finds settings that meet two goals at once, and confirms them on other seeds', async () => {
  const { asked, statistics } = surveyor();
  const goals = [
    { measure: 'steps', min: 60, max: 90 },
    { measure: 'loops', min: 3 },
  ];
  const {
    isMet,
    goals: [steps, loops],
  } = await fitFloors(AXES, goals, statistics);
  expect(isMet).toBe(true);
  expect(steps.median).toBeGreaterThanOrEqual(60);
  expect(steps.median).toBeLessThanOrEqual(90);
  expect(loops.median).toBeGreaterThanOrEqual(3);
  expect(asked.at(-1).filter((seed) => asked[0].includes(seed))).toEqual([]);
});

test('gives the closest when a goal is out of reach', async () => {
  const fitted = await fitFloors(AXES, [{ measure: 'open', min: 50_000 }], surveyor().statistics);
  expect(fitted).toMatchObject({ isMet: false, share: 0 });
  expect(fitted.values[0]).toBeGreaterThan(110);
});
