import { english, type TextKey } from './english';
import { LANGUAGES, type Language } from './languages';

/** A name such as "Doctor Maybe", which drops the "the" that a template puts before it. */
export interface ProperName {
  proper: string;
}

export type Blanks = Readonly<Record<string, string | number | ProperName>>;

/** By what stands between a pair of braces, what a game's formula there comes to. */
export type Values = Readonly<Record<string, string>>;

/** Gives the words for a key, with its blanks filled in. A line's own blanks win over `values`. */
export type Phrasebook = (key: TextKey, blanks?: Blanks, values?: Values) => string;

const BLANK = /\{\{|(\b[Tt]he )?\{(?!\{)([^{}]+)\}/g;

export const capitalize = (text: string): string => text.replace(/^./u, (c) => c.toUpperCase());

export const uncapitalize = (text: string): string => text.replace(/^./u, (c) => c.toLowerCase());

export const blanksIn = (template: string): string[] =>
  [...template.matchAll(BLANK)].flatMap(({ 2: written = '' }) =>
    /^\w+$/.test(written) ? uncapitalize(written) : [],
  );

/** Blanks that are filled in for a line although its English does not use them. */
const ALSO_FILLED: Partial<Record<string, string[]>> = {
  heroHits: ['amount'],
  monsterHits: ['amount'],
  monsterVerbs: ['amount'],
  otherHits: ['amount'],
  otherVerbs: ['amount'],
  dungeonLevel: ['level'],
  endSummary: ['level'],
};

/** All that a replacement for a line can have filled in. */
export const blanksOfLine = (key: string): string[] => [
  ...blanksIn((LANGUAGES.en as Partial<Record<string, string>>)[key] ?? ''),
  ...(ALSO_FILLED[key] ?? []),
];

export function fill(template: string, blanks: Blanks, values: Values = {}): string {
  return template.replace(BLANK, (whole, article: string = '', written?: string) => {
    if (written === undefined) return '{';
    const name = uncapitalize(written);
    const blank = Object.hasOwn(blanks, name) ? blanks[name] : undefined;
    if (blank === undefined)
      return Object.hasOwn(values, written) ? article + values[written] : whole;
    const words = typeof blank === 'object' ? blank.proper : String(blank);
    return (
      (typeof blank === 'object' ? '' : article) + (name === written ? words : capitalize(words))
    );
  });
}

interface Wording {
  language: Language;
  movement: string;
  /** The game's own replacements. */
  text: Readonly<Partial<Record<string, string>>>;
}

/**
 * A line can have a twin, whose key has one of these endings: for a side view, for a drawn level,
 * which has no depth to speak of, or for a touch screen.
 */
type Ending = 'Side' | 'Drawn' | 'Touch';

/** The keys of the lines that have a twin with this ending. */
export type Twinned<E extends Ending, K = TextKey> = K extends `${infer Plain extends TextKey}${E}`
  ? Plain
  : never;

/** The key of a line's twin, unless it has none, or the game has reworded only the line itself. */
export function twinOf({ text }: Pick<Wording, 'text'>, key: TextKey, ending: Ending): TextKey {
  const twin = key + ending;
  const fits = Object.hasOwn(text, twin) || !Object.hasOwn(text, key);
  return fits && Object.hasOwn(english, twin) ? (twin as TextKey) : key;
}

export function phrasebook({ language, movement, text }: Wording): Phrasebook {
  return (key, blanks = {}, values) => {
    const line = movement === 'side' ? twinOf({ text }, key, 'Side') : key;
    return fill(text[line] ?? LANGUAGES[language][line], blanks, values);
  };
}
