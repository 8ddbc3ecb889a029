import { untrack } from 'svelte';
import type { Point } from '../../tiled';
import { notify } from '../ui/notices.svelte';
import type { Session } from './session.svelte';
import { TOOLS } from './tools';
import { cellOf, type Pointer, type Begin, type ToolState } from './tools/tool';

/** Feeds the pointer, or the keyboard's cursor, to the current tool. */
export class Gestures {
  readonly #session: Session;
  /** In the map's cells. Absent while the pointer is off the canvas. */
  #pointer = $state.raw<Pointer>();
  /** The state of the gesture that is under way. */
  #active: ToolState | undefined;

  readonly #idle: ToolState = $derived.by(() => {
    const session = this.#session;
    void session.open.saved;
    return TOOLS[session.tool].begin(session);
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
    const idle = tool?.(session) ?? this.#idle;
    if (!idle.press && session.obstacle) notify(session.obstacle);
    this.#end();
    this.#active = idle.press?.(this.#onLayer(at)) ?? undefined;
    session.project.isBusy = this.isActive;
    this.move(at);
  }

  release(at = this.#pointer): void {
    if (!this.#active || !at) return;
    this.move(at);
    this.#active.release?.(this.#onLayer(at));
    this.#end();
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
