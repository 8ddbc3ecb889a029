import type { LucideIcon } from '@lucide/svelte';
import type { Point } from '../../../tiled';
import type { Ink } from '../ink';
import type { Session } from '../session.svelte';

/** Where the pointer is, in cells of the current layer, fractions included. */
export interface Pointer extends Point {
  shift: boolean;
  /** Ctrl, or Command on a Mac. */
  ctrl: boolean;
}

/**
 * A tool is a few states. Each handler may give the next one, and a release ends the gesture.
 * Until then a tool changes only the preview, so Escape simply drops its state.
 */
export interface ToolState {
  move?(at: Pointer): void;
  press?(at: Pointer): ToolState | void;
  release?(at: Pointer): void;
}

/** Gives the state that waits for a press. */
export type Begin = (session: Session) => ToolState;

export interface Tool {
  label: string;
  /** The same as Tiled's, where it has the tool. */
  key: string;
  icon: LucideIcon;
  hint: string;
  begin: Begin;
  /** The labels of its switches. */
  options?: Partial<Record<keyof Session['options'], string>>;
  /** A shape paints or erases with whatever is in hand. A tool for objects ignores the tile layers. */
  kind?: 'shape' | 'objects';
}

export const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The cell under the pointer, or for ink that goes on corners, the nearest corner. */
export const targetOf = (ink: Ink, at: Point): Point =>
  cellOf(ink.isOnCorners ? { x: at.x + 0.5, y: at.y + 0.5 } : at);

export const NOTHING: ToolState = {};

/** More cells than this are shown as an outline only, or the pointer would drag. */
export const GHOST_LIMIT = 4096;
