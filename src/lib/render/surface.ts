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

/** By URL, so that an edit elsewhere in a game loads nothing again. */
const pictures = new Map<string, { loading: Promise<unknown>; image?: HTMLImageElement }>();
const MOST_PICTURES = 200;

export function pictureAt(url: string): { loading: Promise<unknown>; image?: HTMLImageElement } {
  let entry = pictures.get(url);
  if (!entry) {
    if (pictures.size >= MOST_PICTURES) pictures.delete(pictures.keys().next().value!);
    const made: ReturnType<typeof pictureAt> = {
      loading: loadPicture(url).then((image) => (made.image = image)),
    };
    pictures.set(url, (entry = made));
  }
  return entry;
}

export type Pictures = ReadonlyMap<string, HTMLImageElement>;

/** By path, those that could be loaded. */
export async function loadPictures(urls: [path: string, url: string][]): Promise<Pictures> {
  const entries = urls.map(([, url]) => pictureAt(url));
  await Promise.all(entries.map(({ loading }) => loading));
  const loaded = entries.map(({ image }) => image);
  return new Map(urls.flatMap(([path], i) => (loaded[i] ? [[path, loaded[i]] as const] : [])));
}
