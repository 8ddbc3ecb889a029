// The keys that generators make. No file defines them: an id says all there is to know.
import type { Phrasebook } from '../text/phrasebook';
import type { ItemDefinition } from './definitions/items';

const FLOOR_KEY = /^key-([1-9]\d*)-of-(.+)-\d+$/;

const KINDS_OF_KEY = [
  ['brassKey', '#e8b84a'],
  ['jadeKey', '#5fd39a'],
  ['rubyKey', '#f2677a'],
  ['sapphireKey', '#6fa8ff'],
  ['silverKey', '#d5dbe8'],
  ['amethystKey', '#c18cf5'],
] as const;

/** Locks count from 1, in the order that the hero can open them. */
export const floorKey = (level: string, floor: number, lock: number): string =>
  `key-${lock}-of-${level}-${floor}`;

export const isFloorKey = (ref: string): boolean => FLOOR_KEY.test(ref);

/** The level's id within a key's, and where it stands. */
export function levelInFloorKey(
  ref: string,
): { id: string; start: number; end: number } | undefined {
  const id = FLOOR_KEY.exec(ref)?.[2];
  const end = ref.lastIndexOf('-');
  return id === undefined ? undefined : { id, start: end - id.length, end };
}

/** `ref` with another id for the level, if it is a key's. */
export function floorKeyOnLevel(ref: string, change: (level: string) => string): string {
  const level = levelInFloorKey(ref);
  return level ? ref.slice(0, level.start) + change(level.id) + ref.slice(level.end) : ref;
}

export const FLOOR_KEY_ICON = 'key';

/** How the key with this id looks. A project may define an item with the id to change that. */
export function lookOfFloorKey(
  ref: string,
  say?: Phrasebook,
): Pick<ItemDefinition, 'name' | 'glyph' | 'icon'> & { color: string } {
  const index = Number(FLOOR_KEY.exec(ref)?.[1] ?? 1) - 1;
  const [kind, color] = KINDS_OF_KEY[index % KINDS_OF_KEY.length]!;
  const round = Math.floor(index / KINDS_OF_KEY.length);
  const name = (say?.(kind) ?? ref) + (round > 0 ? ` ${round + 1}` : '');
  return { name, color, glyph: '-', icon: FLOOR_KEY_ICON };
}

/** The definition of the key with this id. `plain` is an item with nothing but defaults. */
export const floorKeyItem = (
  ref: string,
  plain: ItemDefinition,
  say: Phrasebook,
): ItemDefinition => ({
  ...plain,
  ...lookOfFloorKey(ref, say),
  description: say('floorKey'),
});
