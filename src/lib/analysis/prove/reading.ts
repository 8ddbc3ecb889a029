// Running rules on facts. Where the facts do not settle something, every way that it could go is returned.
import { parametersOf, partName } from '../../engine/rules/compile';
import type { PartUse } from '../../engine/rules/part';
import { own, type DataMap } from '../../model/data';
import { clamp } from '../../model/decimal';
import { statsIn } from '../../model/dice';
import { parseDice } from '../../model/dice-parser';
import { diceRange } from '../../model/dice-range';
import type { MapObject } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import type { Clause } from './clauses';
import { ConditionReader, isHero } from './conditions';
import { doneFact, doorFact, itemFact, statFact, storyFact, type Course } from './facts';
import { keyOfSpot, type Site } from './floors';
import { consequencesOf, isBeyond, MAKES_WAY } from './relevance';

/** That a character has vanished or stepped aside. */
export const goneFact = (site: Site, object: MapObject): string =>
  doneFact(`${keyOfSpot({ site, object })} gone`);

/** Rules that set one another off are followed this deep, and into this many outcomes. */
const [DEEPEST, MOST_COURSES] = [12, 64];

export class Reader extends ConditionReader {
  /** Every way that the clauses can turn out; none, if one that is required does not hold. */
  run(
    start: Course,
    clauses: readonly Clause[],
    site: Site,
    object?: MapObject,
    depth = 0,
  ): Course[] {
    let courses = [start];
    for (const one of clauses) {
      if (!one.isRequired && !this.relevance.matters([one], site)) continue;
      courses = courses.flatMap((course) => this.runClause(course, one, site, object, depth));
      if (courses.length > MOST_COURSES)
        return [giveUp(courses[0]!, 'too much there is left to chance', true)];
    }
    return courses;
  }

  set(course: Course, fact: string, value: number): void {
    if (this.relevance.has(fact))
      course.set(fact, this.temper === 'lenient' ? Math.max(value, course.get(fact)) : value);
  }

  private runClause(
    course: Course,
    one: Clause,
    site: Site,
    object: MapObject | undefined,
    depth: number,
  ): Course[] {
    if (course.isWon) return [course];
    const plain = one.gamble === undefined ? this.holds(course, one.if, one) : 'maybe';
    const isOpen =
      plain === 'maybe' ||
      (this.temper === 'hopeful' && this.holds(course, one.if, one, true) === 'maybe');
    const [fired, passed] = [true, false].map((way) =>
      plain === way ? course : isOpen ? course.doubtful() : undefined,
    );
    if (one.gamble !== undefined)
      for (const way of [fired!, passed!])
        if (way.gamble?.isLucky !== false)
          way.gamble = { item: one.gamble, isLucky: way === fired };
    if (passed && one.gamble === undefined) passed.isPartial = true;
    if (fired && one.if.some((use) => partName(use) === 'once'))
      fired.set(doneFact(`${one.key} once`), 1);
    const done = one.do.reduce(
      (courses, use) =>
        courses.flatMap((each) =>
          each.isWon ? [each] : this.apply(each, use, one, site, object, depth),
        ),
      fired ? [fired] : [],
    );
    return passed && !one.isRequired && !(fired && this.temper === 'lenient')
      ? [...done, passed]
      : done;
  }

  private apply(
    course: Course,
    use: PartUse,
    cause: Clause,
    site: Site,
    object: MapObject | undefined,
    depth: number,
  ): Course[] {
    const [name, parameters] = [partName(use), parametersOf('effect', use)];
    if (isBeyond(name))
      return [
        giveUp(
          course,
          `the effect "${name}" is beyond the prover`,
          name !== 'tiles' || parameters.into === 'wall' || parameters.terrain !== undefined,
        ),
      ];
    if (depth > DEEPEST) return [giveUp(course, 'rules set one another off too deeply', true)];
    const isOfHero = ['give', 'take', 'change', 'teleport'].includes(name)
      ? isHero(parameters.to, cause.parties)
      : true;
    // What another creature is given, it drops when it is beaten; and what is summoned need not be beaten.
    const isOptional =
      isOfHero === 'maybe' ||
      (isOfHero === false && name === 'give') ||
      name === 'summon' ||
      name === 'transform';
    if (isOfHero === false && !isOptional) return [course];
    const spared = isOptional
      ? name === 'summon' || name === 'transform'
        ? course
        : course.doubtful()
      : undefined;
    const following = consequencesOf(this.game.content, name, parameters, cause);
    const count = name === 'give' ? Number(parameters.count) : 1;
    let courses = this.change(
      spared ? course.doubtful() : course,
      name,
      parameters,
      cause,
      site,
      object,
    );
    if (this.relevance.matters(following, site))
      for (let each = 0; each < count; each++)
        courses = courses.flatMap((one) => this.run(one, following, site, object, depth + 1));
    if (spared && name === 'transform') this.change(spared, name, parameters, cause, site, object);
    return spared &&
      courses.some(({ facts, isWon, movedTo }) => facts !== spared.facts || isWon || movedTo)
      ? [...courses, spared]
      : spared
        ? [course]
        : courses;
  }

  private change(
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
    const isKept = (): boolean => Object.keys(this.game.content.items[item]!.worth).length === 0;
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

function giveUp(course: Course, reason: string, mayHarm: boolean): Course {
  course.beyond = { reason, mayHarm: mayHarm || (course.beyond?.mayHarm ?? false) };
  return course;
}
