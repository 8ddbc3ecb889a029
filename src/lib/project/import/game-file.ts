// What an import writes into game.yaml.
import type { LevelName } from '../../content/maps/class-mapping';
import type { DataMap } from '../../model/data';
import { PROJECT_FORMAT } from '../../model/definitions/game';
import type { ClassMapping, Walls } from '../../model/definitions/imported';
import { removeValue, setValue } from '../yaml/edit';
import { pairLines } from '../yaml/print';

/** Other games show their maps whole. */
const levelEntry = ({ id, map }: LevelName): DataMap => ({ id, map, fog: false });

export const newGame = (title: string, levels: readonly LevelName[]): string =>
  [
    ...pairLines('format', PROJECT_FORMAT),
    ...pairLines('title', title),
    '',
    '# The hero starts in the first level.',
    ...pairLines('levels', levels.map(levelEntry)),
    '',
  ].join('\n');

/** `levels` are those that it has now. */
export function withLevels(
  text: string,
  levels: readonly LevelName[],
  added: readonly LevelName[],
  goneMaps: readonly string[],
): string {
  let result = text;
  for (const [index, level] of added.entries())
    result = setValue(result, ['levels', levels.length + index], levelEntry(level));
  for (const [index, { map }] of [...levels.entries()].reverse())
    if (goneMaps.includes(map)) result = removeValue(result, ['levels', index]);
  return result;
}

/** Writes only what differs from the walls that it has, so that comments stay. */
export function withWalls(text: string, before: Walls, after: Walls): string {
  let result = text;
  for (const key of Object.keys(after) as (keyof Walls)[]) {
    const value = after[key];
    if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
    const isUsual = value === false || (value !== true && value.length === 0);
    result = isUsual
      ? removeValue(result, ['walls', key])
      : setValue(result, ['walls', key], value);
  }
  return Object.values(after).flat().some(Boolean) ? result : removeValue(result, ['walls']);
}

/** They go after the `count` that it has. */
export const withClasses = (text: string, count: number, added: readonly ClassMapping[]): string =>
  count === 0 && added.length > 0
    ? setValue(
        text,
        ['classes'],
        added.map((one) => ({ ...one })),
      )
    : added.reduce(
        (result, one, index) => setValue(result, ['classes', count + index], { ...one }),
        text,
      );
