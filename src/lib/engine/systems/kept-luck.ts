import { own } from '../../model/data';
import { Luck } from '../../model/random';
import { setTally, type Tally } from '../state/tally';

/** Luck to draw on, and how the draws so far fell. */
export interface LuckRecord {
  luck: Luck;
  drawn: Tally;
}

/** Draws the first time that `owner` asks, and gives the same answers whenever it asks again. */
export class KeptLuck extends Luck {
  private draws = 0;

  constructor(
    private readonly record: LuckRecord,
    private readonly owner: string,
  ) {
    super();
  }

  between(min: number, max: number): number {
    return this.kept(`${min} ${max}`, (luck) => luck.between(min, max));
  }

  override happens(millionths: number): boolean {
    return this.kept(`${millionths}`, (luck) => Number(luck.happens(millionths))) === 1;
  }

  private kept(question: string, draw: (luck: Luck) => number): number {
    const { luck, drawn } = this.record;
    const name = `${this.owner} ${this.draws++} ${question}`;
    const value = own(drawn, name) ?? draw(luck);
    setTally(drawn, name, value);
    return value;
  }
}
