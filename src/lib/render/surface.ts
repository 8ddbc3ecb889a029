import type { Context } from './camera';

/** A canvas that is not on the page, to draw on once and copy from often. */
export function createSurface(width: number, height: number): Context {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  return canvas.getContext('2d')!;
}

/** Gives nothing for a file that is not a picture. */
export function loadPicture(url: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = url;
  });
}
