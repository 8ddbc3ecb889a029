// Looking for choices after which the game cannot be won. Each is tried with as little in hand as it can be.
import type { Region } from './chart';
import type { Move, Standing } from './moves';
import { oneWaysIn } from './one-ways';
import type { Search } from './search';
import { waysTo } from './ways-there';

/** Enough to show a designer; the search stops there. */
const MOST_DEAD_ENDS = 6;

export interface Suspect {
  /** From the start. The last is the fatal one. */
  moves: Move[];
  after: Standing | undefined;
}

export interface Findings {
  suspects: Suspect[];
  /** The step after which a win could be neither found nor ruled out, if there is one. */
  doubt: Move | undefined;
}

export function findDeadEnds(
  sure: Search,
  hopeful: Search,
  start: Standing,
  findings: Findings,
): void {
  const pending = [{ standing: start, trail: [] as Move[] }];
  const [seen, blamed] = [new Set<string>(), new Set<string>()];
  const keysByFacts = new Map<string, Map<Region, string>>();

  /** One survey gives the key of every region in its home. */
  function keyAfter({ id, to, course: { facts } }: Move): string {
    if (!to) return id;
    const gist = [...facts].sort().join();
    const keys = keysByFacts.get(gist) ?? keysByFacts.set(gist, new Map()).get(gist)!;
    if (!keys.has(to)) {
      const { home } = sure.survey({ region: to, facts });
      const key = sure.keyOf({ facts, home });
      for (const region of home) if (region.site === to.site) keys.set(region, key);
    }
    return keys.get(to)!;
  }

  const hasNoWayBack = ({ from, to, course: { facts } }: Move): boolean =>
    !sure.survey({ region: to!, facts }).home.has(from);

  function judge(moves: Move[]): void {
    const last = moves.at(-1)!;
    const after = last.to && { region: last.to, facts: last.course.facts };
    if (seen.size === seen.add(keyAfter(last)).size) return;
    sure.budget.spend(moves.length);
    hopeful.beyond = undefined;
    const isSafe = after !== undefined && sure.win(after) !== undefined;
    if (!after || !(isSafe || hopeful.win(after) || hopeful.beyond)) {
      const blame =
        last.deed?.id ??
        `${last.from.site.key} ${last.way!.through.map(({ object }) => object.id).join()}`;
      if (blamed.size < blamed.add(blame).size) findings.suspects.push({ moves, after });
      return;
    }
    if (!isSafe) findings.doubt ??= last;
    pending.push({ standing: after, trail: moves });
  }

  for (const { standing, trail } of pending) {
    const full = sure.settle(standing);
    const landings = new Set<string>();
    for (const step of full.moves) {
      const { course, to, way } = step;
      if (course.beyond?.mayHarm) findings.doubt ??= step;
      if (
        course.isWon ||
        sure.isSurplus(step, full.facts) ||
        (course.facts === full.facts && to && full.home.has(to))
      )
        continue;
      // Many jumps of one floor may lead to the same place.
      if (way && !way.isSure && landings.size === landings.add(keyAfter(step)).size) continue;
      const ways = waysTo(sure, standing, full, step);
      if (!ways) findings.doubt ??= step;
      for (const moves of ways ?? [[...full.taken, step]]) judge([...trail, ...moves]);
      if (findings.suspects.length >= MOST_DEAD_ENDS) return;
    }
    for (const step of oneWaysIn(sure, standing, full)) {
      const ways = waysTo(sure, standing, full, step);
      if (!ways) findings.doubt ??= step;
      for (const moves of ways ?? []) if (hasNoWayBack(moves.at(-1)!)) judge([...trail, ...moves]);
      if (findings.suspects.length >= MOST_DEAD_ENDS) return;
    }
  }
}
