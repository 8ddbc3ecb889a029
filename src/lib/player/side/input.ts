// What is held and pressed in a side view.
import type { Game } from '../../engine';
import { KEYS } from '../../physics/body';
import { capitalize } from '../../text/phrasebook';
import { actionsOf } from '../bindings';
import { keyLabel } from '../keys';
import { hint } from '../touch';

export type Held = keyof typeof KEYS;
export type Pressed = 'talk' | 'swing';

export function sideHelp(game: Game): string {
  const keys = actionsOf('side').map((action) => [action, capitalize(keyLabel(action, 'side'))]);
  return hint(game, 'helpSide', Object.fromEntries(keys));
}

export const isHeld = (control: Held | Pressed): control is Held => control in KEYS;

/** What is held down, by any number of keys and fingers. */
export class HeldKeys {
  private readonly held = new Map<string | number, number>();
  /** Pressed since the last step, so that a tap between two steps still counts. */
  private tapped = 0;

  press(source: string | number, control: Held): void {
    this.held.set(source, KEYS[control]);
    this.tapped |= KEYS[control];
  }

  release(source: string | number): void {
    this.held.delete(source);
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped = 0;
  }

  /** The keys for one step. */
  take(): number {
    let keys = this.tapped;
    for (const key of this.held.values()) keys |= key;
    this.tapped = 0;
    return keys;
  }
}
