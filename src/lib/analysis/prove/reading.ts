// Running rules on facts. Where the facts do not settle something, every way that it could go is returned.
import { partName } from '../../engine/core/compile';
import type { PartUse } from '../../engine/core/part';
import type { MapObject } from '../../model/level-map';
import { parametersOf } from '../library';
import type { Clause } from './clauses';
import { isHero } from './conditions';
import { EffectReader, giveUp } from './effects';
import { doneFact, type Course } from './facts';
import type { Site } from './floors';
import { isBeyond } from './relevance';

/** Rules that set one another off are followed this deep, and into this many outcomes. */
const [DEEPEST, MOST_COURSES] = [12, 64];

export class Reader extends EffectReader {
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
    if (isBeyond(use))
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
    const following = this.relevance.following(use, cause, site);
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
}
