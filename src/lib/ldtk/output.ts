// The files that a conversion makes, and what it has to say.
import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../model/limits';
import { decodePng, encodePng, flattenFrame, isAsepritePath } from '../pictures';
import { openAseprite, PictureError, type Raster } from '../pictures';
import { resolvePath } from '../tiled';
import { fileNameOf, stemOf, type ReadFile } from './read';

export interface Picture {
  /** In the new project. */
  readonly path: string;
  /** Unknown if it is missing. */
  readonly size?: { readonly width: number; readonly height: number };
  pixels(): Raster | undefined;
}

export class Output {
  readonly files = new Map<string, string | Uint8Array>();
  readonly notes = new Set<string>();
  /** In lower case, since names that differ only by case are one file on most disks. */
  private readonly taken = new Set<string>();
  private readonly pictures = new Map<string, Picture>();

  constructor(
    private readonly projectPath: string,
    private readonly read: ReadFile,
  ) {}

  /** A path that no other file has. */
  claim(folder: string, name: string, ending: string): string {
    const stem = folder + (name.replace(/^\.|[^\p{L}\p{N} ._()-]/gu, '_') || '_');
    let path = stem + ending;
    for (let n = 2; this.taken.has(path.toLowerCase()); n++) path = `${stem}_${n}${ending}`;
    this.taken.add(path.toLowerCase());
    return path;
  }

  addPng(folder: string, name: string, raster: Raster): string {
    const path = this.claim(folder, name, '.png');
    this.files.set(path, encodePng(raster));
    return path;
  }

  /** Copies in a picture that the LDtk project names, once. */
  picture(relPath: string): Picture {
    const source = resolvePath(this.projectPath, relPath);
    if (!this.pictures.has(source)) this.pictures.set(source, this.copy(source));
    return this.pictures.get(source)!;
  }

  private copy(source: string): Picture {
    const stem = stemOf(source);
    const ending = isAsepritePath(source) ? '.png' : fileNameOf(source).slice(stem.length);
    const path = this.claim('tilesets/', stem, ending);
    const bytes = this.bytesOf(source, path);
    if (bytes) this.files.set(path, bytes);
    const { width = 0, height = 0 } = (bytes && imageDimensionsFromData(bytes)) ?? {};
    let pixels: Raster | undefined;
    return {
      path,
      size: width && height ? { width, height } : undefined,
      pixels: () =>
        (pixels ??= bytes && width * height <= LIMITS.picturePixels ? decodePng(bytes) : undefined),
    };
  }

  private bytesOf(source: string, path: string): Uint8Array | undefined {
    const bytes = this.read(source);
    if (!bytes) this.notes.add(`The picture "${source}" is missing. Add it as "${path}".`);
    if (!bytes || !isAsepritePath(source)) return bytes;
    try {
      return encodePng(flattenFrame(openAseprite(bytes), 0));
    } catch (error) {
      if (!(error instanceof PictureError)) throw error;
      this.notes.add(`The picture "${source}" is left out. ${error.message}`);
      return undefined;
    }
  }
}
