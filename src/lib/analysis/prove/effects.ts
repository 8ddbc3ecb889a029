// What one effect does to facts.
import { own, type DataMap } from '../../model/data';
import { clamp } from '../../model/decimal';
import { statsIn } from '../../model/dice';
import { parseDice } from '../../model/dice-parser';
import { diceRange } from '../../model/dice-range';
import type { MapObject } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import type { Clause } from './clauses';
import { ConditionReader } from './conditions';
import { doneFact, doorFact, itemFact, statFact, storyFact, type Course } from './facts';
import { keyOfSpot, type Site } from './floors';
import { MAKES_WAY } from './relevance';

/** That a character has vanished or stepped aside. */
export const goneFact = (site: Site, object: MapObject): string =>
  doneFact(`${keyOfSpot({ site, object })} gone`);

export class EffectReader extends ConditionReader {
  set(course: Course, fact: string, value: number): void {
    if (this.relevance.has(fact))
      course.set(fact, this.temper === 'lenient' ? Math.max(value, course.get(fact)) : value);
  }

  protected change(
    course: Course,
    name: string,
    parameters: DataMap,
    cause: Clause,
    site: Site,
    object: MapObject | undefined,
  ): Course[] {
    const {
      item,
      count = 1,
      stat,
      door,
      how,
      value = true,
      at,
      who,
    } = parameters as Record<'item' | 'stat' | 'door' | 'how' | 'at' | 'who', string> & {
      count?: number;
      value?: boolean;
    };
    const isKept = (): boolean => Object.keys(this.game.item(item).worth).length === 0;
    if (name === 'win') course.isWon = true;
    if ((name === 'give' || name === 'drop') && isKept())
      this.set(course, itemFact(item), course.get(itemFact(item)) + count);
    if (name === 'flag') this.set(course, storyFact(String(parameters.name)), Number(value));
    if (name === 'teleport')
      course.movedTo =
        site.map.objects.find((one) => at !== undefined && one.name === at) ?? course.movedTo;
    if (name === 'open') {
      const fact = doorFact(site.key, door);
      this.set(course, fact, how === 'toggle' ? 1 - course.get(fact) : Number(how === 'open'));
    }
    if (['vanish', 'transform', 'walk'].includes(name) && this.relevance.has(MAKES_WAY)) {
      const leaver =
        name === 'walk'
          ? site.map.objects.find((one) => one.class === 'npc' && one.ref === who)
          : cause.parties.self !== 'hero' && object;
      if (leaver && leaver.class === 'npc')
        course.set(name === 'walk' ? `${goneFact(site, leaver)} aside` : goneFact(site, leaver), 1);
    }
    if (name === 'take') {
      const fact = itemFact(item);
      const hidden =
        this.temper === 'hopeful' &&
        course.get(fact) > 0 &&
        !course.needs.includes(fact) &&
        course.doubtful();
      this.set(course, fact, Math.max(0, course.get(fact) - count));
      if (hidden) return [course, hidden];
    }
    if (name === 'count')
      return this.add(
        course,
        storyFact(String(parameters.name)),
        parameters.by,
        -LIMITS.amount,
        LIMITS.amount,
      );
    if (name !== 'change') return [course];
    const { min = 0, max = LIMITS.amount } = own(this.game.content.stats, stat) ?? {};
    return this.add(
      course,
      statFact(stat),
      parameters.by,
      min,
      this.bent.has(stat) ? LIMITS.amount : max,
    );
  }

  /** Of a roll, the least can be counted on and the most hoped for, as long as more is never worse. */
  private add(course: Course, fact: string, by: unknown, min: number, max: number): Course[] {
    if (!this.relevance.has(fact)) return [course];
    const dice = parseDice(by as number | string);
    const range = diceRange(dice);
    if (statsIn(dice).length > 0 || (range.min !== range.max && this.relevance.risky.has(fact)))
      return [giveUp(course, `"${String(by)}" is a roll that the prover cannot follow`, true)];
    const courses = range.min === range.max ? [course] : [course, course.doubtful()];
    courses.forEach((one, index) =>
      this.set(
        one,
        fact,
        clamp(
          one.get(fact) + (index === 0 ? range.min : range.max),
          Math.min(min, one.get(fact)),
          max,
        ),
      ),
    );
    return courses;
  }
}

export function giveUp(course: Course, reason: string, mayHarm: boolean): Course {
  course.beyond = { reason, mayHarm: mayHarm || (course.beyond?.mayHarm ?? false) };
  return course;
}
