import type { Tone } from './tones';

/** How many lines are kept. */
export const LOG_LENGTH = 100;

export interface Line {
  id: number;
  text: string;
  tone: Tone;
  /** Whether it tells of the latest turn. */
  isFresh: boolean;
  /** How many times in a row it was told. */
  count: number;
}

/** As every screen shows it: "You miss the rat. ×3". */
export const textOfLine = ({ text, count }: Line): string =>
  count > 1 ? `${text} ×${count}` : text;

/** What a run has told its player. A line that is repeated is counted. */
export class Log {
  #lines = $state.raw<readonly Line[]>([]);
  #nextId = 0;

  get lines(): readonly Line[] {
    return this.#lines;
  }

  /** As a save keeps it, with each repeat written out. */
  get texts(): string[] {
    return this.#lines
      .flatMap(({ text, count }) => Array<string>(Math.min(count, LOG_LENGTH)).fill(text))
      .slice(-LOG_LENGTH);
  }

  add(text: string, tone: Tone = 'plain'): void {
    if (text === '') return;
    const last = this.#lines.at(-1);
    const isRepeat = last?.text === text;
    const earlier = isRepeat ? this.#lines.slice(0, -1) : this.#lines.slice(1 - LOG_LENGTH);
    const count = isRepeat ? last.count + 1 : 1;
    // A new id has a screen reader say it again.
    this.#lines = [...earlier, { id: this.#nextId++, text, tone, isFresh: true, count }];
  }

  /** From now on, all that has been told is of an earlier turn. */
  age(): void {
    this.#lines = this.#lines.map((line) => (line.isFresh ? { ...line, isFresh: false } : line));
  }

  /** Puts one line in the place of all that tell of earlier turns. */
  replaceOld(text: string, tone: Tone): void {
    const fresh = this.#lines.filter(({ isFresh }) => isFresh);
    this.clear();
    this.add(text, tone);
    this.#lines = [...this.#lines, ...fresh];
  }

  clear(): void {
    this.#lines = [];
  }
}
