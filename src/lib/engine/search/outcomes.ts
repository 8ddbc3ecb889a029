// Every way in which the luck of one step can fall.
import { MILLION } from '../../model/decimal';
import { getOrInsert } from '../../model/memoize';
import { Luck } from '../../model/random';
import type { Action } from '../core/actions';
import type { GameEvent } from '../core/events';
import type { Game } from '../core/game';
import { fork, startGame, step } from '../core/step';
import type { GameState } from '../state/state';
import type { Destination } from '../systems/travel';

/** One draw of a step: which of its ways it took, and how many it had. */
interface Draw {
  taken: number;
  options: number;
}

/** The chance of each sum of so many dice, from the lowest. */
function oddsOfSums(count: number, sides: number): number[] {
  let odds = [1];
  for (let die = 0; die < count; die++) {
    const before = odds;
    odds = Array.from({ length: before.length + sides - 1 }, (_, sum) =>
      before
        .slice(Math.max(0, sum - sides + 1), sum + 1)
        .reduce((all, one) => all + one / sides, 0),
    );
  }
  return odds;
}

const knownOdds = new Map<string, number[]>();

/** Draws as a script says, and the first way wherever the script has run out. */
class ScriptedLuck extends Luck {
  chance = 1;
  private position = 0;

  constructor(private readonly script: Draw[]) {
    super();
  }

  between(min: number, max: number): number {
    const options = max - min + 1;
    this.chance /= options;
    return min + this.draw(options);
  }

  // These have far fewer outcomes than the numbers that a stream draws for them.

  override roll(count: number, sides: number): number {
    const odds = getOrInsert(knownOdds, `${count}d${sides}`, () => oddsOfSums(count, sides));
    return count + (this.weighted([...odds.keys()], (sum) => odds[sum] ?? 0) ?? 0);
  }

  override happens(millionths: number): boolean {
    const odds = Math.max(0, Math.min(millionths, MILLION));
    return this.weighted([true, false], (does) => (does ? odds : MILLION - odds)) === true;
  }

  override weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
    const possible = choices.filter((choice) => weightOf(choice) > 0);
    const choice = possible[possible.length > 1 ? this.draw(possible.length) : 0];
    if (choice !== undefined)
      this.chance *= weightOf(choice) / possible.reduce((sum, one) => sum + weightOf(one), 0);
    return choice;
  }

  private draw(options: number): number {
    return (this.script[this.position++] ??= { taken: 0, options }).taken;
  }
}

/** Turns a script into the next one, as an odometer turns. Returns false after the last. */
function advance(script: Draw[]): boolean {
  for (let last = script.at(-1); last; last = script.at(-1)) {
    if (++last.taken < last.options) return true;
    script.pop();
  }
  return false;
}

export interface StepOutcome {
  state: GameState;
  events: GameEvent[];
  /** Those of all the outcomes add up to 1. */
  chance: number;
}

/** What `work` gives on each way that its luck can fall. */
export function* onEveryLuck<T>(work: (luck: ScriptedLuck) => T): Generator<T> {
  const script: Draw[] = [];
  do yield work(new ScriptedLuck(script));
  while (advance(script));
}

/** Leaves `state` as it is. Outcomes multiply with each draw, and several may come to the same state. */
export const outcomesOf = (game: Game, state: GameState, action: Action): Generator<StepOutcome> =>
  onEveryLuck((luck) => {
    const next = fork(game, state);
    const events = step(game, next, action, luck);
    return { state: next, events, chance: luck.chance };
  });

/** Every way in which a game can begin on the floors of this seed. */
export const openingsOf = (game: Game, seed: number, from?: Destination): Generator<GameState> =>
  onEveryLuck((luck) => startGame(game, seed, from, [], luck));
