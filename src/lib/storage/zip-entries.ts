// A zip's entries, unpacked no further than each says it goes. fflate's own unzip would decode all
// of an entry that lies about its size, however long that took, and it ignores checksums.
import CRC32 from 'crc-32';
import { Inflate } from 'fflate';
import { decodeText } from '../content/encoding';

const END = 0x06054b50;
const END_LENGTH = 22;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_FIELD = 1;
const SEE_ZIP64 = 0xffffffff;
const ENTRY = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
/** Packed bytes fed in at once. They unpack to at most a thousand times as many. */
const PIECE = 16 * 1024;

const UNREAD_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};
const ENCRYPTED = 1;

/** Code page 437 from 128 up: what the format gives names in, and the Encoding Standard lacks. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** Its message is for the user. */
export class ZipError extends Error {}

/** By the bytes and not the zip's flag, since macOS writes UTF-8 without saying so. */
function nameOf(bytes: Uint8Array): string {
  const { text, encoding } = decodeText(bytes, 'utf-8');
  if (encoding === 'utf-8') return text;
  return Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('');
}

function refuseUnreadable(name: string, flags: number, method: number): void {
  if (flags & ENCRYPTED)
    throw new ZipError(`"${name}" in this zip needs a password. Zip it without one.`);
  if (method === STORED || method === DEFLATED) return;
  const packer = UNREAD_METHODS[method] ?? `method ${method}`;
  throw new ZipError(
    `"${name}" in this zip is packed with ${packer}. Zip it again with Deflate, the usual method.`,
  );
}

export interface ZipEntry {
  name: string;
  size: number;
  unpack(): Uint8Array;
}

function unpack(packed: Uint8Array, method: number, size: number, checksum: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const collect = (piece: Uint8Array): void => {
    // This throws once there is more than was stated.
    bytes.set(piece, length);
    length += piece.length;
  };
  if (method === STORED) collect(packed);
  const stream = new Inflate(collect);
  for (let at = 0; method === DEFLATED && at < packed.length; at += PIECE)
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  if (length !== size) throw new RangeError('An entry is not of its stated size.');
  if (CRC32.buf(bytes) >>> 0 !== checksum) throw new RangeError('An entry is damaged.');
  return bytes;
}

/** @throws Error if the zip is damaged, as does `unpack`. */
export function* zipEntries(zip: Uint8Array): Generator<ZipEntry> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const two = (at: number): number => view.getUint16(at, true);
  const four = (at: number): number => view.getUint32(at, true);
  const eight = (at: number): number => Number(view.getBigUint64(at, true));

  /** Its size, its packed size and its place, any of which may stand among its extra fields. */
  function numbersOf(entry: number, extras: number): number[] {
    let at = extras;
    while (at < extras + two(entry + 30) && two(at) !== ZIP64_FIELD) at += 4 + two(at + 2);
    at -= 4;
    return [24, 20, 42].map((field) =>
      four(entry + field) === SEE_ZIP64 ? eight((at += 8)) : four(entry + field),
    );
  }

  let end = zip.length - END_LENGTH;
  while (four(end) !== END) if (--end < zip.length - END_LENGTH - 0xffff) throw new RangeError();
  const end64 = end >= 20 && four(end - 20) === ZIP64_LOCATOR ? eight(end - 12) : undefined;
  const count = end64 === undefined ? two(end + 10) : eight(end64 + 32);
  let at = end64 === undefined ? four(end + 16) : eight(end64 + 48);
  for (let index = 0; index < count; index++) {
    if (four(at) !== ENTRY) throw new RangeError('The directory is damaged.');
    const extras = at + 46 + two(at + 28);
    const [size = 0, packedSize = 0, header = 0] = numbersOf(at, extras);
    const start = header + 30 + two(header + 26) + two(header + 28);
    const method = two(at + 10);
    const packed = zip.subarray(start, start + packedSize);
    const checksum = four(at + 16);
    const name = nameOf(zip.subarray(at + 46, extras));
    refuseUnreadable(name, two(at + 8), method);
    yield { name, size, unpack: () => unpack(packed, method, size, checksum) };
    at = extras + two(at + 30) + two(at + 32);
  }
}
