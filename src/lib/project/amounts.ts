// What is typed into a number's box, and the value that it stands for.
import { isMap, type Data } from '../model/data';
import { formatPercent } from '../model/decimal';
import type { AmountField } from '../model/fields';
import { variablesIn } from '../model/formula/formula';
import { FormulaError, tryParseFormula } from '../model/formula/parser';
import { rangeOf } from '../model/formula/range';

const AMOUNT = String.raw`(\d*\.?\d+(?: ?%)?)`;
const MODIFIER = new RegExp(String.raw`^(?:[x×*] *${AMOUNT})? *(?:([-+−]) *${AMOUNT})?$`, 'i');

/** A number where that loses nothing, and else the text, for the checker to judge. */
const plain = (text: string): Data => (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text);

export function parseAmount(field: AmountField, typed: string): Data {
  const text = typed.trim();
  const [, times, sign, plus] = MODIFIER.exec(text) ?? [];
  const isNegativeNumber =
    !times && sign !== '+' && (field.type === 'dice' ? field.signed : field.min < 0);
  if (!(times ?? plus) || isNegativeNumber) return plain(text);
  // Nobody adds 500% to a chance: 5 is five points, as 5% and 0.05 are.
  const added = field.type === 'chance' && Number(plus) >= 1 ? `${plus}%` : plus;
  return {
    ...(times && { times: plain(times) }),
    ...(added && { plus: plain(sign === '+' ? added : `-${added}`) }),
  };
}

/** `isWritten` keeps a chance as its author spelled it. */
export function formatAmount(
  field: AmountField,
  value: Data | undefined,
  isWritten: boolean,
): string {
  if (isMap(value)) {
    const { times, plus } = value;
    const added = plus === undefined ? '' : String(plus).replace(/^(?!-)/, '+');
    return `${times === undefined ? '' : `×${times}`} ${added}`.trim();
  }
  const isChance = field.type === 'chance' && typeof value === 'number' && !isWritten;
  return isChance ? formatPercent(value) : String(value ?? '');
}

/** "2–7, mean 4.5" for dice; nothing for a fixed amount or a mistake. */
export function describeRoll(value: Data | undefined): string {
  const dice = typeof value === 'string' ? tryParseFormula(value) : undefined;
  if (!dice || dice instanceof FormulaError) return '';
  const { min, max, mean } = rangeOf(dice);
  if (variablesIn(dice).length > 0) return '';
  return `${min}${min < 0 ? ' to ' : '–'}${max}, mean ${Number(mean.toFixed(2))}`;
}
