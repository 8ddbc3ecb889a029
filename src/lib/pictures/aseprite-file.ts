// Opens a file of Aseprite's with ase-parser, which by itself expects Node and a sound file.
import Aseprite from 'ase-parser';
import { Buffer } from 'buffer';
import { PictureError } from './error';

const HEADER_BYTES = 128;
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;
const FRAME_MARK = 0xf1fa;

export const isAsepritePath = (path: string): boolean => /\.ase(prite)?$/i.test(path);

export const isAseprite = (bytes: Uint8Array): boolean => bytes[4] === 0xe0 && bytes[5] === 0xa5;

/** Reads runs of bytes without Node's global `Buffer`, and never past the end of a chunk. */
class Reader extends Aseprite {
  declare _offset: number;
  private chunkEnd = 0;

  constructor(private readonly file: Buffer) {
    super(file, '');
  }

  readNextRawBytes(count: number): Buffer {
    if (count < 0 || this._offset + count > this.chunkEnd) throw new RangeError();
    return this.file.subarray(this._offset, (this._offset += count));
  }

  readNextBytes(count: number): string {
    return this.readNextRawBytes(count).toString();
  }

  /** Goes by the sizes of chunks, since later versions of Aseprite add to their ends. */
  readChunk(): { chunkSize: number; type: number } {
    const start = Math.max(this._offset, this.chunkEnd);
    const chunkSize = this.readDWord(start);
    if (chunkSize < CHUNK_HEADER_BYTES) throw new RangeError();
    this._offset = start + CHUNK_HEADER_BYTES;
    this.chunkEnd = start + chunkSize;
    return { chunkSize, type: this.readWord(start + 4) };
  }
}

/** Early files count a frame's chunks only in a short field, which the library passes over. */
function fillInChunkCounts(file: Buffer): void {
  for (let frame = 0, at = HEADER_BYTES; frame < file.readUInt16LE(6); frame++) {
    const size = file.readUInt32LE(at);
    if (file.readUInt16LE(at + 4) !== FRAME_MARK || size < FRAME_HEADER_BYTES)
      throw new RangeError();
    file.writeUInt32LE(file.readUInt32LE(at + 12) || file.readUInt16LE(at + 6), at + 12);
    at += size;
  }
}

/** @throws PictureError */
export function openAseprite(bytes: Uint8Array): Aseprite {
  if (!isAseprite(bytes)) throw new PictureError('This file is not one that Aseprite saved.');
  const file = Buffer.from(bytes);
  if (file.length < Math.max(HEADER_BYTES, file.readUInt32LE(0)))
    throw new PictureError('This Aseprite file is cut short. Copy or save it again.');
  const reader = new Reader(file);
  try {
    fillInChunkCounts(file);
    reader.parse();
  } catch {
    throw new PictureError('This Aseprite file is damaged: its frames cannot be unpacked.');
  }
  return reader;
}
