import type { GameEvent, Witnessed } from '../../engine';
import { commandOf, controlOf } from '../keys';
import { toggle } from '../preferences.svelte';
import type { Run } from '../run.svelte';
import { HeldKeys, isHeld, type Held, type Pressed } from './input';

export interface Speech {
  text: string;
  target?: Witnessed;
}

/** Turns keys and touches into the actions of a side view, and holds what the player has open. */
export class SideControls {
  panel = $state<'inventory' | 'trade' | 'menu'>();
  /** Words that wait to be read, first to last. */
  speeches = $state.raw<Speech[]>([]);
  readonly keys = new HeldKeys();

  private isAsking = false;
  private opensShop = false;
  private wasInScene = false;

  constructor(private readonly run: Run) {}

  /** Puts words in boxes. Returns whether speech was among them, for a passer-by's gets none. */
  hear(events: readonly GameEvent[]): boolean {
    const { talk, scene } = this.run.view;
    const isBoxed = this.isAsking || events.some(({ type }) => type === 'answered');
    const heard = events.flatMap((event): Speech | [] => {
      if (event.type === 'knockedOut') return { text: this.run.say('knockedOut') };
      if (event === scene?.beat || (event.type === 'said' && event.text === talk?.line.say))
        return [];
      return event.type === 'read' || event.type === 'told' || (event.type === 'said' && isBoxed)
        ? event
        : [];
    });
    if (heard.length > 0) this.speeches = [...this.speeches, ...heard];
    // The rest of a scene that is skipped comes all at once, and is left to the log.
    const isStaged = this.wasInScene || scene !== undefined;
    this.wasInScene = scene !== undefined;
    return isBoxed || isStaged;
  }

  readOn(): void {
    this.speeches = this.speeches.slice(1);
    if (this.speeches.length > 0) return;
    if (this.opensShop && this.run.view.offers.length > 0) this.panel = 'trade';
    this.opensShop = false;
  }

  press(source: string | number, control: Held | Pressed): void {
    const { run } = this;
    if (isHeld(control)) return this.keys.press(source, control);
    this.isAsking = control === 'talk';
    run.act({ type: control });
    this.isAsking = false;
    const met = run.view.events.find(({ type }) => type === 'said' || type === 'met');
    const sells =
      met && 'target' in met && run.view.offers.some(({ trader }) => trader.id === met.target.id);
    this.opensShop = !!sells && !run.view.talk;
    if (this.speeches.length === 0) this.readOn();
  }

  /** Returns whether the key meant anything. */
  pressKey(event: KeyboardEvent, isCovered: boolean): boolean {
    const control = controlOf(event);
    const command = commandOf(event, 'side');
    if (control && isCovered) return false;
    if (control) {
      if (isHeld(control) || !event.repeat) this.press(event.code, control);
    } else if (command === 'sound') toggle('sound');
    else if (command === 'inventory')
      this.panel = this.panel === 'inventory' ? undefined : 'inventory';
    else if (command === 'help' || event.key === 'Escape') this.panel = 'menu';
    else return false;
    return true;
  }
}
