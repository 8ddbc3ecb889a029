import { expect, test } from 'vitest';
import { summaryOf } from './verdict';

const won = { verdict: 'winnable', route: 'winnable', deadEnds: [] };
const PROOFS = {
  W: won,
  D: { ...won, deadEnds: [{}] },
  L: { ...won, verdict: 'unwinnable' },
  U: { ...won, verdict: 'unknown' },
};
const VARIANTS = ['normal', 'hard'].flatMap((difficulty) =>
  ['knight', 'thief'].map((hero) => ({ difficulty, hero })),
);

test.each([
  ['WWWW', 'Winnable'],
  ['LLLL', 'Not winnable'],
  ['WWLL', 'Not winnable on hard'],
  ['WLWL', 'Not winnable as thief'],
  ['DU?L', 'Not winnable on hard as thief'],
  ['WWUU', 'Unknown on hard · the route is open'],
  ['WW??', 'Winnable on normal…'],
  ['????', 'Proving…'],
  ['WDWD', 'Winnable · 1 dead end as thief'],
])('%s reads "%s"', (letters, title) => {
  const results = VARIANTS.map((variant, index) => ({ variant, proof: PROOFS[letters[index]] }));
  expect(summaryOf(results).title).toBe(title);
});
