// Runs of gids as text: CSV, or base64 of little-endian words that may be compressed.
import { Decompress, gzipSync, zlibSync } from 'fflate';
import { Decompress as ZstdDecompress } from 'fzstd';
import { fromBase64, toBase64 } from '../../model/base64';
import type { Encoding } from '../model';
import { Fault, shown } from '../syntax/fault';
import { zstdFrame, zstdWindow } from './zstd';

const SPACE = 32;
const COMMA = 44;
const ZERO = 48;
const NINE = 57;
const LARGEST_GID = 0xffffffff;
/** Compressed bytes fed in at once, so that a bomb is stopped soon after it passes its size. */
const PIECE = 16 * 1024;
const LARGEST_WINDOW = 128 * 1024 * 1024;

export const wrongCount = (found: number, wanted: number, offset: number): Fault =>
  new Fault(`This data has ${found} cells, but its width and height call for ${wanted}.`, offset);

export const notAGid = (text: string, offset: number): Fault =>
  new Fault(`${shown(text)} is not a tile number.`, offset);

function faultInCsv(text: string, at: number, offset: number): Fault {
  const start = text.slice(0, at).lastIndexOf(',') + 1;
  const [whole, cell = ''] = /^\s*([^,]{0,50})/.exec(text.slice(start))!;
  return notAGid(cell.trim(), offset + start + whole.length - cell.length);
}

/** `offset` is where `text` starts in its file. Most of loading a large map is spent here. */
export function parseCsv(text: string, count: number, offset: number): Uint32Array {
  const gids = new Uint32Array(count);
  // Bytes scan faster than a slice of a string. All before the first fault is one byte a letter.
  const bytes = new TextEncoder().encode(text);
  const { length } = bytes;
  let found = 0;
  let at = 0;
  while (at < length) {
    let byte = bytes[at]!;
    if (byte <= SPACE) {
      at++;
      continue;
    }
    const start = at;
    let gid = 0;
    while (byte >= ZERO && byte <= NINE) {
      gid = gid * 10 + (byte - ZERO);
      byte = ++at < length ? bytes[at]! : COMMA;
    }
    if (at === start || gid > LARGEST_GID) throw faultInCsv(text, at, offset);
    while (byte <= SPACE) byte = ++at < length ? bytes[at]! : COMMA;
    if (byte !== COMMA) throw faultInCsv(text, at, offset);
    at++;
    if (found < count) gids[found] = gid;
    found++;
  }
  if (found !== count) throw wrongCount(found, count, offset);
  return gids;
}

/** Where the cell of that index stands in CSV text. */
export function csvOffset(text: string, index: number): number {
  let at = 0;
  for (let cell = 0; cell < index; cell++) at = text.indexOf(',', at) + 1;
  return at + text.slice(at).search(/\S/);
}

function inflate(packed: Uint8Array, encoding: Encoding, size: number, offset: number): Uint8Array {
  const tooMuch = new Fault(`This data unpacks to more than its ${size / 4} cells.`, offset);
  const bytes = new Uint8Array(size);
  let length = 0;
  const collect = (piece: Uint8Array): void => {
    if (length + piece.length > size) throw tooMuch;
    bytes.set(piece, length);
    length += piece.length;
  };
  try {
    if (encoding === 'zstd' && zstdWindow(packed) > LARGEST_WINDOW) throw tooMuch;
    const stream = encoding === 'zstd' ? new ZstdDecompress(collect) : new Decompress(collect);
    for (let at = 0; at < packed.length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  } catch (error) {
    throw error === tooMuch ? error : new Fault(`This ${encoding} data is damaged.`, offset);
  }
  return bytes.subarray(0, length);
}

function readBase64(text: string, offset: number): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    throw new Fault('This data is not valid base64.', offset);
  }
}

export function unpack(
  text: string,
  encoding: Encoding,
  count: number,
  offset: number,
): Uint32Array {
  const packed = readBase64(text, offset);
  const bytes = encoding === 'base64' ? packed : inflate(packed, encoding, count * 4, offset);
  if (bytes.length !== count * 4) throw wrongCount(bytes.length / 4, count, offset);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  // Each word is read and put back in this machine's own byte order, which saves a copy.
  const gids = new Uint32Array(bytes.buffer, bytes.byteOffset, count);
  for (let index = 0; index < count; index++) gids[index] = view.getUint32(index * 4, true);
  return gids;
}

const COMPRESSORS: Partial<Record<Encoding, (bytes: Uint8Array) => Uint8Array>> = {
  zlib: (bytes) => zlibSync(bytes),
  // Without a time stamp, the same cells always give the same text.
  gzip: (bytes) => gzipSync(bytes, { mtime: 0 }),
  zstd: zstdFrame,
};

export function pack(gids: Uint32Array, encoding: Encoding): string {
  const view = new DataView(new ArrayBuffer(gids.length * 4));
  gids.forEach((gid, index) => view.setUint32(index * 4, gid, true));
  const bytes = new Uint8Array(view.buffer);
  return toBase64(COMPRESSORS[encoding]?.(bytes) ?? bytes);
}
