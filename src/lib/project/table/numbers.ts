// Numbers as spreadsheets write them around the world.

export type DecimalMark = '.' | ',';

const NUMBER = /^([-−–]?)(\d[\d.,\s'’]*|[.,]\d+)(e[-+]?\d+)?\s*(%?)$/i;

/** The number, if `mark` is its decimal mark and any other marks group its thousands. */
function readWith(digits: string, mark: DecimalMark): string | undefined {
  const [whole = '', fraction, ...more] = digits.split(mark);
  const isWhole = /^\d*$/.test(whole) || /^[1-9]\d{0,2}(\D)\d{3}(\1\d{3})*$/.test(whole);
  if (!isWhole || more.length > 0 || /\D/.test(fraction ?? '')) return undefined;
  return (whole.replace(/\D/g, '') || '0') + (fraction ? `.${fraction}` : '');
}

const digitsOf = (text: string): string => NUMBER.exec(text.trim())?.[2]!.trim() ?? '?';

/** `text` as YAML writes a number or a percentage, or both readings if it has two. */
export function plainNumber(text: string, decimal?: DecimalMark): string | string[] | undefined {
  const [, minus, , exponent = '', percent] = NUMBER.exec(text) ?? [];
  const readings = ([decimal ?? '.', decimal === ',' ? '.' : ','] as const)
    .flatMap((mark) => readWith(digitsOf(text), mark) ?? [])
    .map((digits) => `${Number((minus ? '-' : '') + digits + exponent)}${percent}`);
  return decimal || new Set(readings).size < 2 ? readings[0] : readings;
}

/** The mark that the numbers which can be read only one way agree on. */
export function decimalMarkOf(texts: readonly string[]): DecimalMark | 'mixed' | undefined {
  const marks = (['.', ','] as const).filter((mark) =>
    texts.some((text) => {
      const digits = digitsOf(text);
      return readWith(digits, mark) && !readWith(digits, mark === '.' ? ',' : '.');
    }),
  );
  return marks.length > 1 ? 'mixed' : marks[0];
}
