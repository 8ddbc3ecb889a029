import type { LucideIcon } from '@lucide/svelte';
import type { PlacedLayer, Point, Rectangle, TiledMap, TileLayer } from '../../../tiled';
import type { Stamp } from '../../../tiled/edit/stamp';
import type { Doorways } from '../doorways';
import type { Placeable } from '../game-objects';
import type { Ink } from '../ink';
import type { OpenMap } from '../open-map.svelte';
import type { Terrain } from '../terrains';
import type { ShapeKind } from './collision';

/** Where the pointer is, in cells of the current layer, fractions included. */
export interface Pointer extends Point {
  shift: boolean;
  /** Ctrl, or Command on a Mac. */
  ctrl: boolean;
  /** How near it must be to a handle to take it, in cells. The keyboard's cursor takes none. */
  grip?: number;
}

/**
 * A tool is a few states. Each handler may give the next one, and a release that gives none ends the gesture.
 * Until then a tool changes only the preview, so Escape simply drops its state.
 */
export interface ToolState {
  move?(at: Pointer): void;
  press?(at: Pointer): ToolState | void;
  release?(at: Pointer): ToolState | void;
}

/** The switches that the toolbar can show for a tool. */
interface ToolOptions {
  snaps: boolean;
  isOutline: boolean;
  erases: boolean;
  movesAll: boolean;
}

/** All that a tool may see and do. A tool picks the members that it needs. */
export interface ToolContext {
  readonly open: Pick<
    OpenMap,
    'saved' | 'savedResolved' | 'area' | 'limits' | 'layers' | 'objects' | 'preview' | 'commit'
  >;
  readonly options: ToolOptions;
  readonly layer: PlacedLayer | undefined;
  /** The current layer and what is in hand, if that layer can be painted on. */
  readonly tileLayer: TileLayer | undefined;
  readonly ink: Ink | undefined;
  readonly terrains: readonly Terrain[];
  readonly usesTerrain: boolean;
  readonly placing: Placeable;
  readonly shape: ShapeKind;
  readonly selectedIds: readonly number[];
  selection: Rectangle | undefined;
  /** Is given the next object that is clicked, in place of the tool. */
  picking: ((id: number) => void) | undefined;
  /** The outline of what the tool would change, in cells. */
  ghost: Rectangle | undefined;
  /** Where a brush was last lifted, which is where a Shift-click's line begins. */
  strokeEnd: Point | undefined;
  select(ids: readonly number[]): void;
  /** A map on which these objects were added or changed, with the doorways that they cut. */
  withDoorways(map: TiledMap, ids: readonly number[]): Doorways;
  /** Makes such a map one step of the history. */
  arrange(label: string, map: TiledMap, ids: readonly number[]): void;
  chooseLayer(id: number): void;
  chooseTiles(stamp: Stamp): void;
  chooseTerrain(terrain: Terrain): void;
}

/** Gives the state that waits for a press. */
export type Begin<Context = ToolContext> = (context: Context) => ToolState;

export interface Tool {
  label: string;
  /** The same as Tiled's, where it has the tool. */
  key: string;
  icon: LucideIcon;
  hint: string;
  begin: Begin;
  /** The labels of its switches. */
  options?: Partial<Record<keyof ToolOptions, string>>;
  /** A brush has its own ink, and a shape uses whatever is in hand. A tool for objects ignores the tile layers. */
  kind?: 'brush' | 'shape' | 'objects';
}

export const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

/** The cell under the pointer, or for ink that goes on corners, the nearest corner. */
export const targetOf = (ink: Ink, at: Point): Point =>
  cellOf(ink.isOnCorners ? { x: at.x + 0.5, y: at.y + 0.5 } : at);

export const isSnapping = ({ options }: Pick<ToolContext, 'options'>, at: Pointer): boolean =>
  options.snaps !== at.ctrl;

export const NOTHING: ToolState = {};

/** More cells than this are shown as an outline only, or the pointer would drag. */
export const GHOST_LIMIT = 4096;
