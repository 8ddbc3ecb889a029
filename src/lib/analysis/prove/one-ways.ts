// Walks that change nothing, but that can be taken back only by a hero who has gained something first.
import { isWayOut, type Region, type Way } from './chart';
import type { Move, Standing } from './moves';
import type { Search, Settled } from './search';

/** Whether the way back passes only what this one does, which the hero has just been able to. */
const isTwoWay = ({ from, to, through }: Way): boolean =>
  to.ways.some(
    (back) =>
      back.to === from &&
      back.isSure &&
      back.through.every(({ object }) => through.some((one) => one.object === object)),
  );

/** The steps within the home of `full` that, with only what was had at `start`, have no way back. */
export function oneWaysIn(sure: Search, start: Standing, full: Settled): Move[] {
  if (full.taken.length === 0) return [];
  const homes = new Map<Region, Region>();
  function homeOf(region: Region): Region {
    if (!homes.has(region))
      for (const one of sure.survey({ region, facts: start.facts }).home) homes.set(one, region);
    return homes.get(region)!;
  }

  const found = new Map<string, Move>();
  for (const from of full.home)
    for (const way of from.ways) {
      const leavesFloor = way.through.some(({ object }) => isWayOut(object));
      // The hero may have shut a door while standing in it.
      const isPlain = !leavesFloor && from !== start.region && way.through.length > 0;
      if (!way.isSure || (isPlain && isTwoWay(way))) continue;
      if (!leavesFloor && homeOf(from) === homeOf(way.to)) continue;
      for (const step of sure.stepsAlong(way, full.facts)) {
        const { course, to } = step;
        if (!to || !course.isSure || course.facts !== full.facts || !full.home.has(to)) continue;
        if (homeOf(from) !== homeOf(to)) found.set(`${homeOf(from).id} ${homeOf(to).id}`, step);
      }
    }
  return [...found.values()];
}
