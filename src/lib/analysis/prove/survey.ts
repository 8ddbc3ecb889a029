// Where the hero can walk from a standing with nothing changed, and the moves that are open from there.
import type { Passage, Region, Way } from './chart';
import type { Deed } from './deeds';
import type { Course, Facts } from './facts';
import type { Spot } from './floors';
import { movesOfDeed, outcomesAlong, passing, type Move, type Passing } from './moves';
import type { Quest } from './quest';
import type { Reader } from './reading';

export interface Survey {
  /** Where the hero can walk and come back from, with nothing changed. */
  home: Set<Region>;
  /** For each region that it can walk to, the last step of a shortest walk there. */
  cameBy: Map<Region, Move | undefined>;
  moves: Move[];
}

/** Surveys under one set of facts. Its answers are shared, so nobody may change them. */
export class Surveyor {
  private readonly surveys = new Map<Region, Survey>();
  private readonly steps = new Map<Way, Move[]>();
  /** A side view has thousands of jumps that pass the same few things. */
  private readonly passings = new Map<Passage[], Partial<Record<'sure' | 'unsure', Passing>>>();
  private readonly lastDone = new Map<Deed, { region: Region; isSure: boolean; moves: Move[] }>();

  constructor(
    private readonly quest: Quest,
    private readonly reader: Reader,
    private readonly facts: Facts,
  ) {}

  survey(start: Region): Survey {
    if (!this.surveys.has(start)) {
      const { home, cameBy } = this.walk(start);
      const moves = [...this.waysOut(home, cameBy.keys()), ...this.deedsIn(home, start)];
      this.surveys.set(start, { home, cameBy, moves });
    }
    return this.surveys.get(start)!;
  }

  movesOf(deed: Deed, region: Region, isSure: boolean): Move[] {
    const last = this.lastDone.get(deed);
    if (last?.region === region && last.isSure === isSure) return last.moves;
    const moves = movesOfDeed(this.quest, this.reader, { region, facts: this.facts }, deed, isSure);
    this.lastDone.set(deed, { region, isSure, moves });
    return moves;
  }

  stepsAlong(way: Way): Move[] {
    const known = this.steps.get(way);
    if (known) return known;
    const { from } = way;
    const outcomes = outcomesAlong(this.quest, way, this.passingOf(way));
    const [id, isOnlyCourse] = [`${from.id} ${from.ways.indexOf(way)}`, outcomes.length === 1];
    const steps = outcomes.map(({ course, to }) => ({ id, way, from, to, course, isOnlyCourse }));
    this.steps.set(way, steps);
    return steps;
  }

  private passingOf(way: Way): Passing {
    const { through, isSure } = way;
    const passings = this.passings.get(through) ?? this.passings.set(through, {}).get(through)!;
    return (passings[isSure ? 'sure' : 'unsure'] ??= passing(
      this.quest,
      this.reader,
      this.facts,
      way,
    ));
  }

  /** Whether what lies on it might as well not be there. Most ways are such, and need no steps made. */
  private isBare(way: Way): boolean {
    if (way.through.length === 0) return true;
    const { left, courses } = this.passingOf(way);
    if (left.length > 0 || courses.length !== 1) return false;
    const course = courses[0]!;
    return course.isSure === way.isSure && !course.movedTo && this.changesNothing(course);
  }

  private changesNothing(course: Course): boolean {
    return course.facts === this.facts && !course.isWon && !course.beyond;
  }

  /** A walk that can be counted on is `plain`. In the other tempers, any that may be there will do. */
  private walk(start: Region): Pick<Survey, 'home' | 'cameBy'> {
    const { temper } = this.reader;
    const cameBy: Survey['cameBy'] = new Map([[start, undefined]]);
    const comers = new Map<Region, Region[]>([[start, []]]);
    const arrive = (to: Region, way: Way, step?: Move): void => {
      const others = comers.get(to);
      if (others) return void others.push(way.from);
      comers.set(to, [way.from]);
      cameBy.set(to, step ?? this.stepsAlong(way)[0]);
    };
    for (const { ways } of cameBy.keys())
      for (const way of ways) {
        if (!way.isSure && temper === 'plain') continue;
        if (this.isBare(way)) arrive(way.to, way);
        else
          for (const step of this.stepsAlong(way))
            if (
              step.to &&
              this.changesNothing(step.course) &&
              (step.course.isSure || temper !== 'plain')
            )
              arrive(step.to, way, step);
      }
    if (temper === 'lenient') return { home: new Set(cameBy.keys()), cameBy };
    const home = new Set([start]);
    for (const region of home) for (const comer of comers.get(region)!) home.add(comer);
    return { home, cameBy };
  }

  private waysOut(home: ReadonlySet<Region>, nearestFirst: Iterable<Region>): Move[] {
    const moves: Move[] = [];
    for (const region of nearestFirst)
      for (const way of home.has(region) ? region.ways : [])
        if (!home.has(way.to) || !this.isBare(way))
          for (const step of this.stepsAlong(way))
            if (!this.changesNothing(step.course) || !step.to || !home.has(step.to))
              moves.push(step);
    return moves;
  }

  private deedsIn(home: ReadonlySet<Region>, start: Region): Move[] {
    const { quest, facts } = this;
    const moves: Move[] = [];
    const anyOn = new Map([[start.site, start]]);
    for (const region of home) if (!anyOn.has(region.site)) anyOn.set(region.site, region);
    for (const deed of quest.deeds) {
      const { site = start.site, object } = deed;
      if (!anyOn.has(site) || (deed.done !== undefined && facts.has(deed.done))) continue;
      const approaches = object
        ? quest.approachesTo(deed as Deed & Spot)
        : [{ region: anyOn.get(site)!, isSure: true, also: undefined }];
      const near = approaches.filter(
        ({ region, also = region }) => home.has(region) && home.has(also),
      );
      const best = near.some(({ isSure }) => isSure) ? near.filter(({ isSure }) => isSure) : near;
      // Where it is done from matters only if it can shut the hero in, and then only across a gate.
      const sides =
        quest.game.content.movement === 'side' || deed.verb === 'take' ? best.slice(0, 1) : best;
      for (const { region, isSure } of sides) moves.push(...this.movesOf(deed, region, isSure));
    }
    return moves;
  }
}
