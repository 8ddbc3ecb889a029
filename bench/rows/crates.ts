// Other people's crate puzzles, which the project does not hold. Give their files, in the usual
// text form, as `CRATES=a.txt,b.txt npm run bench -- crates`.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Prover } from '../../src/lib/analysis/solver/prove';
import { crateGame, crateLevels } from '../../tests/support/crates';
import { median, type Row } from '../measure';

/** Of Microban II, 120 of 135 must be solved. Of any other file all must, in a median of 0.2 s. */
function rowOf(file: string): Row {
  const isMicroban = /microban/i.test(basename(file));
  const levels = crateLevels(readFileSync(file, 'utf8'));
  const results = levels.map((lines) => {
    const start = performance.now();
    // The shortest win of a hard level takes all the rest of the budget, and no target is set for it.
    const proof = new Prover({ bundle: crateGame(lines) }).after(isMicroban ? 'verdict' : 'whole');
    if (proof.verdict === 'unwinnable')
      throw new Error(`A level of ${file} was called unwinnable.`);
    return { proof, ms: performance.now() - start };
  });
  const solved = results.filter(({ proof }) => proof.verdict === 'winnable').length;
  const shortest = results.filter(({ proof }) => proof.shortest).length;
  const middle = median(results.map(({ ms }) => ms));
  const wanted = isMicroban ? Math.ceil((levels.length * 120) / 135) : levels.length;
  return {
    name: `Proving the ${levels.length} crate levels of ${basename(file)}`,
    ours: `median ${middle.toFixed(0)} ms, slowest ${Math.max(...results.map(({ ms }) => ms)).toFixed(0)} ms`,
    peer: 'none',
    result: `${solved} solved${isMicroban ? '' : `, ${shortest} of them in the fewest turns`}`,
    target: `${wanted} solved${isMicroban ? '' : ', in a median of 200 ms'}`,
    met: solved >= wanted && (isMicroban || middle <= 200),
  };
}

export const rows = (): Row[] => (process.env.CRATES?.split(',') ?? []).map(rowOf);
