// Telling whether content has changed since a save or a replay was made, and where.
import { encodeState, FORMAT, type Game, type GameState } from '../engine';
import type { Bundle } from '../model/bundle';
import { mapValues, own } from '../model/data';
import type { Kind } from '../model/fields';
import { kindsOf } from '../model/format';
import { hashText } from '../model/hash';
import { getOrInsert } from '../model/memoize';

/** Content is never changed in place, and an edit leaves most of it the same objects. */
const hashes = new WeakMap<object, string>();

export function hashOf(value: object, text = (): unknown => value): string {
  return getOrInsert(hashes, value, () => hashText(JSON.stringify(text())));
}

const hashesIn = (table: Record<string, object> = {}): string[] =>
  Object.entries(table)
    .map(([id, value]) => `${id} ${hashOf(value)}`)
    .sort();

/** The same for content that is written alike, whatever its files, comments and layout. */
export const hashContent = (bundle: Bundle): string =>
  hashOf(bundle, () => [
    hashOf(bundle.game),
    hashesIn(bundle.maps),
    kindsOf(FORMAT).flatMap((kind) =>
      hashesIn(bundle.definitions[kind]).map((one) => `${kind} ${one}`),
    ),
    // A formula may read an own field's default.
    ...(bundle.types ? [hashOf(bundle.types.fields)] : []),
  ]);

export interface Fingerprint {
  whole: string;
  /** By a path such as `monsters.rat`, `maps.maps/gate.tmx` or `hero`, what a state depends on. */
  parts: Record<string, string>;
}

function partAt(game: Game, path: string): object | undefined {
  if (path === 'hero') return game.content.hero;
  const dot = path.indexOf('.');
  const kind = path.slice(0, dot);
  const id = path.slice(dot + 1);
  return own<object>(kind === 'maps' ? game.bundle.maps : (game.content[kind as Kind] ?? {}), id);
}

export function fingerprintOf(game: Game, { hero, floor, left }: GameState): Fingerprint {
  const floors = [floor, ...left];
  const creatures = floors.flatMap((one) => one.creatures);
  const items = [...hero.inventory, ...floors.flatMap((one) => one.items)].map(({ ref }) => ref);
  const paths = [
    hero.ref === '' ? 'hero' : `heroes.${hero.ref}`,
    ...creatures.map(({ kind, ref }) => `${kind}.${ref}`),
    ...items.map((ref) => `items.${ref}`),
    ...hero.statuses.map(({ ref }) => `statuses.${ref}`),
    ...floors.map(({ level }) => `maps.${game.level(level)?.map}`),
  ];
  const parts = paths.map((path) => [path, partAt(game, path)]).filter(([, part]) => part);
  return {
    whole: hashContent(game.bundle),
    parts: mapValues(Object.fromEntries(parts), (part: object) => hashOf(part)),
  };
}

/** The paths of the parts that `game` still has, but otherwise. */
export const changedParts = ({ parts }: Fingerprint, game: Game): string[] =>
  Object.keys(parts).filter((path) => {
    const part = partAt(game, path);
    return part !== undefined && hashOf(part) !== parts[path];
  });

export const hashState = (state: GameState): string => hashText(encodeState(state));
