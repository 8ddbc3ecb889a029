import Eraser from '@lucide/svelte/icons/eraser';
import MapPinPlus from '@lucide/svelte/icons/map-pin-plus';
import BrickWall from '@lucide/svelte/icons/brick-wall';
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import Stamp from '@lucide/svelte/icons/stamp';
import type { Session, ToolName } from '../session.svelte';
import { brush } from './brush';
import { fill } from './fill';
import { objects } from './objects';
import { place } from './place';
import { select } from './select';
import { lineTool, rectangleTool } from './shape';
import type { Tool } from './tool';

interface ToolInfo {
  label: string;
  /** The same as Tiled's, where it has the tool. */
  key: string;
  icon: typeof Stamp;
  hint: string;
  begin: Tool;
  /** The labels of its switches. */
  options?: Partial<Record<keyof Session['options'], string>>;
}

// prettier-ignore
export const TOOLS: Record<ToolName, ToolInfo> = {
  stamp: { label: 'Stamp', key: 'B', icon: Stamp, begin: brush,
    hint: 'Drag to paint; Shift-click draws a line. Right-click or right-drag picks up tiles.' },
  terrain: { label: 'Terrain brush', key: 'T', icon: BrickWall, begin: brush,
    hint: 'Drag to paint terrain that joins up; Shift-click draws a line. The eraser (E) cuts through it.' },
  eraser: { label: 'Eraser', key: 'E', icon: Eraser, begin: brush,
    hint: 'Drag to erase from the current layer.' },
  fill: { label: 'Fill', key: 'F', icon: PaintBucket, begin: fill, options: { erases: 'Erase' },
    hint: 'Click to fill a region of like tiles.' },
  line: { label: 'Line', key: 'L', icon: Slash, begin: lineTool, options: { erases: 'Erase' },
    hint: 'Drag a line. Shift keeps it straight.' },
  rectangle: { label: 'Rectangle', key: 'P', icon: Square, begin: rectangleTool,
    options: { isOutline: 'Outline', erases: 'Erase' },
    hint: 'Drag a rectangle. Shift reverses Outline.' },
  select: { label: 'Select cells', key: 'R', icon: SquareDashed, begin: select,
    options: { movesAll: 'Move all layers' },
    hint: 'Drag to select, then drag to move. Shift reverses Move all layers.' },
  objects: { label: 'Select objects', key: 'S', icon: MousePointer, begin: objects,
    options: { snaps: 'Snap' },
    hint: 'Click or frame objects, and drag them. Shift adds to the selection; Ctrl reverses Snap.' },
  place: { label: 'Place objects', key: 'I', icon: MapPinPlus, begin: place,
    hint: 'Click to place what is chosen in the palette. Drag out an area, or along a path.' },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
