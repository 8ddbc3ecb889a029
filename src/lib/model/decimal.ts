// Arithmetic on numbers as designers write them: 45 × 0.7 is 31.5 here, and 31.499… in floats.

interface Decimal {
  digits: bigint;
  exponent: number;
}

function parse(value: number): Decimal {
  const [mantissa = '', exponent = '0'] = String(value).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

const toNumber = ({ digits, exponent }: Decimal): number => Number(`${digits}e${exponent}`);

export function exactProduct(a: number, b: number): number {
  const x = parse(a);
  const y = parse(b);
  return toNumber({ digits: x.digits * y.digits, exponent: x.exponent + y.exponent });
}

export function exactSum(a: number, b: number): number {
  const x = parse(a);
  const y = parse(b);
  const exponent = Math.min(x.exponent, y.exponent);
  const aligned = (d: Decimal): bigint => d.digits * 10n ** BigInt(d.exponent - exponent);
  return toNumber({ digits: aligned(x) + aligned(y), exponent });
}

/** The engine counts chances and factors in whole millionths. */
export const MILLION = 1_000_000;

export function toMillionths(value: number): number {
  const rough = Math.round(value * MILLION);
  // With six decimals or fewer, which is nearly always, floats come to the same far sooner.
  return rough / MILLION === value ? rough : Math.round(exactProduct(value, MILLION));
}

export const formatPercent = (chance: number): string => `${exactProduct(chance, 100)}%`;

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));
