// The keys of a side view. All go by position, so that WASD has its shape on every layout.
import { KEYS } from '../../engine/side/body';

export type Held = keyof typeof KEYS;
export type Pressed = 'talk' | 'swing';

const POSITIONS: Record<Held | Pressed, string[]> = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  jump: ['Space', 'ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  talk: ['KeyE', 'Enter'],
  swing: ['KeyX', 'KeyF'],
};

export const controlOf = (code: string): Held | Pressed | undefined =>
  (Object.keys(POSITIONS) as (Held | Pressed)[]).find((name) => POSITIONS[name].includes(code));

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
