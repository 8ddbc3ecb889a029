import { english } from './english';
import { finnish } from './finnish';

export const LANGUAGES = { en: english, fi: finnish } as const;

export type Language = keyof typeof LANGUAGES;
