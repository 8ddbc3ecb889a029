// With what in hand a hero can come to a step.
import { isDoneFact } from './facts';
import type { Move, Standing } from './moves';
import type { Search, Settled } from './search';

/** The most ways of getting to one step that are tried. */
const MOST_WAYS_THERE = 64;

const isSameStep = (a: Move, b: Move): boolean =>
  a.id === b.id &&
  a.from === b.from &&
  a.to === b.to &&
  a.course.gamble?.isLucky === b.course.gamble?.isLucky &&
  a.course.isPartial === b.course.isPartial;

const factsKey = (sure: Search, standing: Standing): string => sure.keyOf(sure.settle(standing));

/** Whether it stays put, shuts no way, and comes to the same before the gains as after them. */
function commutes(sure: Search, start: Standing, full: Settled, step: Move): boolean {
  const { course, deed, to, from } = step;
  const { gateFacts, relevance } = sure.quest;
  const isHarmless = (fact: string): boolean =>
    isDoneFact(fact) ||
    (course.get(fact) > (full.facts.get(fact) ?? 0)
      ? !relevance.risky.has(fact)
      : !gateFacts.has(fact));
  if (!deed || to !== from || course.isPartial || !course.changed.every(isHarmless)) return false;
  const early = new Map(start.facts);
  for (const fact of new Set(course.changed))
    early.set(fact, (early.get(fact) ?? 0) + course.get(fact) - (full.facts.get(fact) ?? 0));
  const [first, last] = [
    sure.settle({ ...start, facts: early }),
    { region: from, facts: course.facts },
  ];
  return sure.keyOf(first) === factsKey(sure, last);
}

/** Every way to take some of each group's first few: gains that are alike need not be told apart. */
const selectionsOf = (groups: readonly string[][]): string[][] =>
  groups.reduce<string[][]>(
    (selections, group) =>
      selections.flatMap((some) => [
        some,
        ...group.map((_, at) => [...some, ...group.slice(0, at + 1)]),
      ]),
    [[]],
  );

/**
 * The step, after each set of gains that it could make a difference to have: the least that make it
 * possible, and those with any of what it puts out of reach. Nothing if there are too many.
 */
export function waysTo(
  sure: Search,
  start: Standing,
  full: Settled,
  step: Move,
): Move[][] | undefined {
  const whole = [...full.taken, step];
  if (full.taken.length === 0 || commutes(sure, start, full, step)) return [whole];
  const ids = [...new Set(full.taken.map(({ id }) => id))].reverse();
  const idsOf = (moves: readonly Move[]): string[] =>
    [...new Set(moves.slice(0, -1).map(({ id }) => id))].sort();

  function reach(barred: ReadonlySet<string>, wanted: readonly string[]): Move[] | undefined {
    const { taken, moves, home, facts } = sure.settle(start, ({ id }) => !barred.has(id));
    const open = step.way && home.has(step.from) ? sure.stepsAlong(step.way, facts) : moves;
    const there = open.find((move) => isSameStep(move, step));
    return there && wanted.every((id) => taken.some((move) => move.id === id))
      ? [...taken, there]
      : undefined;
  }

  function leanest(without: readonly string[], wanted: readonly string[]): Move[] | undefined {
    const barred = new Set(without);
    const bare = reach(new Set(ids.filter((id) => !wanted.includes(id))), wanted);
    let best = bare ?? (without.length === 0 ? whole : reach(barred, wanted));
    for (const id of bare || !best
      ? []
      : ids.filter((one) => !barred.has(one) && !wanted.includes(one))) {
      const leaner: Move[] | undefined = idsOf(best!).includes(id)
        ? reach(new Set([...barred, id]), wanted)
        : best;
      if (leaner) [best] = [leaner, barred.add(id)];
    }
    return best;
  }

  const found = new Map<string, Move[]>();
  const pending: string[][] = [[]];
  for (const without of pending) {
    const best = leanest(without, []);
    if (!best || found.has(idsOf(best).join())) continue;
    if (found.set(idsOf(best).join(), best).size > MOST_WAYS_THERE) return undefined;
    pending.push(...idsOf(best).map((id) => [...without, id]));
  }
  for (const lean of [...found.values()]) {
    const { to, course } = lean.at(-1)!;
    if (!to || lean.length === whole.length) continue;
    // A doubtful jump that changes nothing and can be walked back from puts nothing out of reach.
    if (
      !course.isSure &&
      step.way &&
      course.changed.length === 0 &&
      sure.survey({ region: to, facts: course.facts }).cameBy.has(start.region)
    )
      continue;
    const kept = new Set(
      [...lean, ...sure.settle({ region: to, facts: course.facts }).taken].map(({ id }) => id),
    );
    const groups = new Map<string, string[]>();
    for (const { id, course: gain } of full.taken) {
      const gist = gain.changed
        .filter((fact) => !isDoneFact(fact) && sure.quest.isLive(fact, to.site))
        .join();
      if (gist !== '' && !kept.has(id))
        groups.set(gist, [...new Set([...(groups.get(gist) ?? []), id])]);
    }
    if (
      [...groups.values()].reduce((count, group) => count * (group.length + 1), 1) > MOST_WAYS_THERE
    )
      return undefined;
    for (const extra of selectionsOf([...groups.values()]).slice(1)) {
      const best = leanest([], [...idsOf(lean), ...extra]);
      if (best) found.set(idsOf(best).join(), best);
    }
  }
  return [...found.values()];
}
