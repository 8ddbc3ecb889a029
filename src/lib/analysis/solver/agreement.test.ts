import { expect, test } from 'vitest';
import { compare } from '../../../../tests/support/agreement';
import { checked } from '../../../../tests/support/projects';
import { tinyGame } from '../../../../tests/support/tiny-games';
import { FORMAT } from '../../engine';
import { TRIGGERS } from '../../model/definitions/rules';

const FIRST = Number(process.env.SEED ?? 1);
const GAMES = Number(process.env.GAMES ?? 150);

const EVERYTHING = Object.entries({
  trigger: TRIGGERS,
  class: FORMAT.objects,
  ...FORMAT.vocabulary,
}).flatMap(([family, table]) => Object.keys(table).map((name) => `${family} ${name}`));

test('the solver agrees with plain search of the engine on tiny games that draw on every rule', async () => {
  const undrawn = new Set(EVERYTHING);
  const kinds = new Set();
  const faults = [];
  // A game on which plain search does not finish counts for nothing.
  for (let seed = FIRST, judged = 0; judged < GAMES; seed++) {
    const { files, drawn } = tinyGame(seed);
    // Once most are done, only games with something new in them are worth their time.
    const isNew = [...drawn].some((name) => undrawn.has(name));
    if (judged > GAMES / 2 && undrawn.size > 0 && !isNew && seed < FIRST + 100 * GAMES) continue;
    const { bundle, problems } = checked(files);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    const result = compare(bundle);
    if (!result) continue;
    judged++;
    kinds.add(result.kind);
    for (const name of drawn) undrawn.delete(name);
    faults.push(...result.faults.map((fault) => `Game ${seed}: ${fault}.`));
    // The test runner must get to speak during a long sweep.
    await new Promise(setImmediate);
  }
  expect(faults).toEqual([]);
  expect([...undrawn]).toEqual([]);
  expect([...kinds].sort()).toEqual(['dead end', 'lethal', 'safe', 'shut']);
}, 7_200_000);
