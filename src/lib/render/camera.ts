/** Which part of the world a canvas shows. The world is measured in cells, the canvas in pixels. */
export interface Camera {
  /** The point of the world at the canvas's top left corner. */
  x: number;
  y: number;
  /** Canvas pixels across one cell. Pixel art is crispest at a multiple of its tile size. */
  scale: number;
  /** A cell's height over its width, where it is not square. */
  aspect?: number;
  /** The size of the canvas. */
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

type Viewport = Pick<Camera, 'width' | 'height' | 'aspect'>;

export type Context = CanvasRenderingContext2D;

const scaleY = ({ scale, aspect = 1 }: Pick<Camera, 'scale' | 'aspect'>): number => scale * aspect;

/** Whole pixels, so that neighboring cells meet with no seam at any scale. */
export const screenX = (camera: Camera, x: number): number =>
  Math.round(x * camera.scale) - Math.round(camera.x * camera.scale);

export const screenY = (camera: Camera, y: number): number =>
  Math.round(y * scaleY(camera)) - Math.round(camera.y * scaleY(camera));

/** Where a cell, or a block of them, is on the canvas. Fractions are fine, for things in motion. */
export function cellBox(camera: Camera, x: number, y: number, width = 1, height = 1): Box {
  const left = screenX(camera, x);
  const top = screenY(camera, y);
  return {
    x: left,
    y: top,
    width: screenX(camera, x + width) - left,
    height: screenY(camera, y + height) - top,
  };
}

/** The point of the world under a canvas pixel. Round it down for the cell. */
export const worldAt = (camera: Camera, x: number, y: number): { x: number; y: number } => ({
  x: camera.x + x / camera.scale,
  y: camera.y + y / scaleY(camera),
});

/** Puts a point of the world in the middle. The center of a cell is at `x + 0.5`, `y + 0.5`. */
export const centeredOn = (canvas: Viewport, scale: number, x: number, y: number): Camera => ({
  x: x - canvas.width / scale / 2,
  y: y - canvas.height / scaleY({ ...canvas, scale }) / 2,
  scale,
  aspect: canvas.aspect,
  width: canvas.width,
  height: canvas.height,
});

/** Shows the whole of an area, as large as it fits. */
export function fitting(canvas: Viewport, area: Box): Camera {
  const scale = Math.min(
    canvas.width / area.width,
    canvas.height / area.height / (canvas.aspect ?? 1),
  );
  return centeredOn(canvas, scale, area.x + area.width / 2, area.y + area.height / 2);
}

/** Changes the scale, and keeps what is under one canvas pixel where it is. */
export function zoomedAbout(camera: Camera, scale: number, x: number, y: number): Camera {
  const fixed = worldAt(camera, x, y);
  return {
    ...camera,
    scale,
    x: fixed.x - x / scale,
    y: fixed.y - y / scaleY({ ...camera, scale }),
  };
}

/** The cells of an area that the camera sees at least a part of, or within `margin` cells. */
export function visibleCells(camera: Camera, area: Size & Partial<Box>, margin = 0): Box {
  const { x: left = 0, y: top = 0, width, height } = area;
  const end = worldAt(camera, camera.width + 1, camera.height + 1);
  const x = Math.max(left, Math.floor(camera.x) - margin);
  const y = Math.max(top, Math.floor(camera.y) - margin);
  return {
    x,
    y,
    width: Math.max(0, Math.min(left + width, Math.ceil(end.x) + margin) - x),
    height: Math.max(0, Math.min(top + height, Math.ceil(end.y) + margin) - y),
  };
}
