import type { Context } from './camera';

/** A canvas that is not on the page, to draw on once and copy from often. */
export function createSurface(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Context {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  return canvas.getContext('2d', settings)!;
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

export type Pictures = ReadonlyMap<string, HTMLImageElement>;

/** By path, those that could be loaded. */
export async function loadPictures(urls: [path: string, url: string][]): Promise<Pictures> {
  const loaded = await Promise.all(urls.map(([, url]) => loadPicture(url)));
  return new Map(urls.flatMap(([path], i) => (loaded[i] ? [[path, loaded[i]] as const] : [])));
}
