import type { Kind } from '../../model/fields';
import type { Place } from '../workspace/place';
import { FIRST_PAGE } from './address';

const BY_KIND: Partial<Record<Kind, string>> = {
  generators: 'generators',
  moves: 'battles',
  scenes: 'sprites',
  sounds: 'sprites',
  sprites: 'sprites',
};

const BY_TYPE: Record<Exclude<Place['type'], 'definition'>, string> = {
  balance: 'balance',
  file: 'map-editor',
  game: FIRST_PAGE,
  lab: 'generators',
  proof: 'proving',
  search: 'names',
  snapshots: 'folders',
  table: 'tables',
  tests: 'play-testing',
  usages: 'names',
  world: 'importing',
};

/** The page of the manual that explains what is open. */
export const pageAbout = (place: Place): string =>
  place.type === 'definition' ? (BY_KIND[place.kind] ?? 'rules') : BY_TYPE[place.type];
