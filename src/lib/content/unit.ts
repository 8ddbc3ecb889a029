import type { DataMap, KeyPath } from '../model/data';
import type { Kind } from '../model/fields';
import type { Finding, Problem } from './problem';
import type { Reference } from './validate';

/** What is checked, used or left unused as a whole: the game, one definition or one map. */
export interface Unit {
  /** `game`, a definition's path such as `monsters.rat`, or a file's path. */
  owner: string;
  file: string;
  /** Those that can be seen without looking at any other unit. */
  problems: Problem[];
  references: Reference[];
  /** Gives a finding about this unit its place in the file. */
  place(finding: Finding): Problem;
}

export interface YamlUnit extends Unit {
  /** As the designer wrote it, faults and all. Missing if it cannot be read. */
  written: DataMap | undefined;
  /** Normalized, and without its faulty parts. */
  value: DataMap;
  /** Where a value stands in the file's text. */
  offsetOf(path: KeyPath, atKey?: boolean): number;
}

/** Its places are those of the text that its checker read last. */
export interface Definition extends YamlUnit {
  kind: Kind;
  id: string;
}

export const GAME_OWNER = 'game';

export const ownerOf = (kind: Kind, id: string): string => `${kind}.${id}`;

export const isDefinition = (unit: Unit): unit is Definition => 'kind' in unit;

const rankOf = (unit: Unit): number => (unit.owner === GAME_OWNER ? 0 : isDefinition(unit) ? 1 : 2);

/** The game, then the definitions as their files have them, then the maps. */
export function inReadingOrder(a: Unit, b: Unit): number {
  if (a.file !== b.file) return rankOf(a) - rankOf(b) || (a.file < b.file ? -1 : 1);
  return isDefinition(a) && isDefinition(b) ? a.offsetOf([], true) - b.offsetOf([], true) : 0;
}
