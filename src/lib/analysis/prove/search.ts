// Searching standings. A step that can only help is taken at once, and the search branches on the rest.
import { boundOf, type Bound } from './bound';
import type { Way } from './chart';
import { isDoneFact, isItemFact, partsOfFact, type Facts } from './facts';
import type { Move, Standing } from './moves';
import type { Quest } from './quest';
import type { Reader } from './reading';
import { Surveyor, type Survey } from './survey';

/** `sure` uses only what can be counted on. `hopeful` errs in the hero's favor, so its "no" is a proof. */
export type Mood = 'sure' | 'hopeful';

/** A thing that can be had without end is gathered until there is this many times all that is ever asked for. */
const PLENTY = 8;

/** How many sets of facts a search keeps the surveys of. It often comes back to the same ones. */
const MOST_SURVEYORS = 256;

class BudgetError extends Error {}

/** Counts regions surveyed and steps remembered, so that the same game gets the same answer on any machine. */
export class Budget {
  constructor(private left: number) {}

  spend(amount: number): void {
    if ((this.left -= amount) < 0) throw new BudgetError();
  }
}

export interface Settled extends Standing, Survey {
  /** The steps that were taken at once. */
  taken: Move[];
}

export class Search {
  readonly reader: Reader;
  /** By standing, the rest of a win from there; `null` if there is none. */
  private readonly known = new Map<string, Move[] | null>();
  /** The first rule met that is beyond the prover, after which "no" is no proof. */
  beyond: Move | undefined;
  private readonly surveyors = new Map<Reader, Map<Facts, Surveyor>>();
  private readonly alike = new Map<string, Facts>();
  private branchings = 0;
  private wasHopeless = false;

  constructor(
    readonly quest: Quest,
    private readonly mood: Mood,
    readonly budget: Budget,
  ) {
    this.reader = quest.readers[mood === 'sure' ? 'plain' : 'hopeful'];
  }

  survey(standing: Standing, reader = this.reader): Survey {
    const found = this.surveyorOf(standing.facts, reader).survey(standing.region);
    this.budget.spend(found.cameBy.size + found.moves.length + 10);
    return found;
  }

  stepsAlong(way: Way, facts: Facts): Move[] {
    return this.surveyorOf(facts).stepsAlong(way);
  }

  /** Whether it only adds to facts that no condition is against, and the hero has more use for them. */
  isGain({ course, isOnlyCourse, deed }: Move, before: Facts): boolean {
    const { risky } = this.quest.relevance;
    if (
      !isOnlyCourse ||
      course.isWon ||
      course.beyond ||
      course.movedTo ||
      (this.mood === 'sure' && !course.isSure)
    )
      return false;
    if (course.isPartial && course.changed.some(isDoneFact)) return false;
    const isCapped = (fact: string): boolean =>
      partsOfFact(fact).kind === 'stats' &&
      this.quest.game.content.stats[partsOfFact(fact).id]?.max !== undefined &&
      deed?.done !== undefined;
    return (
      course.facts !== before &&
      course.changed.every(
        (fact) =>
          course.get(fact) >= (before.get(fact) ?? 0) && !risky.has(fact) && !isCapped(fact),
      )
    );
  }

  /** Whether all that it gains is more of what the hero has plenty of, and it loses nothing. */
  isSurplus({ course, to, from }: Move, before: Facts): boolean {
    const isPlenty = (fact: string): boolean =>
      (before.get(fact) ?? 0) >= this.plentyOf(fact) && course.get(fact) >= before.get(fact)!;
    return (
      !course.isWon &&
      !course.beyond &&
      course.changed.length > 0 &&
      to?.site === from.site &&
      course.changed.every(isPlenty)
    );
  }

  /** Takes every gain that can be walked back from, but for those that `allows` refuses. */
  settle(start: Standing, allows: (move: Move) => boolean = () => true): Settled {
    const taken: Move[] = [];
    let { region, facts } = start;
    for (;;) {
      const found = this.survey({ region, facts });
      const before = facts;
      const gains = found.moves.filter(
        (move) => this.isGain(move, before) && !this.isSurplus(move, before) && allows(move),
      );
      for (const { deed, from, course } of gains) {
        const [move] = deed ? this.surveyorOf(facts).movesOf(deed, from, course.isSure) : [];
        if (!move || !this.isGain(move, facts) || this.isSurplus(move, facts)) continue;
        taken.push(move);
        facts = move.course.facts;
      }
      if (facts !== before) {
        facts = this.firstLike(facts);
        continue;
      }
      const crossing = gains.find(
        ({ way, to, course }) =>
          way && to && this.survey({ region: to, facts: course.facts }).home.has(region),
      );
      if (!crossing) return { region, facts, taken, ...found };
      taken.push(crossing);
      [region, facts] = [crossing.to!, crossing.course.facts];
    }
  }

