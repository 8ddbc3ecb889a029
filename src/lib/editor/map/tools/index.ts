import { eraser, stamp, terrain } from './brush';
import { collision } from './collision';
import { fill } from './fill';
import { objects } from './objects';
import { place } from './place';
import { select } from './select';
import { lineTool, rectangleTool } from './shape';

/** In the toolbar's order. */
export const TOOLS = {
  stamp,
  terrain,
  eraser,
  fill,
  line: lineTool,
  rectangle: rectangleTool,
  select,
  objects,
  place,
  collision,
};

export type ToolName = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
