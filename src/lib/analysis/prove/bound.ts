// All that could ever be had and reached, if nothing were ever lost.
import type { Region } from './chart';
import { isItemFact, type Course, type Facts } from './facts';
import { movesOfDeed, outcomesOfWay, type Move, type Standing } from './moves';
import type { Quest } from './quest';
import type { Survey } from './survey';

export interface Bound {
  facts: Facts;
  regions: Set<Region>;
  moves: Move[];
  mayWin: boolean;
}

/** `survey` must be lenient. Nothing is gathered past what `plentyOf` says. */
export function boundOf(
  quest: Quest,
  start: Standing,
  survey: (standing: Standing) => Survey,
  plentyOf: (fact: string) => number,
): Bound {
  const reader = quest.readers.lenient;
  const [regions, sources] = [new Set([start.region]), new Set([start.region])];
  const [most, moves] = [new Map(start.facts), [] as Move[]];
  let raises = 0;

  function raise(fact: string, value: number): void {
    const now = most.get(fact) ?? 0;
    if (value <= now || now >= plentyOf(fact)) return;
    most.set(fact, value);
    raises++;
  }

  /** Makes the move for as long as that brings more, so that a slow gain does not cost a survey each time. */
  function exhaust({ deed, way, from }: Move): void {
    for (let before = -1; before !== raises;) {
      before = raises;
      const outcomes: { course: Course }[] = deed
        ? movesOfDeed(quest, reader, { region: from, facts: most }, deed)
        : outcomesOfWay(quest, reader, most, way!);
      for (const { course } of outcomes)
        for (const fact of course.changed) raise(fact, course.get(fact));
    }
  }

  function gather(move: Move, before: Facts): void {
    const { deed, course, isOnlyCourse } = move;
    const isPickup =
      isOnlyCourse &&
      deed?.done !== undefined &&
      course.changed.includes(deed.done) &&
      course.changed.every((fact) => isItemFact(fact) || fact === deed.done);
    if (!isPickup) return exhaust(move);
    // Items simply add up, and running the rules again would copy all the facts for each one.
    if (most.has(deed.done!)) return;
    for (const fact of new Set(course.changed))
      raise(fact, (most.get(fact) ?? 0) + course.get(fact) - (before.get(fact) ?? 0));
  }

  for (let progress = -1; progress !== raises + sources.size;) {
    progress = raises + sources.size;
    const [facts, covered, seen] = [new Map(most), new Set<Region>(), new Set<Course>()];
    for (const region of sources) {
      if (covered.has(region)) continue;
      const found = survey({ region, facts });
      for (const one of found.home) {
        covered.add(one);
        regions.add(one);
      }
      for (const move of found.moves) {
        if (move.to && !covered.has(move.to)) sources.add(move.to);
        if (seen.size === seen.add(move.course).size) continue;
        gather(move, facts);
        moves.push(move);
      }
    }
  }
  const mayWin = moves.some(({ course }) => course.isWon || course.beyond);
  return { facts: most, regions, moves, mayWin };
}
