// The values that tuning may turn, and the game with them turned.
import { FORMAT, formatOf, type Content } from '../../engine';
import type { Bundle, Override } from '../../model/bundle';
import { dataAt, isMap, withDataAt, type Data, type DataMap } from '../../model/data';
import { clamp, formatPercent } from '../../model/decimal';
import { isAmount, isNumberField } from '../../model/fields';
import { select, splitPath, type Match } from '../../model/paths';
import { rootField } from '../../model/resolve';
import type { Axis } from './search';

/** `value` sets the number itself. The others change what it would be without the difficulty's say. */
export type Turning = 'value' | 'times' | 'plus';

export interface TuningRange {
  path: string;
  by: Turning;
  low: number;
  high: number;
}

/** Its message is for the user. */
export class TuneError extends Error {}

export const matchesIn = (content: Content, path: string): Match[] =>
  select(
    rootField(formatOf(content)),
    content as unknown as Data,
    splitPath(path),
    FORMAT.vocabulary,
  );

/** A power of ten that cuts the span into at least twenty steps. */
function roundStep(span: number): number {
  let step = 1;
  while (span > 0 && span / step < 20 && step > 0.001) step /= 10;
  return step;
}

/** `content` is the game as it is on `difficulty`. @throws TuneError */
export function axisOf(
  content: Content,
  difficulty: string,
  { path, by, low, high }: TuningRange,
): Axis {
  const matches = matchesIn(content, path);
  const [first] = matches;
  if (!first) throw new TuneError(`"${path}" names no value.`);
  if (!matches.every(({ field }) => isAmount(field)))
    throw new TuneError(`"${path}" is not a number, a chance or dice, so it cannot be tuned.`);
  if (!(low <= high))
    throw new TuneError(
      `The range of "${path}" must go from low to high, not from ${low} to ${high}.`,
    );
  const isWhole = by !== 'times' && ['integer', 'dice'].includes(first.field.type);
  if (isWhole && !(Number.isInteger(low) && Number.isInteger(high)))
    throw new TuneError(
      `"${path}" takes whole numbers. To scale it, give a range of factors, such as x${low}..${high}.`,
    );
  const written = dataAt(content.difficulties, [difficulty, path, by]);
  const now = by === 'value' ? first.value : (written ?? Number(by === 'times'));
  return {
    low,
    high,
    step: isWhole
      ? 1
      : first.field.type === 'chance' || by === 'times'
        ? 0.01
        : roundStep(high - low),
    start: typeof now === 'number' ? now : (low + high) / 2,
  };
}

/** A range to start from: half to double of what is there. Left out, `by` is what suits the path. */
export function suggestRange(content: Content, path: string, by?: Turning): TuningRange {
  const matches = matchesIn(content, path);
  const { field, value } = matches[0] ?? {};
  const now = matches.length === 1 && typeof value === 'number' ? value : undefined;
  by ??= now !== undefined && field?.type !== 'dice' ? 'value' : 'times';
  if (by === 'times') return { path, by, low: 0.5, high: 2 };
  const isChance = field?.type === 'chance';
  if (by === 'plus') return { path, by, low: isChance ? -0.2 : -2, high: isChance ? 0.2 : 2 };
  const { min, max } = field && isNumberField(field) ? field : { min: 0, max: Infinity };
  const within = (amount: number): number =>
    clamp(isChance || field?.type === 'number' ? amount : Math.round(amount), min, max);
  return { path, by, low: within((now ?? 0) / 2), high: within(2 * (now || 5)) };
}

/** A range at one value, as a difficulty would write it. */
export function overrideOf(content: Content, { path, by }: TuningRange, value: number): Override {
  const isChance = by !== 'times' && matchesIn(content, path)[0]?.field.type === 'chance';
  const amount = isChance ? formatPercent(value) : value;
  return { path, value: by === 'value' ? amount : { [by]: amount } };
}

export function describeOverride({ path, value }: Override): string {
  if (!isMap(value)) return `${path} = ${value}`;
  return `${path} ${'times' in value ? `× ${value.times}` : `+ ${value.plus}`.replace('+ -', '− ')}`;
}

/** Each takes the place of any line that the difficulty has for its path. */
export const withOverrides = (
  bundle: Bundle,
  difficulty: string,
  overrides: readonly Override[],
): Bundle => ({
  ...bundle,
  game: overrides.reduce(
    (game, { path, value }) =>
      withDataAt(game, ['difficulties', difficulty, path], value) as DataMap,
    bundle.game,
  ),
});

const AMOUNT = String.raw`([-+]?\d*\.?\d+%?)`;
const RANGE = new RegExp(
  String.raw`^([x×*]|\+(?=[-+]?[\d.]))?\s*${AMOUNT}\s*\.\.\s*[x×*]?${AMOUNT}$`,
  'i',
);

/** A number, or a percentage as a share. */
export const amountOf = (text: string): number =>
  text.endsWith('%') ? Number(`${text.slice(0, -1)}e-2`) : Number(text);

/** `4..12`, `60%..90%`, `x0.5..2` for a factor, or `+0..5` and `+-3..3` for an amount to add. */
export function parseRange(text: string): Omit<TuningRange, 'path'> | undefined {
  const [, sign, low, high] = RANGE.exec(text.trim()) ?? [];
  if (!low || !high) return undefined;
  return {
    by: !sign ? 'value' : sign === '+' ? 'plus' : 'times',
    low: amountOf(low),
    high: amountOf(high),
  };
}
