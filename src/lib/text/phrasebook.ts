import type { TextKey } from './english';
import { LANGUAGES, type Language } from './languages';

/** A name such as "Doctor Maybe", which drops the "the" that a template puts before it. */
export interface ProperName {
  proper: string;
}

export type Blanks = Readonly<Record<string, string | number | ProperName>>;

/** Gives the words for a key, with its blanks filled in. */
export type Phrasebook = (key: TextKey, blanks?: Blanks) => string;

const BLANK = /(\b[Tt]he )?\{(\w+)\}/g;

export const capitalize = (text: string): string => text.replace(/^./u, (c) => c.toUpperCase());

const uncapitalize = (text: string): string => text.replace(/^./u, (c) => c.toLowerCase());

export const blanksIn = (template: string): string[] =>
  [...template.matchAll(BLANK)].map((match) => uncapitalize(match[2]!));

export function fill(template: string, blanks: Blanks): string {
  return template.replace(BLANK, (whole, article: string = '', written: string) => {
    const name = uncapitalize(written);
    const blank = Object.hasOwn(blanks, name) ? blanks[name] : undefined;
    if (blank === undefined) return whole;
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

/** A side view has no floors or turns to speak of, so a key that ends in "Side" stands in there. */
export function phrasebook({ language, movement, text }: Wording): Phrasebook {
  const usual: Partial<Record<string, string>> = LANGUAGES[language];
  return (key, blanks = {}) => {
    const variant = movement === 'side' ? `${key}Side` : key;
    return fill(text[variant] ?? text[key] ?? usual[variant] ?? usual[key]!, blanks);
  };
}
