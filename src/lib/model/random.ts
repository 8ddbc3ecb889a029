import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { MILLION } from './decimal';
import { hashWord } from './hash';

export type RandomState = readonly number[];

/** Where all luck comes from: a random stream in play, or a list of every outcome in a search. */
export abstract class Luck {
  /** Both ends are included. */
  abstract between(min: number, max: number): number;

  /** The sum of so many dice. */
  roll(count: number, sides: number): number {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += this.between(1, sides);
    return sum;
  }

  /** A sure thing draws nothing, so adding one to a game does not change its other rolls. */
  happens(millionths: number): boolean {
    return millionths >= MILLION || (millionths > 0 && this.between(1, MILLION) <= millionths);
  }

  pick<T>(choices: ArrayLike<T>): T | undefined {
    return choices.length > 0 ? choices[this.between(0, choices.length - 1)] : undefined;
  }

  /** Removes a random entry and returns it. The order of the rest is not kept. */
  take<T>(choices: T[]): T | undefined {
    if (choices.length === 0) return undefined;
    const index = this.between(0, choices.length - 1);
    const taken = choices[index];
    choices[index] = choices.at(-1)!;
    choices.pop();
    return taken;
  }

  /** Weights are whole numbers. */
  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
    const total = choices.reduce((sum, choice) => sum + weightOf(choice), 0);
    if (total === 0) return undefined;
    let rest = this.between(1, total);
    return choices.find((choice) => (rest -= weightOf(choice)) <= 0);
  }
}

/** One stream of random whole numbers. */
export class Random extends Luck {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    super();
    this.generator = xoroshiro128plusFromState(state);
  }

  /** The stream with this name. Drawing from one never disturbs another. */
  static stream(...name: (string | number)[]): Random {
    const key = JSON.stringify(name);
    return new Random([0, 1, 2, 3].map((lane) => hashWord(key, lane)));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }
}

/** As `Random.stream`, for where it is seldom drawn from: it is not made until then. */
export class LazyStream extends Luck {
  private readonly name: (string | number)[];
  private stream: Random | undefined;

  constructor(...name: (string | number)[]) {
    super();
    this.name = name;
  }

  between(min: number, max: number): number {
    return (this.stream ??= Random.stream(...this.name)).between(min, max);
  }
}
