// Text as people's editors save it, read so that it can be written back byte for byte.

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface TextFile {
  /** Without its byte order mark. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

const BOM = '\uFEFF';

export const textFile = (text: string): TextFile => ({ text, encoding: 'utf-8', bom: false });

// Some Node versions decode Windows-1252 as Latin-1, so the range where they differ is spelled out.
const WINDOWS_1252 = Array.from({ length: 256 }, (_, byte) =>
  byte >> 5 === 4
    ? '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'[byte - 128]!
    : String.fromCharCode(byte),
);

function guessEncoding([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): TextFile {
  const encoding = guessEncoding(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    const bom = text.startsWith(BOM);
    return { text: bom ? text.slice(1) : text, encoding, bom };
  } catch {
    const text = new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (letter) => WINDOWS_1252[letter.charCodeAt(0)]!);
    return { text, encoding: 'windows-1252', bom: false };
  }
}

/** Text that no longer fits in Windows-1252 is written as UTF-8, so that no letter is lost. */
export function encodeText({ text, encoding, bom }: TextFile): Uint8Array {
  const whole = bom ? BOM + text : text;
  if (encoding === 'windows-1252') {
    const codes = Array.from(whole, (letter) => WINDOWS_1252.indexOf(letter));
    if (!codes.includes(-1)) return Uint8Array.from(codes);
  } else if (encoding !== 'utf-8') {
    const view = new DataView(new ArrayBuffer(whole.length * 2));
    for (let i = 0; i < whole.length; i++) {
      view.setUint16(i * 2, whole.charCodeAt(i), encoding === 'utf-16le');
    }
    return new Uint8Array(view.buffer);
  }
  return new TextEncoder().encode(whole);
}
