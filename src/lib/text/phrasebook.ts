import type { TextKey } from './english';
import { LANGUAGES, type Language } from './languages';

export type Blanks = Readonly<Record<string, string | number>>;

/** Gives the words for a key, with its blanks filled in. */
export type Phrasebook = (key: TextKey, blanks?: Blanks) => string;

const BLANK = /\{(\w+)\}/g;

export const capitalize = (text: string): string => text.replace(/^./u, (c) => c.toUpperCase());

const uncapitalize = (text: string): string => text.replace(/^./u, (c) => c.toLowerCase());

export const blanksIn = (template: string): string[] =>
  [...template.matchAll(BLANK)].map((match) => uncapitalize(match[1]!));

export function fill(template: string, blanks: Blanks): string {
  return template.replace(BLANK, (whole, written: string) => {
    const name = uncapitalize(written);
    if (!Object.hasOwn(blanks, name)) return whole;
    return name === written ? String(blanks[name]) : capitalize(String(blanks[name]));
  });
}

export function phrasebook(
  language: Language,
  replacements: Readonly<Partial<Record<string, string>>>,
): Phrasebook {
  return (key, blanks = {}) => fill(replacements[key] ?? LANGUAGES[language][key], blanks);
}
