// What comes of one step: a way taken, or a deed done.
import type { MapObject } from '../../model/level-map';
import { isWayOut, type Region, type Way } from './chart';
import { HERO_ALONE } from './clauses';
import type { Truth } from './conditions';
import type { Deed } from './deeds';
import { goneFact } from './effects';
import { Course, doneFact, doorFact, itemFact, type Facts } from './facts';
import { keyOfSpot, type Spot } from './floors';
import { whenOf, type Quest } from './quest';
import type { Reader } from './reading';

export interface Standing {
  region: Region;
  facts: Facts;
}

/** A deed done, or a way taken that changes something or cannot be walked back. */
export interface Move {
  id: string;
  deed?: Deed;
  way?: Way;
  from: Region;
  /** Missing if it leads to a floor that was not made, or to nowhere. */
  to: Region | undefined;
  course: Course;
  /** Whether it can turn out in no other way. */
  isOnlyCourse: boolean;
}

type Outcome = Pick<Move, 'course' | 'to'>;

/** The way out that a way leads to, or else what it passes last. */
export function spotOfWay({ through, from }: Way): Spot | undefined {
  const passed = through
    .filter(({ trigger, object }) => trigger === 'enter' || object.class === 'area')
    .map(({ object }) => object);
  const object = passed.find(isWayOut) ?? passed.at(-1);
  return object && { site: from.site, object };
}

/** Whether an object is there. */
function isPresent(reader: Reader, course: Course, { site, object }: Spot): Truth {
  if (object.class === 'npc' && course.get(goneFact(site, object)))
    return reader.temper === 'lenient' ? 'maybe' : (course.rely(goneFact(site, object)), false);
  return reader.holds(
    course,
    whenOf(object),
    { parties: HERO_ALONE, key: keyOfSpot({ site, object }) },
    reader.temper === 'hopeful',
  );
}

function passDoor(reader: Reader, course: Course, spot: Spot<MapObject<'door'>>): boolean {
  const { key, name, sealed, consumes } = spot.object;
  const [unlocked, opened, held] = [
    doneFact(keyOfSpot(spot)),
    doorFact(spot.site.key, name ?? ''),
    itemFact(key ?? ''),
  ];
  const by = [unlocked, opened, ...(sealed ? [] : [held])].find((fact) => course.get(fact) > 0);
  if (by === undefined) return false;
  course.rely(by);
  if (by !== held || !consumes || reader.temper === 'lenient') return true;
  reader.set(course, held, course.get(held) - 1);
  course.set(unlocked, 1);
  return true;
}

function leaveBy(quest: Quest, reader: Reader, start: Course, spot: Spot): Outcome[] {
  const { site, object } = spot;
  const next = quest.siteBeyond(spot);
  return reader
    .run(start, object.class === 'goal' ? [] : quest.triggersOf(site).leave, site)
    .flatMap((left) => {
      if (next === null) left.isWon = true;
      const to = next
        ? quest.arrivalOn(next, object.class === 'exit' ? object.at : undefined)
        : undefined;
      return (next ? reader.run(left, quest.triggersOf(next).enter, next) : [left]).map(
        (course) => ({ course, to }),
      );
    });
}

/** The courses in which the hero gets past an object that is there. */
function pass(
  quest: Quest,
  reader: Reader,
  course: Course,
  spot: Spot,
  trigger: 'enter' | 'leave',
): Course[] {
  const { site, object } = spot;
  if (object.class === 'area' || object.class === 'trap')
    return reader.run(course, quest.triggersOf(spot)[trigger], site, object);
  if (trigger === 'leave' || (object.class === 'stash' && object.breaks)) return [course];
  if (object.class === 'door') return passDoor(reader, course, { site, object }) ? [course] : [];
  const mayYield =
    object.class === 'block' ||
    (object.class === 'monster' && quest.abilities.canHarm !== false) ||
    (object.class === 'npc' &&
      (quest.abilities.mayPassCharacters || course.get(`${goneFact(site, object)} aside`) > 0));
  return mayYield ? [course.doubtful()] : [];
}

const placed = (quest: Quest, { course, to }: Outcome): Outcome => ({
  course,
  to: course.movedTo && to ? quest.chartOf(to.site).regionAt(course.movedTo) : to,
});

/** How what lies on a way is passed, wherever the way goes on to. */
export interface Passing {
  /** Those that leave the floor on the way. */
  left: Outcome[];
  courses: Course[];
}

export function passing(quest: Quest, reader: Reader, facts: Facts, way: Way): Passing {
  const { site } = way.from;
  const first = new Course(facts);
  first.isSure = way.isSure;
  const left: Outcome[] = [];
  let courses = [first];
  for (const { object, trigger } of way.through) {
    const spot = { site, object };
    courses = courses.flatMap((course) => {
      const truth = isPresent(reader, course, spot);
      const [there, absent] = [true, false].map((is) =>
        truth === is ? course : truth === 'maybe' ? course.doubtful() : undefined,
      );
      const isExit = there && isWayOut(object) && trigger === 'enter';
      const slid =
        isExit && quest.abilities.maySlide && reader.temper !== 'plain' ? [there.doubtful()] : [];
      if (isExit) left.push(...leaveBy(quest, reader, there, spot));
      return [
        ...(there && !isExit ? pass(quest, reader, there, spot, trigger) : []),
        ...(absent ? [absent] : []),
        ...slid,
      ];
    });
  }
  return { left, courses };
}

export const outcomesAlong = (quest: Quest, { to }: Way, { left, courses }: Passing): Outcome[] =>
  [...left, ...courses.map((course) => ({ course, to }))].map((outcome) => placed(quest, outcome));

export const outcomesOfWay = (quest: Quest, reader: Reader, facts: Facts, way: Way): Outcome[] =>
  outcomesAlong(quest, way, passing(quest, reader, facts, way));

export function movesOfDeed(
  quest: Quest,
  reader: Reader,
  { region, facts }: Standing,
  deed: Deed,
  isSure = true,
): Move[] {
  const { done, object, clauses, verb, beyond } = deed;
  const course = new Course(facts);
  const { canHarm } = quest.abilities;
  if ((done !== undefined && course.get(done) > 0) || (verb === 'beat' && !canHarm)) return [];
  const truth = object ? isPresent(reader, course, { site: region.site, object }) : true;
  if (truth === false) return [];
  course.isSure =
    isSure && truth === true && verb !== 'happen' && (verb !== 'beat' || canHarm === true);
  if (beyond !== undefined) course.beyond = { reason: beyond, mayHarm: true };
  const courses = reader
    .run(course, clauses, region.site, object)
    .filter(({ gamble }) => !gamble?.isLucky || !quest.unlucky.has(deed.id));
  return courses.flatMap((one) => {
    if (
      one.facts === facts &&
      !one.isWon &&
      !one.beyond &&
      !one.movedTo &&
      (done === undefined ||
        (reader.temper === 'lenient' && one.isPartial) ||
        !(one.gamble || one.isPartial))
    )
      return [];
    if (done !== undefined && !(reader.temper === 'lenient' && one.isPartial)) one.set(done, 1);
    return {
      id: deed.id,
      deed,
      from: region,
      ...placed(quest, { course: one, to: region }),
      isOnlyCourse: courses.length === 1,
    };
  });
}
