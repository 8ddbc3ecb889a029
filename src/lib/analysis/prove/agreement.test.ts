import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundleOf, playing } from '../../../../tests/support/boards';
import { exhaust } from '../../../../tests/support/exhaust';
import { prove } from './prove';

const item = fc.constantFrom('a', 'b');
const few = (maxLength) => fc.array(item, { maxLength });

const LEGEND = {
  a: { class: 'item', ref: 'a' },
  b: { class: 'item', ref: 'b' },
  A: { class: 'door', key: 'a' },
  B: { class: 'door', key: 'b' },
  U: { class: 'door', key: 'a', consumes: true },
  S: { class: 'door', name: 'gate', sealed: true },
  l: { class: 'lever', opens: 'gate' },
  n: { class: 'npc', ref: 'n' },
  m: { class: 'monster', ref: 'm' },
  c: { class: 'chest', items: ['b'], key: 'a' },
  1: { class: 'exit', to: 'one' },
  2: { class: 'exit', to: 'two' },
};

/** Two rows of four cells: a start, a way on, and anything. */
const picture = (ways) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(...'....####aabbABUSlnnmcg'), { minLength: 6, maxLength: 6 }),
      fc.constantFrom(...ways),
    )
    .chain(([marks, way]) => fc.shuffledSubarray([...marks, way, '@'], { minLength: 8 }))
    .map((marks) => `${marks.slice(0, 4).join('')} ${marks.slice(4).join('')}`);

const game = fc.record({
  pictures: fc.oneof(
    fc.record({ one: picture('>gg') }),
    fc.record({ one: picture('>22'), two: picture('>g1') }),
  ),
  needs: few(2),
  drops: few(1),
  takes: few(2),
  gives: few(2),
  diagonals: fc.boolean(),
});

test('the prover agrees with trying everything, on whether a tiny game can be won and can be lost for good', () => {
  const seen = { winnable: 0, unwinnable: 0, deadEnd: 0 };
  fc.assert(
    fc.property(game, ({ pictures, needs, drops, takes, gives, diagonals }) => {
      const bundle = bundleOf(pictures, {
        legend: { ...LEGEND, g: { class: 'goal', needs } },
        diagonals,
        items: { a: {}, b: {} },
        monsters: { m: { behavior: [], drops } },
        npcs: { n: { trades: [{ takes, gives }] } },
      });
      const [{ verdict, actions, deadEnds, doubt, cause }, truth] = [
        prove({ bundle }),
        exhaust(bundle),
      ];
      expect(verdict, cause?.text).toBe(truth.isWinnable ? 'winnable' : 'unwinnable');
      seen[verdict]++;
      if (!truth.isWinnable) return;
      expect(playing(bundle, { invulnerable: true }).play(actions).outcome).toBe('won');
      expect([deadEnds.length > 0, doubt], deadEnds[0]?.text).toEqual([
        truth.hasDeadEnd,
        undefined,
      ]);
      seen.deadEnd += Number(truth.hasDeadEnd);
    }),
    { numRuns: Number(process.env.RUNS ?? 400) },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
}, 1_200_000);
