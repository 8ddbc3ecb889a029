// What a designer has placed that no player can ever reach or obtain.
import { capitalize } from '../../text/phrasebook';
import type { Cause } from './cause';
import { itemFact, type Facts } from './facts';
import { whereaboutsOf, type Spot } from './floors';
import type { Standing } from './moves';
import type { Quest } from './quest';
import type { Search } from './search';
import { nameOfFact, nameOfSite, spotInWords } from './words';

const WORTH_REACHING: readonly string[] = [
  'item',
  'npc',
  'monster',
  'chest',
  'stash',
  'lever',
  'goal',
];

/** The items that a drop, a trade or a rule gives, though none ever can. Another seed's floors might hold any. */
function neverGiven({ game, sites, deeds, relevance }: Quest, most: Facts): Cause[] {
  if (sites.some(({ level }) => level.map === undefined)) return [];
  return Object.entries(game.content.items).flatMap(([id, { worth }]) => {
    const fact = itemFact(id);
    // What is worth something turns into that, and is never held.
    if (most.has(fact) || Object.keys(worth).length > 0) return [];
    const giver = deeds.find(
      ({ verb, clauses }) => verb !== 'take' && relevance.gives(clauses, fact),
    );
    if (!giver) return [];
    const text = capitalize(`${nameOfFact(game, fact)} can never be obtained.`);
    return { text, place: giver.site && whereaboutsOf(giver.site, giver.object) };
  });
}

/** `search` must be over a quest that tracks everything. Generated floors are left out: all of each can be reached. */
export function leftoversOf(search: Search, start: Standing): Cause[] {
  const { quest } = search;
  const { regions, moves, facts } = search.bound(start);
  if (moves.some(({ course }) => course.beyond)) return [];
  const [visited, done] = [
    new Set([...regions].map(({ site }) => site)),
    new Set(moves.map(({ deed }) => deed)),
  ];
  const placed = quest.sites.flatMap((site): Cause[] => {
    if (!visited.has(site))
      return site.number > 1
        ? []
        : [
            {
              text: `No way leads to ${nameOfSite(quest.game, site)}.`,
              place: whereaboutsOf(site),
            },
          ];
    if (site.level.map === undefined) return [];
    const about = (spot: Spot, text: string): Cause => ({
      text: capitalize(text),
      place: whereaboutsOf(site, spot.object),
    });
    return site.map.objects.flatMap((object) => {
      if (
        !WORTH_REACHING.includes(object.class) ||
        (object.class === 'goal' && object.needs.length === 0)
      )
        return [];
      const it = spotInWords(quest.game, { site, object });
      const isReached = quest
        .chartOf(site)
        .approachesTo(object, object.class === 'npc' ? 'trade' : 'other')
        .some(({ region }) => regions.has(region));
      if (!isReached) return about({ site, object }, `${it} can never be reached.`);
      return quest.deeds.flatMap((deed) => {
        if (deed.object !== object || done.has(deed)) return [];
        if (deed.verb === 'trade')
          return about({ site, object }, `trade ${deed.index + 1} of ${it} can never be made.`);
        return deed.verb === 'take' || object.class === 'chest'
          ? about(
              { site, object },
              `${it} can never be ${object.class === 'chest' ? 'opened' : 'taken'}.`,
            )
          : [];
      });
    });
  });
  return [...placed, ...neverGiven(quest, facts)];
}
