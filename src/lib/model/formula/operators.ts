// What a formula can do with two whole numbers, beside adding them.
import { clamp } from '../decimal';

/** No step goes past this, so that every result is a whole number that is held exactly. */
const LARGEST = 1e15;

/** Adding 0 turns -0 into 0. */
export const withinLargest = (value: number): number => clamp(value, -LARGEST, LARGEST) + 0;

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='] as const;

export type Comparison = (typeof COMPARISONS)[number];

/** `abs` takes no notice of its second number. */
export type Operator = Comparison | '*' | '/' | 'mod' | 'min' | 'max' | 'abs' | 'and' | 'or';

export const isComparison = (text: string | undefined): text is Comparison =>
  COMPARISONS.some((one) => one === text);

/** What holds is 1, and what does not is 0. */
export function operate(operator: Operator, a: number, b: number): number {
  switch (operator) {
    case '*':
      return withinLargest(a * b);
    case '/':
      return b === 0 ? 0 : Math.floor(a / b) + 0;
    case 'mod':
      return b === 0 ? 0 : (((a % b) + b) % b) + 0;
    case 'min':
      return Math.min(a, b);
    case 'max':
      return Math.max(a, b);
    case 'abs':
      return Math.abs(a);
    case '<':
      return Number(a < b);
    case '<=':
      return Number(a <= b);
    case '>':
      return Number(a > b);
    case '>=':
      return Number(a >= b);
    case '==':
      return Number(a === b);
    case '!=':
      return Number(a !== b);
    case 'and':
      return Number(a !== 0 && b !== 0);
    case 'or':
      return Number(a !== 0 || b !== 0);
  }
}
