// Text that was read as Windows-1252 for want of anything better, and cannot be Western text.
import { decodeText, encodeText, WESTERN, type TextFile } from './encoding';
import type { Fault } from './yaml/syntax';

export interface Misreading extends Fault {
  /** For a file that is UTF-8 but for a few bytes: its text, with U+FFFD for each of those. */
  mended?: string;
}

/** What UTF-8 gives for real text, and Windows-1252 next to never gives by chance. */
const REAL_UTF8 = /[\xa0-\u017f\u0391-\u045f\u2010-\u2027\ufeff]|[^\0-\x7f\ufffd]{2}/;

/** A word of nothing but accents and signs, a byte with no letter, or Shift JIS's kana. */
const NO_WESTERN_WORD =
  /(?<![a-z\xa1-\xff])(?=[\xa1-\xff]*[À-ÖØ-öø-ÿ]{2}|[\xa1-\xff]{6})(?!(.)\1\1)[\xa1-\xff]{3,}(?![a-z\xa1-\xff])|[\x80-\x9f]|[‚ƒ].[‚ƒ]/i;

/** Signs that stand inside no word, where Central European, Mac and DOS code pages have letters. */
const SIGN_IN_WORD =
  /[A-Za-zšœ\xbf-\xff]{1,12}[¹³¾¿¨¯§„†‡ˆ][a-z¿\xe0-\xff]{1,12}|£[a-z]{2,12}|[a-z]{1,12}[ŠŸ][a-z]{1,12}/;

/** How a kanji or a kana of Shift JIS starts a word, and so may a quote or a dash. */
const JAPANESE_WORD = /(?<![A-Za-z])[‚ƒˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ].(?![A-Za-z])\S*/;

const isShiftJis = (bytes: Uint8Array): boolean =>
  decodeText(bytes, 'shift_jis').encoding === 'shift_jis';

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Where a file reads as garbage, and why. */
export function misreading(file: TextFile): Misreading | undefined {
  if (file.encoding !== WESTERN) return undefined;
  const bytes = encodeText(file);
  const asUtf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const strays = countOf(/\ufffd/g, asUtf8);
  const foreign =
    NO_WESTERN_WORD.exec(file.text) ??
    SIGN_IN_WORD.exec(file.text) ??
    (isShiftJis(bytes) ? JAPANESE_WORD.exec(file.text) : null);
  const isMostlyUtf8 = countOf(/[^\0-\x7f\ufffd]/g, asUtf8) >= strays;
  if (strays > 0 && REAL_UTF8.test(asUtf8) && (isMostlyUtf8 || !foreign)) {
    const offset = new TextEncoder().encode(asUtf8.slice(0, asUtf8.indexOf('\ufffd'))).length;
    return {
      offset,
      message: `This file is UTF-8, but the character "${file.text[offset]}" here is not. Type it again in a text editor.`,
      mended: asUtf8.replace(/^\ufeff/, ''),
    };
  }
  if (!foreign) return undefined;
  return {
    offset: foreign.index,
    message: `This file is not UTF-8, UTF-16 or Windows-1252: "${foreign[0].slice(0, 20)}" looks like text in another encoding, such as Windows-1251 or Shift JIS. Save it as UTF-8.`,
  };
}
