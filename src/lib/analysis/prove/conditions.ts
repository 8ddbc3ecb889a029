// Whether conditions hold on facts: yes, no, or maybe where the facts do not settle it.
import type { Game } from '../../engine';
import { partName } from '../../engine/core/compile';
import type { PartUse } from '../../engine/core/part';
import { isWithin } from '../../engine/systems/bounds';
import type { DataMap } from '../../model/data';
import { parametersOf } from '../library';
import type { Clause, Parties } from './clauses';
import { doneFact, itemFact, statFact, storyFact, type Course } from './facts';
import type { Relevance } from './relevance';

/**
 * How kind to be to the hero. `plain` takes the rules as they are. `hopeful` also lets it put things
 * down to get round one. `lenient` never takes anything away, which bounds what can ever be had.
 */
export type Temper = 'plain' | 'hopeful' | 'lenient';

export type Truth = boolean | 'maybe';

const not = (truth: Truth): Truth => (truth === 'maybe' ? truth : !truth);
const all = (truths: Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes('maybe') ? 'maybe' : true;
const any = (truths: Truth[]): Truth => not(all(truths.map(not)));

export function isHero(whom: unknown, { self, other }: Parties): Truth {
  const party =
    whom === 'self'
      ? self
      : whom === 'other'
        ? other
        : whom === 'target'
          ? other === 'nobody'
            ? self
            : other
          : whom;
  return party === 'hero' ? true : party === 'another' || party === 'nobody' ? false : 'maybe';
}

export class ConditionReader {
  /** The stats that equipment, a status or a level can bend, so that facts do not settle them. */
  protected readonly bent: Set<string>;

  constructor(
    protected readonly game: Game,
    protected readonly relevance: Relevance,
    readonly temper: Temper,
  ) {
    const { items, statuses, experience } = game.content;
    const bonuses = [
      ...Object.values(items),
      ...Object.values(statuses),
      ...experience.table,
      ...experience.choices,
      experience,
    ];
    this.bent = new Set(
      bonuses.flatMap(({ bonus }) => [...Object.keys(bonus.stats), ...Object.keys(bonus.limits)]),
    );
  }

  holds(
    course: Course,
    uses: readonly PartUse[],
    { parties, key }: Pick<Clause, 'parties' | 'key'>,
    isDodging = false,
  ): Truth {
    return all(
      uses.map((use) =>
        this.truthOf(
          course,
          partName(use),
          parametersOf('condition', use),
          { parties, key },
          isDodging,
        ),
      ),
    );
  }

  private truthOf(
    course: Course,
    name: string,
    parameters: DataMap,
    at: Pick<Clause, 'parties' | 'key'>,
    isDodging: boolean,
  ): Truth {
    const {
      item,
      count = 1,
      who,
      of,
      ...bounds
    } = parameters as {
      item?: string;
      count?: number;
      who: string;
      of: PartUse[] | string;
      min?: number;
      max?: number;
    };
    const compare = (fact: string, test: (value: number) => boolean): Truth => {
      if (course.get(fact) !== 0) course.rely(fact);
      const isLoose =
        this.relevance.risky.has(fact) &&
        (this.temper === 'lenient' || (isDodging && name === 'carries'));
      return isLoose && course.get(fact) > 0 ? 'maybe' : test(course.get(fact));
    };
    const inner = (): Truth[] =>
      (of as PartUse[]).map((use) => this.holds(course, [use], at, isDodging));
    const id = String(parameters.name);
    switch (name) {
      case 'all':
        return all(inner());
      case 'any':
        return any(inner());
      case 'not':
        return not(any(inner()));
      case 'once':
        return course.get(doneFact(`${at.key} once`)) === 0;
      case 'difficulty':
        return this.game.difficulty === id;
      case 'flag':
        return compare(storyFact(id), (value) => value !== 0);
      case 'counter':
        return compare(storyFact(id), (value) => isWithin(value, bounds));
      case 'carries':
        return item !== undefined && isHero(who, at.parties) === true
          ? compare(itemFact(item), (value) => value >= count)
          : 'maybe';
      case 'stat':
        return isHero(of, at.parties) === true && !this.bent.has(id)
          ? compare(statFact(id), (value) => isWithin(value, bounds))
          : 'maybe';
      default:
        return 'maybe';
    }
  }
}
