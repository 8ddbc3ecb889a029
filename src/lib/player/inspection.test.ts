import { expect, test } from 'vitest';
import { bundleOf, playing } from '../../../tests/support/boards';
import { viewOf } from '../engine';
import { verdictsOn } from './inspection';

test('the inspector says what was chosen, and why not each behavior above it', () => {
  const behavior = [{ flee: { if: [{ chance: 0 }] } }, 'attack', 'chase', 'wait'];
  const bundle = bundleOf('@...r', { monsters: { rat: { behavior } } });
  const { play, game, state } = playing(bundle, { inspected: true });
  play('wait');
  expect(verdictsOn(viewOf(game, state), state.floor.creatures[0])).toMatchObject([
    { fate: 'passed', reason: expect.stringMatching(/^Did not hold: .*0%/) },
    { fate: 'passed', reason: 'Its foe was out of reach' },
    { fate: 'chosen', behavior: expect.stringMatching(/^Chase/) },
    { fate: 'untried' },
  ]);
});
