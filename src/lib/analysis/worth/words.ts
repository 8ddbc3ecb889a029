// How worth is put, in the editor and on the command line.
import type { Content } from '../../engine';
import { dataAt, type Data } from '../../model/data';
import { ruleSentence, sentenceOf } from '../../play/sentence';
import type { Measure } from '../simulate/compare';
import { roughly, type Interval } from '../statistics';
import type { Worth } from './worth';

const MEASURES = {
  winRate: { amount: (share: number) => Math.round(100 * share), noun: 'point' },
  depth: { amount: roughly, noun: 'floor' },
};

/** In points of win rate, or in floors. */
export const amountIn = (measure: Measure, change: number): number =>
  MEASURES[measure].amount(change) || 0;

export const unitOf = (measure: Measure, amount?: number): string =>
  MEASURES[measure].noun + (amount === 1 || amount === -1 ? '' : 's');

const signed = (amount: number): string =>
  amount === 0 ? '0' : `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;

/** Such as "+3 points (−2 to +8)". */
export function describeChange(
  { change, interval }: { change: number; interval: Interval },
  measure: Measure,
): string {
  const [amount, low, high] = [change, ...interval].map((one) => signed(amountIn(measure, one)));
  return `${amount} ${unitOf(measure, amountIn(measure, change))} (${low} to ${high})`;
}

/** Such as "Costs 9 points (5 to 13), most on floor 7." */
export function describeWorth(worth: Worth, measure: Measure, worstDepth?: number): string {
  if (worth.met === 0) return 'No run met it.';
  if (!worth.canBotsPlay) return 'Bots get stuck without it, so a win may need it.';
  if (worth.flipped === 0) return 'Within noise: it changed the end of no run.';
  if (!worth.isBeyondNoise) return `Within noise: ${describeChange(worth, measure)}.`;
  const sign = Math.sign(worth.change);
  const size = (change: number): number => amountIn(measure, sign * change);
  const [low, high] = worth.interval.map(size).sort((a, b) => a - b);
  const amount = size(worth.change);
  const unit = unitOf(measure, amount);
  const where = sign < 0 && worstDepth !== undefined ? `, most on floor ${worstDepth}` : '';
  return `${sign < 0 ? 'Costs' : 'Gives'} ${amount} ${unit} (${low} to ${high})${where}.`;
}

/** The sentence of the rule or the behavior that a path names. */
export function describePart(content: Content, path: string): string {
  const [kind = '', id = '', list = '', index] = path.split('.');
  const part = dataAt(content as object as Data, [kind, id, list, Number(index)]) ?? null;
  if (list === 'behavior') return sentenceOf('behavior', part);
  const { when, does } = ruleSentence(part);
  return `${when}: ${does}`;
}
