// From the moves of a search to errands that can be walked and told, with the needless ones left out.
import type { Region } from './chart';
import { isDoneFact, type Facts } from './facts';
import { movesOfDeed, outcomesOfWay, type Move, type Standing } from './moves';
import type { Search } from './search';

export interface Errand {
  move: Move;
  /** The free steps that lead to it. */
  walk: Move[];
  /** Where the hero may walk meanwhile. */
  home: ReadonlySet<Region>;
  before: Facts;
}

const needsOf = ({ move, walk }: Errand): string[] =>
  [...walk, move].flatMap(({ course }) => course.needs);

/** The same moves from `start`, or nothing if one of them can no longer be made. */
export function retrace(
  search: Search,
  start: Standing,
  moves: readonly Move[],
): Errand[] | undefined {
  const { quest, reader } = search;
  const errands: Errand[] = [];
  let standing = start;
  for (const wanted of moves) {
    const { facts } = standing;
    const { deed, way, from } = wanted;
    // A walk that can be counted on is better than a shorter one that cannot.
    const found = [...new Set([quest.readers.plain, reader])]
      .map((one) => search.survey(standing, one))
      .find(({ cameBy }) => cameBy.has(from));
    const made = deed
      ? movesOfDeed(quest, reader, { region: from, facts }, deed, wanted.course.isSure)
      : outcomesOfWay(quest, reader, facts, way!).map((outcome) => ({ ...wanted, ...outcome }));
    const isLike = ({ course, to }: Move): boolean =>
      to === wanted.to &&
      course.isWon === wanted.course.isWon &&
      course.changed.join() === wanted.course.changed.join();
    const move = made.find(isLike);
    if (!found || !move) return undefined;
    const walk: Move[] = [];
    for (let step = found.cameBy.get(from); step; step = found.cameBy.get(step.from))
      walk.unshift(step);
    errands.push({
      move,
      walk,
      home: new Set([...found.home, ...walk.map(({ to }) => to!)]),
      before: facts,
    });
    standing = { region: move.to ?? from, facts: move.course.facts };
  }
  return errands;
}

/** Only the moves that the last one hangs on. */
export function neededErrands(
  search: Search,
  start: Standing,
  moves: readonly Move[],
): Errand[] | undefined {
  const all = retrace(search, start, moves);
  if (!all) return undefined;
  const needed = new Set<string>();
  const kept: Move[] = [];
  for (const errand of all.toReversed()) {
    const { move } = errand;
    const isNeeded =
      kept.length === 0 ||
      move.way ||
      move.course.movedTo ||
      move.course.changed.some(
        (fact) => needed.has(fact) || search.quest.relevance.risky.has(fact),
      );
    if (isNeeded) kept.unshift(move);
    // The walk to what is left out may still be a part of the walk to what follows.
    for (const fact of needsOf(errand))
      if (isNeeded || search.quest.gateFacts.has(fact)) needed.add(fact);
  }
  return retrace(search, start, kept) ?? all;
}

/** Without purchases that the last errand can do without, and with only as many coins and the like as it takes. */
export function withoutSurplus(search: Search, start: Standing, errands: Errand[]): Errand[] {
  let best = errands;
  const kept = new Set(errands.map(({ move }) => move));
  function leaveOut(some: readonly Move[]): boolean {
    const fewer = [...kept].filter((move) => !some.includes(move));
    const retraced = retrace(search, start, fewer);
    if (!retraced) return false;
    best = retraced;
    for (const move of some) kept.delete(move);
    return true;
  }

  const gains = new Map<string, Move[]>();
  for (const { move, before } of errands.slice(0, -1).reverse()) {
    const { deed, course } = move;
    const facts = [...new Set(course.changed)].filter((fact) => deed && !isDoneFact(fact));
    if (facts.some((fact) => course.get(fact) < (before.get(fact) ?? 0))) leaveOut([move]);
    else if (facts.length === 1) gains.set(facts[0]!, [move, ...(gains.get(facts[0]!) ?? [])]);
  }
  for (const alike of gains.values())
    for (let [tooFew, enough] = [0, alike.length]; enough - tooFew > 1;) {
      const count = (tooFew + enough) >> 1;
      if (leaveOut(alike.slice(count))) enough = count;
      else tooFew = count;
    }
  return best;
}

/** For each errand, the earlier ones that give what it relies on, less those that another of them implies. */
export function unlockings(errands: readonly Errand[]): number[][] {
  const givers = new Map<string, number[]>();
  const giversFor = ({ course }: Move): number[] =>
    course.needs.flatMap((fact) => givers.get(fact) ?? []);
  /** What it took to get to a region the first time. Walking back through a door asks for nothing new. */
  const opened = new Map<Region, number[]>();
  const implied: Set<number>[] = [];
  return errands.map(({ move, walk, before }, index) => {
    for (const step of walk)
      if (!opened.has(step.to!) && step.to !== (errands[0]!.walk[0] ?? errands[0]!.move).from)
        opened.set(step.to!, [...(opened.get(step.from) ?? []), ...giversFor(step)]);
    const needed = [...new Set([...(opened.get(move.from) ?? []), ...giversFor(move)])];
    const indirect = new Set(needed.flatMap((earlier) => [...implied[earlier]!]));
    implied.push(new Set([...needed, ...indirect]));
    if (move.to && move.to !== move.from && !opened.has(move.to)) opened.set(move.to, [index]);
    for (const fact of new Set(move.course.changed))
      if (move.course.get(fact) > (before.get(fact) ?? 0))
        givers.set(fact, [...(givers.get(fact) ?? []), index]);
    return needed.filter((earlier) => !indirect.has(earlier));
  });
}
