// A picture's size, told from its header. A few bytes can unpack to gigabytes.
import { imageDimensionsFromData } from 'image-dimensions';
import { ASSETS } from '../model/fields';
import { LIMITS } from '../model/limits';
import { memoize } from '../model/memoize';
import { PictureError, pngDamage } from '../pictures';
import type { Size } from '../tiled';
import { bytesOf, type BinaryFile, type Files, type ProjectFile } from './files';
import { asepriteIn, readingOfAseprite } from './sheet-files';

/** For a file picker. */
export const PICTURE_TYPES = '.png,.gif,.jpg,.jpeg,.webp,.ase,.aseprite';

const sizes = new WeakMap<ProjectFile, Required<Size> | undefined>();

/** A file as a browser can show it: Aseprite's becomes a sheet of its frames. */
export const shownBytes = (file: ProjectFile): Uint8Array => asepriteIn(file)?.png ?? bytesOf(file);

/** A picture's true size, which Tiled too prefers to the one that a tileset states. */
export function pictureSize(file: ProjectFile | undefined): Required<Size> | undefined {
  if (!file || !('bytes' in file)) return undefined;
  if (!sizes.has(file)) {
    const size = imageDimensionsFromData(shownBytes(file));
    sizes.set(file, size && { width: size.width, height: size.height });
  }
  return sizes.get(file);
}

/** Why a file that is named as a picture is none, if it is none. */
function notAPicture(file: BinaryFile): string | undefined {
  const aseprite = readingOfAseprite(file);
  if (aseprite instanceof PictureError) return aseprite.message;
  const start = String.fromCharCode(...file.bytes.subarray(0, 40));
  // Browsers show a BMP whatever it is called.
  if (pictureSize(file) || start.startsWith('BM')) return undefined;
  return start.includes('git-lfs')
    ? 'This is a Git LFS pointer, and not the picture itself. Run "git lfs pull".'
    : 'This file is not a PNG, GIF, JPEG, WebP or Aseprite picture, or it is damaged.';
}

/** Whether a picture has what its format ends with. Other data may follow that. */
function hasEnd(bytes: Uint8Array): boolean {
  const lastAt = (...mark: number[]): number =>
    bytes.findLastIndex((_, at) => mark.every((byte, index) => bytes[at + index] === byte));
  switch (imageDimensionsFromData(bytes)?.type) {
    case 'png':
      return lastAt(0x49, 0x45, 0x4e, 0x44) >= 0;
    case 'gif':
      return lastAt(0x00, 0x3b) >= 0;
    case 'jpeg':
      return lastAt(0xff, 0xd9) >= 0;
    case 'webp':
      return new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length;
    default:
      return true;
  }
}

function damageIn(bytes: Uint8Array): string | undefined {
  if (!hasEnd(bytes)) return 'This picture is cut short. Copy or save it again.';
  const damage = imageDimensionsFromData(bytes)?.type === 'png' && pngDamage(bytes);
  return damage ? `This picture is damaged: ${damage}. Copy or save it again.` : undefined;
}

const refusalOf = memoize(
  (file: BinaryFile) => notAPicture(file) ?? pictureFault(file) ?? damageIn(file.bytes),
);

/** Why a file that is named as a picture cannot be used, if it cannot. */
export const pictureRefusal = (path: string, file: ProjectFile): string | undefined =>
  'bytes' in file && ASSETS.pictures.test(path) ? refusalOf(file) : undefined;

/** The files that may be brought in, and why each of the others may not. */
export function withoutRefused(files: Files): { kept: Files; refusals: string[] } {
  const kept = new Map(files);
  const refusals = [...files].flatMap(([path, file]) => {
    const refusal = pictureRefusal(path, file);
    if (refusal) kept.delete(path);
    return refusal ? `${path}: ${refusal}` : [];
  });
  return { kept, refusals };
}

/** Why a picture is too large to be shown, if it is. */
export function pictureFault(file: ProjectFile | undefined): string | undefined {
  const { width, height } = pictureSize(file) ?? { width: 0, height: 0 };
  if (Math.max(width, height) <= LIMITS.pictureSide && width * height <= LIMITS.picturePixels)
    return undefined;
  const limits = `${LIMITS.picturePixels} pixels, and ${LIMITS.pictureSide} along a side`;
  return `This picture is ${width} by ${height}. A picture may have ${limits}.`;
}

/** The start of the picture that a map holds within itself: enough to tell its size by. */
export function embeddedHead(url: string): ProjectFile | undefined {
  const head = /^[^,]*;base64,([a-z\d+/]{0,65536})/i.exec(url)?.[1];
  const binary = head && atob(head.slice(0, head.length & ~3));
  return binary ? { bytes: Uint8Array.from(binary, (letter) => letter.charCodeAt(0)) } : undefined;
}
