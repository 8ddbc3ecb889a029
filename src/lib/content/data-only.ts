// A project with no levels holds data for another engine. It is checked and compiled, and never played.
import type { Content } from '../engine';

export const isDataOnly = ({ levels }: Pick<Content, 'levels'>): boolean => levels.length === 0;

export const NO_LEVELS =
  'This project has no levels, so there is nothing to play. Add one under "levels".';
