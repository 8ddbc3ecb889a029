// The formulas in braces within a text that players read.
import { uncapitalize } from '../../text/phrasebook';
import { hasDice, loneTermOf, variablesIn, type Formula } from './formula';
import { PARTIES, type Party, type Variable } from './names';
import { FormulaError, tryParseFormula } from './parser';
import { mentionsIn, type Mention } from './tokens';

/** `{{` is matched too, so that it opens nothing. */
export const BRACES = /\{\{|\{([^{}]+)\}/g;

export interface Braced {
  /** What stands between the braces, and where that starts in the text. */
  source: string;
  start: number;
  formula: Formula | FormulaError;
}

export const bracedIn = (text: string): Braced[] =>
  (text.includes('{') ? [...text.matchAll(BRACES)] : []).flatMap(({ 1: source, index }) =>
    source === undefined ? [] : { source, start: index + 1, formula: tryParseFormula(source) },
  );

/** Text never rolls dice, since showing it must change nothing. */
export const isShown = (formula: Braced['formula']): formula is Formula =>
  !(formula instanceof FormulaError) && !hasDice(formula);

/** Whose name it asks for, if it is `hero.name` or the like. */
function namedParty(formula: Formula): Party | undefined {
  const term = loneTermOf(formula);
  if (term?.type !== 'name' || term.variable.id !== 'name') return undefined;
  return PARTIES.find((party) => party === term.variable.owner);
}

/** Without `blanks`, which are filled in by others. */
const formulasIn = (text: string, blanks: readonly string[] = []) =>
  bracedIn(text).flatMap(({ source, start, formula }) =>
    isShown(formula) && !blanks.includes(uncapitalize(source)) ? { source, start, formula } : [],
  );

export const mentionsInText = (text: string, blanks?: readonly string[]): Mention[] =>
  formulasIn(text, blanks).flatMap(({ source, start }) => mentionsIn(source, start));

/** What a text shows, by what stands between its braces: a number, or someone's name. */
export type Shown = ReadonlyMap<string, Formula | Party>;

/** `stats` are those that the game declares. Braces with any unknown name show nothing. */
export function shownIn(text: string, stats: object, blanks?: readonly string[]): Shown {
  const isKnown = ({ owner, id, builtIn }: Variable): boolean =>
    owner === 'counter' ||
    (owner === 'item' && id !== 'name') ||
    Object.hasOwn(stats, id) ||
    (!!builtIn && builtIn !== 'roll' && builtIn !== 'accuracy');
  return new Map(
    formulasIn(text, blanks).flatMap(({ source, formula }) => {
      const shown = variablesIn(formula).every(isKnown) ? formula : namedParty(formula);
      return shown ? [[source, shown] as const] : [];
    }),
  );
}
