import { own } from '../../model/data';

/** Numbers by a designer's names, any of which is allowed. */
export type Tally = Record<string, number>;

export const tallyOf = (tally: Tally, name: string): number => own(tally, name) ?? 0;

export function setTally(tally: Tally, name: string, value: number): void {
  if (Object.hasOwn(tally, name)) return void (tally[name] = value);
  Object.defineProperty(tally, name, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

export function summed(
  tallies: Tally[],
  scale: (amount: number) => number = (amount) => amount,
): Tally {
  const sum: Tally = {};
  for (const tally of tallies)
    for (const [name, amount] of Object.entries(tally))
      setTally(sum, name, tallyOf(sum, name) + scale(amount));
  return sum;
}
