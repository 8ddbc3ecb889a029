// Proves a game that is drawn as a picture, and plays any win that is found.
import { expect } from 'vitest';
import { prove } from '../../src/lib/analysis/solver/prove';
import { bundleOf, playing } from './boards';

export const LEGEND = {
  k: { class: 'item', ref: 'red-key' },
  R: { class: 'door', key: 'red-key' },
  b: { class: 'item', ref: 'blue-key' },
  B: { class: 'door', key: 'blue-key' },
  n: { class: 'npc', ref: 'n' },
  $: { class: 'item', ref: 'coin' },
};

export const ITEMS = { 'red-key': {}, 'blue-key': {}, gem: {}, coin: { worth: { coins: 1 } } };

export function proved(pictures, { legend, items, seed, invulnerable, ...content } = {}) {
  const bundle = bundleOf(pictures, {
    legend: { ...LEGEND, ...legend },
    items: { ...ITEMS, ...items },
    stats: { coins: {} },
    ...content,
  });
  const proof = prove({ bundle, seed, invulnerable, budget: 1 });
  const outcomeOf = (options) =>
    playing(bundle, { seed: proof.seed, ...options }).play(proof.actions).outcome;
  if (proof.verdict === 'winnable')
    expect([outcomeOf({ invulnerable }), outcomeOf({ invulnerable: true })]).toEqual([
      'won',
      'won',
    ]);
  return proof;
}

export const textsOf = (list) => list.map(({ text }) => text);
