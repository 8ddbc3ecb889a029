// Just enough of Zstandard (RFC 8878) to keep a layer's encoding, and to refuse a greedy frame.
const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SINGLE_SEGMENT = 0x20;
const FOUR_BYTE_SIZE = 0x80;
const LARGEST_BLOCK = 128 * 1024;
const SHORTEST_RUN = 12;
const RAW = 0;
const RUN = 1;

const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >>> (8 * index)) & 0xff);

/** A frame of raw blocks, and of run-length blocks where a byte repeats, as in empty cells. */
export function zstdFrame(bytes: Uint8Array): Uint8Array {
  const frame = new Uint8Array(bytes.length + 3 * Math.ceil(bytes.length / LARGEST_BLOCK) + 32);
  const header = [...MAGIC, SINGLE_SEGMENT | FOUR_BYTE_SIZE, ...littleEndian(bytes.length, 4)];
  frame.set(header);
  let length = header.length;
  let start = 0;
  const runAt = (at: number, limit: number): number => {
    let end = at;
    while (end < bytes.length && end - at < limit && bytes[end] === bytes[at]) end++;
    return end - at;
  };
  do {
    let end = start + runAt(start, LARGEST_BLOCK);
    const type = end - start >= SHORTEST_RUN ? RUN : RAW;
    const limit = Math.min(bytes.length, start + LARGEST_BLOCK);
    while (type === RAW && end < limit && runAt(end, SHORTEST_RUN) < SHORTEST_RUN) end++;
    const content = bytes.subarray(start, type === RUN ? start + 1 : end);
    frame.set(
      littleEndian(((end - start) << 3) | (type << 1) | Number(end === bytes.length), 3),
      length,
    );
    frame.set(content, length + 3);
    length += 3 + content.length;
    start = end;
  } while (start < bytes.length);
  return frame.subarray(0, length);
}

/** The bytes of memory that a frame asks its decoder to set aside. */
export function zstdWindow(frame: Uint8Array): number {
  const [flags = 0, window = 0] = frame.subarray(MAGIC.length);
  if (!(flags & SINGLE_SEGMENT)) return 2 ** (10 + (window >> 3));
  const start = MAGIC.length + 1 + [0, 1, 2, 4][flags & 3]!;
  const size = frame.subarray(start, start + (1 << (flags >> 6)));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}
