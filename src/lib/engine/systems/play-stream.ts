import { Luck, Random } from '../../model/random';
import type { GameState } from '../state/state';

/** A state's own random stream. It is opened at the first draw, since many steps make none. */
export class PlayStream extends Luck {
  private random: Random | undefined;

  constructor(private readonly state: GameState) {
    super();
  }

  between(min: number, max: number): number {
    return (this.random ??= new Random(this.state.random)).between(min, max);
  }

  /** Writes how far it has come into the state. */
  store(): void {
    if (this.random) this.state.random = this.random.state;
    this.random = undefined;
  }
}
