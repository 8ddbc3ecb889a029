// Where the hero can walk from a standing with nothing changed, and the moves that are open from there.
import type { Region } from './chart';
import type { Deed } from './deeds';
import type { Facts } from './facts';
import type { Spot } from './floors';
import { movesOfDeed, outcomesOfWay, type Move, type Standing } from './moves';
import type { Quest } from './quest';
import type { Reader } from './reading';

export interface Survey {
  /** Where the hero can walk and come back from, with nothing changed. */
  home: Set<Region>;
  /** For each region that it can walk to, the last step of a shortest walk there. */
  cameBy: Map<Region, Move | undefined>;
  moves: Move[];
}

/** Each reader's steps under the facts it was last asked about: surveys come in runs that share them. */
const lastSteps = new WeakMap<Reader, { facts: Facts; byRegion: Map<Region, Move[]> }>();

function stepsFrom(quest: Quest, reader: Reader, from: Region, facts: Facts): Move[] {
  if (lastSteps.get(reader)?.facts !== facts) lastSteps.set(reader, { facts, byRegion: new Map() });
  const { byRegion } = lastSteps.get(reader)!;
  const known = byRegion.get(from);
  if (known) return known;
  const steps: Move[] = [];
  from.ways.forEach((way, index) => {
    const outcomes = outcomesOfWay(quest, reader, facts, way);
    const [id, isOnlyCourse] = [`${from.id} ${index}`, outcomes.length === 1];
    for (const { course, to } of outcomes) steps.push({ id, way, from, to, course, isOnlyCourse });
  });
  byRegion.set(from, steps);
  return steps;
}

/** A walk that can be counted on is `plain`. In the other tempers, any that may be there will do. */
export function survey(quest: Quest, reader: Reader, { region: start, facts }: Standing): Survey {
  const cameBy: Survey['cameBy'] = new Map([[start, undefined]]);
  const [steps, comers] = [[] as Move[], new Map<Region, Region[]>()];
  for (const from of cameBy.keys()) {
    for (const move of stepsFrom(quest, reader, from, facts)) {
      const { course, to } = move;
      const isFree =
        course.facts === facts &&
        !course.isWon &&
        !course.beyond &&
        (course.isSure || reader.temper !== 'plain');
      steps.push(move);
      if (!isFree || !to) continue;
      if (!cameBy.has(to)) cameBy.set(to, move);
      (comers.get(to) ?? comers.set(to, []).get(to)!).push(from);
    }
  }
  const home = new Set(reader.temper === 'lenient' ? cameBy.keys() : [start]);
  for (const region of home) for (const comer of comers.get(region) ?? []) home.add(comer);
  const leadsOut = ({ course, to }: Move): boolean =>
    course.facts !== facts || course.isWon || !!course.beyond || !to || !home.has(to);
  const moves = steps.filter((move) => home.has(move.from) && leadsOut(move));

  const anyOn = new Map([...home].reverse().map((region) => [region.site, region]));
  for (const deed of quest.deeds) {
    const { site = start.site, object } = deed;
    if (!anyOn.has(site) || (deed.done !== undefined && facts.has(deed.done))) continue;
    const approaches = object
      ? quest.approachesTo(deed as Deed & Spot)
      : [{ region: site === start.site ? start : anyOn.get(site)!, isSure: true, also: undefined }];
    const near = approaches.filter(
      ({ region, also = region }) => home.has(region) && home.has(also),
    );
    const best = near.some(({ isSure }) => isSure) ? near.filter(({ isSure }) => isSure) : near;
    // Where it is done from matters only if it can shut the hero in, and then only across a gate.
    const sides =
      quest.game.content.movement === 'side' || deed.verb === 'take' ? best.slice(0, 1) : best;
    for (const { region, isSure } of sides)
      moves.push(...movesOfDeed(quest, reader, { region, facts }, deed, isSure));
  }
  return { home, cameBy, moves };
}