  keyOf({ facts, home }: Pick<Settled, 'facts' | 'home'>): string {
    let least = Infinity;
    for (const { id } of home) least = Math.min(least, id);
    const { site } = home.values().next().value!;
    const live = [...facts].filter(([fact, value]) => value !== 0 && this.quest.isLive(fact, site));
    return `${least} ${live
      .map(([fact, value]) => `${fact}=${Math.min(value, this.plentyOf(fact))}`)
      .sort()
      .join()}`;
  }

  /** The moves of a win, if there is one. */
  win(start: Standing): Move[] | undefined {
    const queue = [{ standing: start, trail: [] as Move[] }];
    const seen = new Set<string>();
    const keysOn = new Map<Move[], [key: string, length: number][]>([[queue[0]!.trail, []]]);
    while (queue.length > 0) {
      const { standing, trail } = queue.pop()!;
      const settled = this.settle(standing);
      const [key, here] = [this.keyOf(settled), [...trail, ...settled.taken]];
      this.budget.spend(here.length);
      const usable = settled.moves.filter(
        (move) =>
          (this.mood === 'hopeful' || move.course.isSure) && !this.isSurplus(move, settled.facts),
      );
      const last = usable
        .filter(({ course }) => course.isWon)
        .sort((a, b) => Number(b.course.isSure) - Number(a.course.isSure))[0];
      const rest = last ? [last] : this.known.get(key);
      const passed: [string, number][] = [...keysOn.get(trail)!, [key, here.length]];
      if (rest) {
        const moves = [...here, ...rest];
        for (const [earlier, length] of passed) this.known.set(earlier, moves.slice(length));
        return moves;
      }
      if (rest === null || seen.has(key)) continue;
      seen.add(key);
      this.beyond ??= usable.find(({ course }) => course.beyond);
      // The last is tried first: a sure deed before a doubtful one, either before leaving for good, and waste after all.
      const rank = (move: Move): number =>
        this.isWaste(move, settled.facts)
          ? -1
          : 2 * Number(move.course.isSure) + Number(move.deed !== undefined);
      const next = usable.filter(({ to }) => to).sort((a, b) => rank(a) - rank(b));
      if (next.length > 1 && this.isHopeless(settled)) continue;
      for (const move of next) {
        const longer = [...here, move];
        keysOn.set(longer, passed);
        queue.push({ standing: { region: move.to!, facts: move.course.facts }, trail: longer });
      }
    }
    // What lies past a rule that is beyond the prover is not known to be lost.
    if (!this.beyond || this.mood === 'sure') for (const key of seen) this.known.set(key, null);
    return undefined;
  }

  /** All that could ever be had and reached, if nothing were ever lost. */
  bound(start: Standing): Bound {
    const { quest } = this;
    return boundOf(
      quest,
      start,
      (standing) => this.survey(standing, quest.readers.lenient),
      (fact) => (isDoneFact(fact) ? Infinity : quest.relevance.wanted.get(fact)! * PLENTY),
    );
  }

  /** Gains taken in another order come to the same facts, whose surveys are then known. */
  private firstLike(facts: Facts): Facts {
    const gist = Array.from(facts, ([fact, value]) => `${fact}=${value}`)
      .sort()
      .join();
    if (this.alike.size >= MOST_SURVEYORS) this.alike.clear();
    return this.alike.get(gist) ?? this.alike.set(gist, facts).get(gist)!;
  }

  private surveyorOf(facts: Facts, reader = this.reader): Surveyor {
    const kept = this.surveyors.get(reader) ?? this.surveyors.set(reader, new Map()).get(reader)!;
    if (kept.has(facts)) return kept.get(facts)!;
    if (kept.size >= MOST_SURVEYORS) kept.clear();
    return kept.set(facts, new Surveyor(this.quest, reader, facts)).get(facts)!;
  }

  /** Whether it is a deed that only spends, such as buying what has no bearing on winning. */
  private isWaste({ deed, course }: Move, before: Facts): boolean {
    const changed = course.changed.filter((fact) => !isDoneFact(fact));
    return (
      deed !== undefined &&
      !course.movedTo &&
      changed.length > 0 &&
      changed.every((fact) => course.get(fact) < (before.get(fact) ?? 0))
    );
  }

  /** Saves searching every order of steps that cannot lead anywhere. It costs a whole sweep, so it waits until the search has gone wrong. */
  private isHopeless(standing: Standing): boolean {
    return ++this.branchings % 16 === 0 || this.wasHopeless
      ? (this.wasHopeless = !this.bound(standing).mayWin)
      : false;
  }

  /** More of a fact than this can do no more good, even if all of it is spent on other things that are wanted. */
  private plentyOf(fact: string): number {
    const { wanted, risky, lowered } = this.quest.relevance;
    if (isDoneFact(fact)) return Infinity;
    // A count that only rises, as a clock does, is all the same once it is past every limit.
    if (risky.has(fact) && !isItemFact(fact))
      return lowered.has(fact) ? Infinity : (wanted.get(fact) ?? 0) + 1;
    return (wanted.get(fact) ?? 0) * PLENTY;
  }
}

/** Nothing if the budget runs out. */
export function within<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetError) return undefined;
    throw error;
  }
}
