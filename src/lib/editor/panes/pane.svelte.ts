import { createContext, onDestroy } from 'svelte';
import type { Command } from '../palette/command';
import { isSamePlace, type Focus, type Place } from '../workspace/place';

/** What has been typed into a box, and is not in the files yet. */
export interface PendingEdit {
  /** Writes it to the thing that it was typed for. */
  finish(): void;
  /** Takes it back. Returns whether the last step of the history belongs with it. */
  drop(): boolean;
}

/** What a pane tells the panes that it is one of. */
interface Host {
  moved(replace: boolean): void;
  resumeTyping(): void;
}

/** One tab: what it shows, what is selected there, and what is being typed into it. */
export class Pane {
  readonly #host: Host;
  #place: Place;
  #focus = $state.raw<Focus>();
  #isVisible = $state(true);
  #savers: Record<string, () => unknown> = {};
  #remembered: Record<string, unknown> = {};
  #offered: (() => Command[]) | undefined;

  /** It is finished before anything else is shown, and it is the first thing that undo takes back. */
  pending = $state.raw<PendingEdit>();

  constructor(
    readonly id: string,
    place: Place,
    host: Host,
  ) {
    this.#place = $state.raw(place);
    this.#host = host;
  }

  get place(): Place {
    return this.#place;
  }

  /** A new object each time that something asks to be shown. */
  get focus(): Focus | undefined {
    return this.#focus;
  }

  get isVisible(): boolean {
    return this.#isVisible;
  }

  setVisible(isVisible: boolean): void {
    if (isVisible === this.#isVisible) return;
    if (!isVisible) {
      this.finishPending();
      this.#focus = undefined;
      for (const [key, save] of Object.entries(this.#savers)) this.#remembered[key] = save();
    }
    this.#isVisible = isVisible;
  }

  /** Shows a place in this very pane. With `replace`, Back skips what it showed before. */
  go(place: Place, focus?: Focus, { replace = false } = {}): void {
    const isMove = !isSamePlace(place, this.#place);
    this.show(place, focus);
    if (isMove) this.#host.moved(replace);
  }

  /** As `go`, but leaves the URL to the caller. */
  show(place: Place, focus?: Focus): void {
    this.#focus = focus;
    if (isSamePlace(place, this.#place)) return;
    this.finishPending();
    this.#remembered = {};
    this.#place = place;
  }

  /**
   * A hidden tab's components are taken down. One calls this while it is being set up, and gets
   * what `save` gave when its tab was hidden, if it was.
   */
  remember<T>(key: string, save: () => T): T | undefined {
    const remembered = this.#remembered[key] as T | undefined;
    delete this.#remembered[key];
    this.#savers[key] = save;
    onDestroy(() => this.#savers[key] === save && delete this.#savers[key]);
    return remembered;
  }

  /** A component calls this while it is being set up, to list its commands in the palette. It sees to their keys. */
  offer(commands: () => Command[]): void {
    this.#offered = commands;
    onDestroy(() => this.#offered === commands && (this.#offered = undefined));
  }

  get commands(): Command[] {
    return this.#offered?.() ?? [];
  }

  takePending(): PendingEdit | undefined {
    const { pending } = this;
    this.pending = undefined;
    return pending;
  }

  finishPending(): void {
    const pending = this.takePending();
    // It ends the run of typing that it began in, however long it has waited.
    if (pending) this.#host.resumeTyping();
    pending?.finish();
  }
}

export const [usePane, providePane] = createContext<Pane>();
