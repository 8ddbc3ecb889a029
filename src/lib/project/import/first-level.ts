// The level that an imported game begins in.
import type { Catalog } from '../../content/catalog';
import type { LevelName } from '../../content/maps/class-mapping';

/** One where their game starts, if they mark any, and of those the one that leads to the most levels. */
export function inOrderOfPlay(levels: readonly LevelName[], { maps, edges }: Catalog): LevelName[] {
  const objectsOf = ({ map }: LevelName, name: string) =>
    maps.get(map)?.play?.objects.filter((one) => one.class === name) ?? [];
  // Stairs lead to the next level, so there the order is part of the game.
  if (levels.some((one) => objectsOf(one, 'stairs').length > 0)) return [...levels];
  const ways = new Map(
    levels.map((level) => [
      level.id,
      [
        ...objectsOf(level, 'exit').map(({ written }) => String(written.to)),
        ...(edges.get(level.map) ?? []).map(({ to }) => to),
      ],
    ]),
  );
  const reachOf = ({ id }: LevelName): number => {
    const reached = new Set([id]);
    for (const from of reached) for (const to of ways.get(from) ?? []) reached.add(to);
    return reached.size;
  };
  const starting = levels.filter((one) => objectsOf(one, 'start').length > 0);
  const choices = starting.length > 0 ? starting : levels;
  const reaches = choices.map(reachOf);
  const first = choices[reaches.indexOf(Math.max(...reaches))];
  return first ? [first, ...levels.filter((one) => one !== first)] : [];
}
