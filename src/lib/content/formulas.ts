// What can be wrong with a formula, and what it names.
import { dataAt, type Data, type KeyPath } from '../model/data';
import type { AmountField, NumberField, TextField } from '../model/fields';
import { bracedIn, isShown, mentionsInText } from '../model/formula/braces';
import { hasDice, variablesIn, type Formula } from '../model/formula/formula';
import {
  BLOW_VALUES,
  CREATURE_VALUES,
  formatVariable,
  GAME_VALUES,
  type BlowValue,
  type Variable,
} from '../model/formula/names';
import { FormulaError, tryParseFormula } from '../model/formula/parser';
import { rangeOf } from '../model/formula/range';
import { mentionsIn, type Mention } from '../model/formula/tokens';
import { LIMITS } from '../model/limits';
import { closest } from '../model/suggest';
import { shown } from './explain';
import type { Finding } from './problem';
import type { Reference } from './validate';

const SPLIT = ' Within { } or [ ], a formula with a comma in it needs quotes.';

/** Plain dice are called that, since whoever wrote them may never have met a formula. */
function explainSyntax(text: string, { message, guess }: FormulaError, isDice: boolean): string {
  const advice = guess
    ? ` Did you mean "${guess}"?`
    : isDice
      ? ' Write a number, or dice such as 1d6+2.'
      : /\w\([^,)]*$/.test(text)
        ? SPLIT
        : '';
  return `${shown(text)} is not ${isDice ? 'valid dice' : 'a valid formula'}: ${message}.${advice}`;
}

/** Such a number is asked for again and again, and must stay the same. */
function faultInWhole(
  { isOfCopy }: NumberField,
  text: string,
  formula: Formula,
): Omit<Finding, 'path'> | undefined {
  if (hasDice(formula)) {
    const advice = 'Roll them in the item\'s "stats", and read that here, as in 1 + item.plus.';
    return { message: `${shown(text)} has dice, which are not rolled here. ${advice}` };
  }
  const stray = mentionsIn(text).find(({ owner }) => isOfCopy && owner !== 'item');
  if (!stray) return undefined;
  const message = `This must be a whole number, or a formula that reads only the item's own stats, such as 1 + item.plus. It cannot read "${formatVariable(stray)}".`;
  return { message, after: text.slice(0, stray.start) };
}

/** For a formula that stands where there is no item to read. */
export function strayItemIn(text: string): Omit<Finding, 'path'> | undefined {
  const stray = mentionsIn(text).find(({ owner }) => owner === 'item');
  if (!stray) return undefined;
  const message = `"${formatVariable(stray)}" has a meaning only in an item's own fields and rules, and in a trade.`;
  return { message, after: text.slice(0, stray.start) };
}

export function formulaFault(field: AmountField, text: string): Omit<Finding, 'path'> | undefined {
  const formula = tryParseFormula(text);
  if (formula instanceof FormulaError) {
    const isDice =
      field.type !== 'chance' &&
      !('example' in field && field.example) &&
      !/[^\P{L}dD]/u.test(text);
    return { message: explainSyntax(text, formula, isDice), after: text.slice(0, formula.offset) };
  }
  if (field.type === 'integer' && !field.isRolled) return faultInWhole(field, text, formula);
  if (field.type === 'chance' && variablesIn(formula).length === 0)
    return {
      message: `${shown(text)} is not a chance, such as 25%, or a formula with a name in it.`,
    };
  const most = field.type === 'dice' ? LIMITS.amount : field.max;
  return field.type !== 'chance' && rangeOf(formula).max > most
    ? { message: `"${text}" can roll more than ${most}.` }
    : undefined;
}

const ANSWERS_BLOW: readonly Data[] = ['hit', 'hurt', 'kill', 'dying', 'death'];

const HOMES: Record<BlowValue, string> = {
  dealt: 'in a rule on "hit", "hurt", "kill", "dying" or "death"',
  roll: 'in "formulas.damage"',
  accuracy: 'in "formulas.hit"',
};

