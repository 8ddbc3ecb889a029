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

const FRACTION = /^(-?)(?:(\d+) +)?(\d+) ?[/⁄] ?(\d+)$/;
const USUAL_PARTS = [2, 3, 4, 5, 6, 8, 10, 16];

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** `1/4`, `1 1/2` and `1½`. One such as `20/60` is more likely two numbers, and is not read. */
export function fractionIn(text: string): number | undefined {
  if (!/[/⁄¼-¾⅐-⅞]/.test(text)) return undefined;
  const plain = text.replace(/(?<=\d)[¼-¾⅐-⅞]/, ' $&').normalize('NFKC');
  const [, minus, whole = 0, above, below] = FRACTION.exec(plain) ?? [];
  const [top, bottom] = [Number(above), Number(below)];
  const isUsual = top === 1 || (USUAL_PARTS.includes(bottom) && greatestDivisor(top, bottom) === 1);
  return isUsual && top < bottom ? (minus ? -1 : 1) * (Number(whole) + top / bottom) : undefined;
}
