// Turns the many ways people write a value into one, before it is validated.
import { isMap, mapValues, type Data } from './data';
import { exactProduct } from './decimal';
import { isNumberField, type Field, type Vocabulary } from './fields';
import { termsIn } from './formula/formula';
import { FormulaError, tryParseFormula } from './formula/parser';
import { formulaValue } from './formula/print';
import { childField, fieldOfValue } from './walk';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i;

function asNumber(value: Data, allowPercent: boolean): Data {
  if (typeof value !== 'string') return value;
  const text = value.trim().replace(/^−/, '-');
  const isPercent = allowPercent && text.endsWith('%');
  const digits = isPercent ? text.slice(0, -1).trimEnd() : text;
  if (!NUMBER.test(digits) || !Number.isFinite(Number(digits))) return value;
  return isPercent ? exactProduct(Number(digits), 0.01) : Number(digits);
}

function asDice(value: Data): Data {
  const number = asNumber(value, false);
  if (typeof number !== 'string') return number;
  const formula = tryParseFormula(number);
  if (formula instanceof FormulaError) return value;
  // Dice have one spelling, and a longer formula reads best as its author ordered it.
  const isDice = termsIn(formula).every((term) =>
    term.type === 'name' ? !term.variable.owner : term.type === 'roll' || term.type === 'scale',
  );
  return isDice ? formulaValue(formula) : number.trim();
}

function asSwitch(value: Data): Data {
  if (typeof value !== 'string') return value;
  if (/^(true|yes|on)$/i.test(value)) return true;
  return /^(false|no|off)$/i.test(value) ? false : value;
}

// Editors on macOS may save "ä" as two code points; ids must match either way.
const asText = (value: Data): Data =>
  typeof value === 'object' ? value : String(value).normalize('NFC');

const asWord = (value: Data, words: readonly string[] = []): Data =>
  words.find((word) => typeof value === 'string' && word.toLowerCase() === value.toLowerCase()) ??
  value;

/** Keeps the value's shape, and leaves alone whatever it cannot make sense of. */
export function normalize(declared: Field, value: Data, vocabulary: Vocabulary): Data {
  const field = fieldOfValue(declared, value);
  if (isNumberField(field) || field.type === 'dice') {
    if (isMap(value)) {
      const isChance = field.type === 'chance';
      return mapValues(value, (amount, key) => asNumber(amount, isChance || key === 'times'));
    }
    if (field.type === 'dice' || field.isRolled) return asDice(value);
    return asWord(asNumber(value, field.type === 'chance'), field.words);
  }
  switch (field.type) {
    case 'text':
    case 'ref':
      return asText(value);
    case 'choice':
      return asWord(asText(value), field.options);
    case 'switch':
      return asSwitch(value);
    case 'any':
      return value;
    case 'list':
      if (!Array.isArray(value)) return value ?? [];
      return value.map((entry) => normalize(field.of, entry, vocabulary));
    default:
      if (!isMap(value)) return field.type === 'part' ? value : (value ?? {});
      return mapValues(value, (entry, key) => {
        const child = childField(field, key, vocabulary);
        return child ? normalize(child, entry, vocabulary) : entry;
      });
  }
}