/** The names of a blow that mean something at `path` within `root`, which messages call `name`. */
export function blowValuesAt(root: Data, path: KeyPath, name: string): BlowValue[] {
  const triggers = path.flatMap(
    (_, length) => dataAt(root, [...path.slice(0, length), 'on']) ?? [],
  );
  // A difficulty may change a piece of a rule, whose trigger is then out of sight.
  const isKnown =
    triggers.length > 0 ? triggers.some((on) => ANSWERS_BLOW.includes(on)) : /\brules\./.test(name);
  return isKnown ? ['dealt'] : [];
}

/** `text` is the whole value that `mention` stands in. */
export function referenceTo(
  { start, owner, id, builtIn }: Mention,
  text: string,
  path: KeyPath,
  given: readonly BlowValue[],
): Reference {
  const after = text.slice(0, start);
  if (owner === 'counter') return { to: 'flags', id, path, after };
  if (owner === 'item') return { to: 'itemStats', id, path, after };
  const isAway = BLOW_VALUES.some((one) => one === builtIn && !given.includes(one));
  const variable = { owner, id, builtIn: isAway ? undefined : builtIn };
  return { to: 'stats', id, path, after, variable, given };
}

/** What may have been meant by a name that is neither built in nor one of `stats`. */
export function guessAt(
  { owner, id }: Variable,
  stats: readonly string[],
  given: readonly BlowValue[] = [],
): string | undefined {
  const guess = closest(id, [...stats, ...(owner ? CREATURE_VALUES : [...GAME_VALUES, ...given])]);
  if (guess !== undefined) return owner ? `${owner}.${guess}` : guess;
  const value = closest(id, owner ? GAME_VALUES : CREATURE_VALUES);
  return value && (owner ? value : `self.${value}`);
}

export function explainName(
  variable: Variable,
  stats: readonly string[],
  given?: readonly BlowValue[],
  wanted = 'valid dice',
): string {
  const { owner, id } = variable;
  const away = BLOW_VALUES.find((one) => !owner && one === id);
  if (away) return `"${id}" is not a stat, and has a meaning of its own only ${HOMES[away]}.`;
  const guess = guessAt(variable, stats, given);
  const advice = guess
    ? `Did you mean "${guess}"?`
    : 'Stats are listed under "stats" in game.yaml.';
  return owner
    ? `"${formatVariable(variable)}" names nothing: there is no stat "${id}". ${advice}`
    : `"${id}" is not ${wanted}, and not a stat. ${advice}`;
}

const STARTS_NAME = /\b(self|other|hero|counter|item)\./;

/** Braces that hold no formula show as they are, which is worth a word where one seems meant. */
export const slipsIn = (text: string, path: KeyPath): Finding[] =>
  bracedIn(text).flatMap(({ source, start, formula }) => {
    if (isShown(formula)) return [];
    const error = formula instanceof FormulaError ? formula : undefined;
    const isMeant = !error || STARTS_NAME.test(source) || error.guess?.includes('.');
    const cause = error ? error.message : 'text never rolls dice';
    const advice = error?.guess ? `Did you mean "${error.guess}"?` : 'Write {{ for a brace.';
    const message = `{${source}} is shown as it is: ${cause}. ${advice}`;
    const after = text.slice(0, start + (error?.offset ?? 0));
    return isMeant ? { path, after, message, severity: 'warning' } : [];
  });

/** A line of the game's `text` has a check of its own for names that stand alone. */
export const referencesInText = ({ blanks }: TextField, text: string, path: KeyPath): Reference[] =>
  mentionsInText(text, blanks)
    .filter(({ owner, id }) => (owner ? owner === 'counter' || id !== 'name' : !blanks))
    .map((mention) => ({ ...referenceTo(mention, text, path, ['dealt']), within: 'text' }));
