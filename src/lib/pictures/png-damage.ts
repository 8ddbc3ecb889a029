import CRC32 from 'crc-32';

const SIGNATURE_BYTES = 8;

/** What is wrong with a PNG's parts, as their checksums tell. Browsers pass over the optional ones. */
export function pngDamage(bytes: Uint8Array): string | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hasPixels = false;
  for (let at = SIGNATURE_BYTES; at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === 'IEND') return hasPixels ? undefined : 'it has no pixels';
    if (end + 4 > bytes.length) break;
    if (/^[A-Z]/.test(type) && CRC32.buf(bytes.subarray(at + 4, end)) !== view.getInt32(end))
      return `its data from byte ${at} on does not match its checksum`;
    hasPixels ||= type === 'IDAT';
    at = end + 4;
  }
  return 'a part of it is missing';
}
