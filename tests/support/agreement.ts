// Holds the solver to plain breadth-first search on one tiny game.
import { Budget } from '../../src/lib/analysis/solver/budget';
import { byPlans } from '../../src/lib/analysis/solver/findings/dead-ends';
import { Model } from '../../src/lib/analysis/solver/model';
import { Solver } from '../../src/lib/analysis/solver/solver';
import { Prover } from '../../src/lib/analysis/solver/prove';
import { FORMAT, Game } from '../../src/lib/engine';
import { TRIGGERS } from '../../src/lib/model/definitions/rules';
import { playing } from './boards';
import { exhaust } from './exhaust';
import { monsterGame } from './monster-games';
import { checked } from './projects';
import { FEATURES, tinyGame } from './tiny-games';

const MOST_STEPS = 2000;

const wins = (bundle, { actions, seed }, invulnerable) =>
  playing(bundle, { seed, invulnerable }).play(actions).outcome === 'won';

/** What a large game gets in place of a whole search may be in doubt, and may not be wrong. */
function faultsOfPlans(bundle, { hasDeadEnd }) {
  const solver = new Solver(new Model(new Game(bundle), 1));
  const { deadEnds, doubt } = byPlans(solver, Budget.ofSeconds(0.5));
  const isRight = deadEnds.length > 0 ? hasDeadEnd : doubt || !hasDeadEnd;
  return isRight ? [] : [`plans find ${hasDeadEnd ? 'no' : 'a'} dead end`];
}

/** Holds the plans to plain search on games of monsters' tricks. `deadEnds` is how many had one. */
export function sweepMonsters(seeds) {
  const faults = [];
  let deadEnds = 0;
  for (const seed of seeds) {
    const { bundle } = checked(monsterGame(seed));
    const route = exhaust(new Game(bundle, { invulnerable: true }), MOST_STEPS / 2);
    if (!route?.isWinnable) continue;
    if (route.hasDeadEnd) deadEnds++;
    faults.push(...faultsOfPlans(bundle, route).map((one) => `Monster game ${seed}: ${one}.`));
  }
  return { faults, deadEnds };
}

/** What the solver got wrong, and what is true of the game. Nothing if plain search does not finish. */
function compare(bundle) {
  const route = exhaust(new Game(bundle, { invulnerable: true }), MOST_STEPS);
  const truth = route && exhaust(new Game(bundle), MOST_STEPS);
  if (!truth) return undefined;
  // Where every turn differs from all before it, the solver may be in doubt, and may not be wrong.
  // So it may on generated floors, where only this seed's luck can be played.
  const isEndless = /mod\(turn|"generator"/.test(JSON.stringify(bundle));
  const proof = new Prover({ bundle, budget: isEndless ? 0.2 : 2 }).after(
    truth.isWinnable ? 'whole' : 'verdict',
  );
  const faults = [];
  const check = (what, found, wanted) =>
    found === wanted ||
    (isEndless && found === 'unknown') ||
    faults.push(`${what} is ${found}, and not ${wanted}`);
  const verdictOf = ({ isWinnable }) => (isWinnable ? 'winnable' : 'unwinnable');
  check('the verdict', proof.verdict, verdictOf(truth));
  check('the route', proof.route, verdictOf(route));
  if (proof.verdict === 'winnable') check('the replay', wins(bundle, proof, false), true);
  const isInDoubt =
    isEndless && (proof.verdict === 'unknown' || proof.route === 'unknown' || proof.doubt);
  if (truth.isWinnable && route.isWinnable && !isInDoubt) {
    check('a dead end', proof.deadEnds.length > 0, route.hasDeadEnd);
    if (!route.hasDeadEnd) check('the doubt', proof.doubt?.text, undefined);
    faults.push(...faultsOfPlans(bundle, route));
  }
  // A win that a hero who cannot die follows too goes before a shorter one that it does not.
  if (
    truth.fewestTurns !== undefined &&
    (proof.shortest || (truth.fewestTurns === route.fewestTurns && !isEndless))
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

const EVERYTHING = Object.entries({
  trigger: TRIGGERS,
  class: FORMAT.objects,
  ...FORMAT.vocabulary,
}).flatMap(([family, table]) => Object.keys(table).map((name) => `${family} ${name}`));

/** Judges so many games from a seed upward. One on which plain search does not finish counts for nothing. */
export function sweep(first, games, onFault = () => {}) {
  const undrawn = new Set([...EVERYTHING, ...FEATURES]);
  const kinds = {};
  const faults = [];
  for (let seed = first, judged = 0; judged < games; seed++) {
    const { files, drawn } = tinyGame(seed);
    // In a short sweep, the second half looks first at games with something new in them.
    const isWanted = judged < games / 2 || undrawn.size === 0 || seed > first + 100 * games;
    if (!isWanted && ![...drawn].some((name) => undrawn.has(name))) continue;
    const { bundle, problems } = checked(files);
    const error = problems.find(({ severity }) => severity === 'error');
    const result = error ? { faults: [error.message] } : compare(bundle);
    if (!result) continue;
    judged++;
    kinds[result.kind] = (kinds[result.kind] ?? 0) + 1;
    for (const name of drawn) undrawn.delete(name);
    for (const fault of result.faults) onFault(faults[faults.push(`Game ${seed}: ${fault}.`) - 1]);
  }
  return { faults, undrawn: [...undrawn], kinds };
}
