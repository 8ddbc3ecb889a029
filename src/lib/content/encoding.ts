// Text as people's editors save it, read so that it can be written back byte for byte.
import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { getEncoding } from 'encoding-sniffer/sniffer';

export interface TextFile {
  /** Without its byte order mark. */
  readonly text: string;
  /** Its name in the Encoding Standard, in lower case. */
  readonly encoding: string;
  readonly bom: boolean;
}

/** Any bytes can be read in it and written back, so a file that fits no other loses nothing. */
export const WESTERN = 'windows-1252';

const BOM = '\uFEFF';
const MULTIBYTE = /^(shift_jis|euc-|iso-2022|gb|big5)/;
const OTHER_DECLARATION = /^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i;

export const textFile = (text: string): TextFile => ({ text, encoding: 'utf-8', bom: false });

/** The standard name for one such as `cp1251` or `sjis`, if there is such an encoding. */
export const encodingNamed = (label: string): string | undefined =>
  normalizeEncoding(label)?.replace(/^replacement$/, '') || undefined;

/** YAML's own rule for a file that does not say: it starts with an ASCII character. */
const unmarkedEncoding = ([first, second]: Uint8Array): string =>
  second === 0 ? 'utf-16le' : first === 0 ? 'utf-16be' : 'utf-8';

/**
 * Reads by the file's byte order mark, by `chosen`, or by its XML declaration. Nothing is guessed
 * from the words: `misreading` tells when the result cannot be what was written.
 */
export function decodeText(bytes: Uint8Array, chosen?: string): TextFile {
  const hints = { transportLayerEncodingLabel: chosen, defaultEncoding: unmarkedEncoding(bytes) };
  const encoding = getEncoding(bytes, hints).toLowerCase();
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, encoding, bom };
  } catch {
    return { text: new TextDecoder(WESTERN).decode(bytes), encoding: WESTERN, bom: false };
  }
}

/** Text that no longer fits in its code page is written as UTF-8, so that no letter is lost. */
export function encodeText({ text, encoding, bom }: TextFile): Uint8Array {
  const whole = bom ? BOM + text : text;
  if (encoding === 'utf-16le') return utf16fromStringLoose(whole, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromStringLoose(whole, 'uint8-be');
  if (encoding === 'utf-8')
    return new TextEncoder().encode(bom ? whole : text.replace(OTHER_DECLARATION, '$1UTF-8'));
  try {
    return (MULTIBYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(
      text,
    );
  } catch {
    return encodeText(textFile(text));
  }
}
