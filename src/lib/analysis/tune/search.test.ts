import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchValues } from './search';

const axis = (start, low = 0, high = 100) => ({ low, high, step: 1, start });
const search = (axes, judge) => searchValues(axes, async (values) => judge(...values));
const outside = (value, low, high) => Math.max(0, value - high) + Math.min(0, value - low);

test('on a slope it finds the closest step, in few tries', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(1000),
      fc.integer({ min: -100, max: 1100 }),
      fc.boolean(),
      async (start, wanted, isRising) => {
        let tries = 0;
        const { values } = await search(
          [axis(start, 0, 1000)],
          (x) => (tries++, [(isRising ? 1 : -1) * (x - wanted - 0.2)]),
        );
        expect(values).toEqual([Math.min(1000, Math.max(0, wanted))]);
        expect(tries).toBeLessThan(25);
      },
    ),
    { seed: 1 },
  ));

test('values that meet the target already are left alone', async () => {
  expect(await search([axis(40), axis(7)], () => [0])).toMatchObject({ values: [40, 7], cost: 0 });
});

test('it moves each value a little, and none that has no effect', async () => {
  const { values } = await search([axis(50), axis(50), axis(9)], (x, y) => [x - y - 20]);
  expect(values).toEqual([expect.closeTo(60, -0.5), values[0] - 20, 9]);
});

test('it gets off a plain where no one value helps', async () => {
  const { cost } = await search([axis(0), axis(100)], (x, y) => [
    outside(Math.max(0, x - y), 40, 50),
  ]);
  expect(cost).toBe(0);
});

test('it finds a hill between two low ends', async () => {
  expect(await search([axis(0)], (x) => [outside(-Math.abs(x - 50), -5, 0)])).toMatchObject({
    cost: 0,
  });
});

test('it meets several targets that pull on each other', async () => {
  const { cost } = await search([axis(10), axis(10)], (x, y) => [
    outside(x + y, 95, 105),
    outside(y - x, 40, 60),
  ]);
  expect(cost).toBe(0);
});

test('it goes round values that cannot be used, and gives nothing if all are so', async () => {
  expect(await search([axis(0)], (x) => (x < 20 ? undefined : [x - 33]))).toMatchObject({
    values: [33],
  });
  expect(await search([axis(0)], (x) => (x > 80 ? undefined : [x - 70]))).toMatchObject({
    values: [70],
  });
  expect(await search([axis(0)], () => undefined)).toBeUndefined();
});
