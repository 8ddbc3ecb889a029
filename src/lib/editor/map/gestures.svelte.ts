import { untrack } from 'svelte';
import type { Point } from '../../tiled';
import { explainNoEffect } from './no-effect';
import type { Session } from './session.svelte';
import { TOOLS } from './tools';
import { linking } from './tools/link';
import { cellOf, type Pointer, type Begin, type ToolState } from './tools/tool';

/** Feeds the pointer, or the keyboard's cursor, to the current tool. */
export class Gestures {
  readonly #session: Session;
  /** In the map's cells. Absent while the pointer is off the canvas. */
  #pointer = $state.raw<Pointer>();
  /** The state of the gesture that is under way. */
  #active: ToolState | undefined;
  /** The cell of the current layer on which that gesture began, if it paints. */
  #paintsFrom: Point | undefined;

  readonly #idle: ToolState = $derived.by(() => {
    const session = this.#session;
    void session.open.saved;
    return (session.picking ? linking : TOOLS[session.tool].begin)(session);
  });

  constructor(session: Session) {
    this.#session = session;
    // Another tool, brush or map makes a gesture and its ghost stale.
    $effect(() => {
      void this.#idle;
      untrack(() => {
        this.#end();
        if (this.#pointer) this.move(this.#pointer);
      });
    });
    $effect(() => () => (session.project.isBusy = false));
  }

  get pointer(): Pointer | undefined {
    return this.#pointer;
  }

  get cell(): Point | undefined {
    return this.#pointer && cellOf(this.#pointer);
  }

  get isActive(): boolean {
    return this.#active !== undefined;
  }

  move(at: Pointer): void {
    this.#pointer = at;
    (this.#active ?? this.#idle).move?.(this.#onLayer(at));
  }

  /** `tool` stands in for the chosen one during this gesture. */
  press(at: Pointer, tool?: Begin): void {
    const session = this.#session;
    const state = tool?.(session) ?? (this.#active?.press ? this.#active : this.#idle);
    if (!state.press) explainNoEffect(session);
    this.#end();
    this.#active = state.press?.(this.#onLayer(at)) ?? undefined;
    this.#paintsFrom = !tool && session.isPainting ? cellOf(this.#onLayer(at)) : undefined;
    session.project.isBusy = this.isActive;
    this.move(at);
  }

  release(at = this.#pointer): void {
    if (!this.#active || !at) return;
    this.move(at);
    const session = this.#session;
    const before = session.open.saved;
    this.#active = this.#active.release?.(this.#onLayer(at)) ?? undefined;
    if (this.#active) return;
    this.#end();
    if (this.#paintsFrom && session.open.saved === before)
      explainNoEffect(session, this.#paintsFrom);
  }

  /** Drops the gesture that is under way, and says whether there was one. */
  cancel(): boolean {
    const { isActive } = this;
    this.#end();
    return isActive;
  }

  leave(): void {
    if (this.isActive) return;
    this.#pointer = undefined;
    this.#end();
  }

  #onLayer(at: Pointer): Pointer {
    const { x, y } = this.#session.offset;
    return { ...at, x: at.x - x, y: at.y - y };
  }

  #end(): void {
    this.#active = undefined;
    this.#session.project.isBusy = false;
    this.#session.open.preview(undefined);
    this.#session.ghost = undefined;
  }
}
