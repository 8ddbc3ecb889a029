// Trials whose result follows from plain data alone. All bots share them, and still no run can change another.
import { sandboxFor, type Game, type Matchup } from '../../engine';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { measure, measureAlone, type Result, type Trial } from './trial';

const MOST_SHARED = 20_000;

interface Tried {
  result: Result;
  /** The definitions that it hangs on. */
  lookedUp: Set<object>;
}

class Trials {
  private readonly known = new Map<string, Tried>();

  constructor(private readonly game: Game) {}

  of(key: string, matchup: Matchup, trial: Trial): Tried {
    const { game, known } = this;
    if (known.size > MOST_SHARED) known.clear();
    return getOrInsert(known, key, () => {
      const lookedUp = (game.lookedUp = new Set());
      const measured = matchup.monsters.length > 0 ? measure : measureAlone;
      return { result: measured(game, sandboxFor(game, matchup), trial), lookedUp };
    });
  }
}

const ofContents = new WeakMap<object, Trials>();

/** Games that differ only in what is inert share all trials in which that takes no part. */
const usualTrialsOf = (game: Game): Trials =>
  getOrInsert(
    ofContents,
    game.options.isFrozen ? game : game.content,
    () => new Trials(game.with({ inert: undefined })),
  );

const ownTrialsOf = memoizeOne((game: Game) => new Trials(game.with({})));

export function sharedTrial(game: Game, matchup: Matchup, trial: Trial): Result {
  const key = JSON.stringify([matchup, trial]);
  const { result, lookedUp } = usualTrialsOf(game).of(key, matchup, trial);
  if (game.lookedUp) for (const definition of lookedUp) game.lookedUp.add(definition);
  const { inert } = game.options;
  return inert && lookedUp.has(inert.original)
    ? ownTrialsOf(game).of(key, matchup, trial).result
    : result;
}
