// Holds the solver to plain breadth-first search on one tiny game.
import { Prover } from '../../src/lib/analysis/solver/prove';
import { Game } from '../../src/lib/engine';
import { playing } from './boards';
import { exhaust } from './exhaust';

const MOST_STEPS = 2000;

const wins = (bundle, { actions, seed }, invulnerable) =>
  playing(bundle, { seed, invulnerable }).play(actions).outcome === 'won';

/** What the solver got wrong, and what is true of the game. Nothing if plain search does not finish. */
export function compare(bundle) {
  const route = exhaust(new Game(bundle, { invulnerable: true }), MOST_STEPS);
  const truth = route && exhaust(new Game(bundle), MOST_STEPS);
  if (!truth) return undefined;
  const proof = new Prover({ bundle, budget: 2 }).after(truth.isWinnable ? 'whole' : 'verdict');
  const faults = [];
  const check = (what, found, wanted) =>
    found === wanted || faults.push(`${what} is ${found}, and not ${wanted}`);
  const verdictOf = ({ isWinnable }) => (isWinnable ? 'winnable' : 'unwinnable');
  check('the verdict', proof.verdict, verdictOf(truth));
  check('the route', proof.route, verdictOf(route));
  if (proof.verdict === 'winnable') check('the replay', wins(bundle, proof, false), true);
  if (truth.isWinnable && route.isWinnable) {
    check('a dead end', proof.deadEnds.length > 0, route.hasDeadEnd);
    if (!route.hasDeadEnd) check('the doubt', proof.doubt?.text, undefined);
  }
  // A win that a hero who cannot die follows too goes before a shorter one that it does not.
  if (
    truth.fewestTurns !== undefined &&
    (proof.shortest || truth.fewestTurns === route.fewestTurns)
  ) {
    check('shortest', proof.shortest, true);
    check('the number of turns', proof.turns, truth.fewestTurns);
  }
  for (const { win } of proof.skippable) check('a win that skips', wins(bundle, win, false), true);
  return {
    faults,
    proof,
    kind: !truth.isWinnable
      ? route.isWinnable
        ? 'lethal'
        : 'shut'
      : route.hasDeadEnd
        ? 'dead end'
        : 'safe',
  };
}
