import { expect, test } from 'vitest';
import { playingDrawn } from '../../../../tests/support/drawn';
import { CELL, observe } from '../../play/observe';

test('what changes out of sight is not known until it is seen again', () => {
  const rules = [{ on: 'use', do: [{ tiles: { into: 'wall', area: 'spot' } }] }];
  const legend = {
    l: { class: 'lever', opens: 'gate', flag: 'pulled', rules },
    D: { class: 'door', name: 'gate', sealed: true },
    a: { class: 'area', name: 'spot' },
    i: { class: 'item', ref: 'gem', when: [{ flag: 'pulled' }] },
    '+': { class: 'door' },
  };
  const { game, state, play } = playingDrawn('Dai@+.l', {
    legend,
    files: { 'items/a.yaml': 'gem:' },
  });
  const known = () => {
    const { cells, items, fixtures } = observe(game, state);
    return {
      spot: cells[1],
      items: items.length,
      isGateOpen: !fixtures.find(({ x }) => x === 0).isBarrier,
    };
  };
  play('e e e');
  expect(known()).toEqual({ spot: CELL.open, items: 0, isGateOpen: false });
  play('w');
  expect(known()).toEqual({ spot: CELL.wall, items: 1, isGateOpen: false });
});
