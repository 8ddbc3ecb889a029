// A picture's size, told from its header. A few bytes can unpack to gigabytes.
import { imageDimensionsFromData } from 'image-dimensions';
import { LIMITS } from '../model/limits';
import type { Size } from '../tiled';
import type { BinaryFile, ProjectFile } from './files';

const sizes = new WeakMap<ProjectFile, Required<Size> | undefined>();

/** A picture's true size, which Tiled too prefers to the one that a tileset states. */
export function pictureSize(file: ProjectFile | undefined): Required<Size> | undefined {
  if (!file || !('bytes' in file)) return undefined;
  if (!sizes.has(file)) {
    const size = imageDimensionsFromData(file.bytes);
    sizes.set(file, size && { width: size.width, height: size.height });
  }
  return sizes.get(file);
}

/** Why a file that is named as a picture is none, if it is none. */
export function notAPicture(file: BinaryFile): string | undefined {
  const start = String.fromCharCode(...file.bytes.subarray(0, 40));
  // Browsers show a BMP whatever it is called.
  if (pictureSize(file) || start.startsWith('BM')) return undefined;
  return start.includes('git-lfs')
    ? 'This is a Git LFS pointer, and not the picture itself. Run "git lfs pull".'
    : 'This file is not a PNG, GIF, JPEG or WebP picture, or it is damaged.';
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

export const cutShort = ({ bytes }: BinaryFile): string | undefined =>
  hasEnd(bytes) ? undefined : 'This picture is cut short. Copy or save it again.';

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
