import { expect, test } from 'vitest';
import { bundleOf } from '../../../../tests/support/boards';
import { prove } from './prove';
import { proveStage } from './stages';

test('the verdict comes before the dead ends, and the stages make the whole proof', () => {
  const bundle = bundleOf('nk@R>', {
    legend: {
      n: { class: 'npc', ref: 'n' },
      k: { class: 'item', ref: 'key' },
      R: { class: 'door', key: 'key' },
    },
    items: { key: {}, gem: {} },
    npcs: { n: { trades: [{ takes: ['key'], gives: ['gem'] }] } },
  });
  const whole = prove({ bundle });
  expect(whole.deadEnds).toHaveLength(1);
  const early = proveStage({ bundle, stage: 'verdict' });
  expect(early).toMatchObject({ verdict: 'winnable', deadEnds: [], repairs: [] });
  expect(proveStage({ bundle, stage: 'deadEnds' }).deadEnds).toEqual(whole.deadEnds);
  expect(proveStage({ bundle, stage: 'whole' })).toEqual(whole);
});
