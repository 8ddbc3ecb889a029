// Why a game cannot be won from some standing: the root of it, and not what follows from that.
import type { Point } from '../../grid/directions';
import { capitalize } from '../../text/phrasebook';
import { isWayOut, type Region } from './chart';
import { HERO_ALONE, type Clause } from './clauses';
import type { Deed } from './deeds';
import type { Errand } from './errands';
import { Course, doorFact, isItemFact, itemFact, partsOfFact } from './facts';
import { whereaboutsOf, type Spot, type Whereabouts } from './floors';
import { outcomesOfWay, spotOfWay, type Standing } from './moves';
import { whenOf } from './quest';
import { readingsOf } from './relevance';
import type { Search } from './search';
import { nameOfFact, nameOfSite, nameOfSpot, placeOfSpot, spotInWords } from './words';
import type { PartUse } from '../../engine/core/part';

export interface Cause {
  text: string;
  place?: Whereabouts;
}

/** Something that gives a fact or a win: a deed, or the rules of a place. */
interface Source {
  spot: Spot | undefined;
  clauses: readonly Clause[];
  deed?: Deed;
}

/** `fatal` is the errand that led to `start`, unless the game begins there. */
export function causeOf(search: Search, start: Standing, fatal?: Errand): Cause {
  const { quest } = search;
  const { game, relevance } = quest;
  const bound = search.bound(start);
  const most = new Course(bound.facts);
  const { lenient } = quest.readers;
  const at = (spot: Spot | undefined, text: string): Cause => ({
    text: capitalize(text),
    place: spot && whereaboutsOf(spot.site, spot.object),
  });
  const spots = quest.sites.flatMap((site) => site.map.objects.map((object) => ({ site, object })));
  const sources: Source[] = [
    ...quest.deeds.map((deed) => ({
      deed,
      clauses: deed.clauses,
      spot: deed.site && deed.object && { site: deed.site, object: deed.object },
    })),
    ...spots.map((spot) => ({ spot, clauses: quest.triggersOf(spot).enter })),
  ];

  const regionsOf = ({ spot, deed }: Source): Region[] => {
    if (!spot) return [start.region];
    if (deed) return quest.approachesTo(deed as Deed & Spot).map(({ region }) => region);
    return quest
      .chartOf(spot.site)
      .regions.filter(({ ways }) =>
        ways.some(({ through }) =>
          through.some(({ object, trigger }) => object === spot.object && trigger === 'enter'),
        ),
      );
  };

  const unhindered = (): Map<Region, Spot | undefined> =>
    new Map([...bound.regions].map((region) => [region, undefined]));

  /**
   * The first thing that stops the hero, on the way there that has the fewest such. `null` if there
   * is no way at all, and `first` then holds every region that there is a way to.
   */
  function obstacleTo(goals: readonly Region[], first = unhindered()): Spot | undefined | null {
    for (let wave = [...first.keys()]; wave.length > 0;) {
      const later: [Region, Spot | undefined][] = [];
      for (const region of wave) {
        if (goals.includes(region)) return first.get(region);
        for (const way of region.ways) {
          const outcomes = outcomesOfWay(quest, lenient, bound.facts, way);
          const spot = spotOfWay(way);
          const site = spot && isWayOut(spot.object) && quest.siteBeyond(spot);
          const beyond = site
            ? quest.arrivalOn(site, spot.object.class === 'exit' ? spot.object.at : undefined)
            : undefined;
          for (const { to } of outcomes)
            if (to && !first.has(to)) first.set(wave[wave.push(to) - 1]!, first.get(region));
          for (const to of [way.to, beyond]) if (to) later.push([to, first.get(region) ?? spot]);
        }
      }
      wave = [];
      for (const [region, spot] of later)
        if (!first.has(region)) first.set(wave[wave.push(region) - 1]!, spot);
    }
    return null;
  }

  /** `within` is all that there is a way to. A floor outside it is put down to the first way toward it that cannot be reached. */
  function whyNoWay(spot: Spot, what: string, within: readonly Region[]): Cause {
    const [it, here] = [`${what} ${placeOfSpot(game, spot)}`, start.region.site];
    const entered = new Set(within.map(({ site }) => site));
    if (entered.has(spot.site) && game.content.movement === 'side') {
      const gapTo = ({ x, y }: Point): number =>
        Math.abs(x - spot.object.x) + Math.abs(y - spot.object.y);
      const nearest = within
        .flatMap(({ site, at: cell }) => (site === spot.site ? cell : []))
        .reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a));
      return {
        text: capitalize(
          `${it} cannot be reached: no jump gets there, and the hero comes no nearer than ${nearest.x}, ${nearest.y}.`,
        ),
        place: whereaboutsOf(spot.site, nearest),
      };
    }
    if (entered.has(spot.site))
      return at(
        spot,
        `${it} cannot be reached: ${spot.object.class === 'stairs' ? 'they are' : 'it is'} walled off.`,
      );
    if (fatal && quest.sites.indexOf(spot.site) < quest.sites.indexOf(here))
      return at(
        spot,
        `${it} is left behind, and no way leads back from ${nameOfSite(game, here)}.`,
      );
    const cutOff = new Set([spot.site]);
    for (const site of cutOff)
      for (const way of spots) {
        if (!isWayOut(way.object) || quest.siteBeyond(way) !== site) continue;
        if (entered.has(way.site))
          return whyNoWay(way, `${nameOfSpot(game, way)} to ${nameOfSite(game, site)}`, within);
        cutOff.add(way.site);
      }
    const next = quest.sites.find((site) => cutOff.has(site))!;
    const last = quest.sites[quest.sites.indexOf(next) - 1];
    if (!last || !entered.has(last))
      return at(
        spot,
        `${it} cannot be reached: nothing leads to ${nameOfSite(game, next)} from ${nameOfSite(game, here)}.`,
      );
    return {
      text: `Nothing leads to ${nameOfSite(game, next)}: ${nameOfSite(game, last)} has no stairs, and no exit goes there.`,
      place: whereaboutsOf(last),
    };
  }

  /** `trail` holds the facts that are being asked after already, each with the obstacle that wants it. */
  function whyNot(
    source: Source,
    what: string,
    trail: ReadonlyMap<string, Spot | undefined>,
  ): Cause | undefined {
    const { spot, deed } = source;
    if (deed?.done !== undefined && start.facts.has(deed.done)) return undefined;
    const within = unhindered();
    const obstacle = obstacleTo(regionsOf(source), within);
    if (obstacle === null) return whyNoWay(spot!, what, [...within.keys()]);
    if (obstacle) return whyShut(obstacle, what, trail);
    if (deed?.verb === 'beat' && !quest.abilities.canHarm)
      return at(spot, `the hero cannot hurt ${spotInWords(game, spot!)}.`);
    if (deed && quest.unlucky.has(deed.id))
      return at(
        spot,
        `${spotInWords(game, spot!)} drops what is needed only by chance, and on this seed it does not.`,
      );
    return whyUnmet(
      [...whenOf(spot?.object), ...source.clauses.flatMap((one) => one.if)],
      spot,
      trail,
    );
  }

  function whyUnmet(
    conditions: readonly PartUse[],
    spot: Spot | undefined,
    trail: ReadonlyMap<string, Spot | undefined>,
  ): Cause | undefined {
    const unmet = conditions.filter(
      (use) => lenient.holds(most, [use], { parties: HERO_ALONE, key: '' }) === false,
    );
    const reading = readingsOf(unmet).find(({ fact, amount }) => most.get(fact) < amount);
    return reading && whyLacking(reading.fact, reading.amount, spot, trail);
  }

  function whyShut(
    obstacle: Spot,
    what: string,
    trail: ReadonlyMap<string, Spot | undefined>,
  ): Cause {
    const { site, object } = obstacle;
    const behind = at(obstacle, `${what} is behind ${spotInWords(game, obstacle)}.`);
    if (isWayOut(object))
      return (
        whyUnmet(whenOf(object), obstacle, trail) ??
        at(
          obstacle,
          `${what} lies past ${spotInWords(game, obstacle)}, which cannot be walked over.`,
        )
      );
    if (object.class !== 'door')
      return at(obstacle, `${spotInWords(game, obstacle)} blocks the only way to ${what}.`);
    const fact =
      object.sealed || object.key === undefined
        ? doorFact(site.key, object.name ?? '')
        : itemFact(object.key);
    if (trail.has(fact)) return behind;
    if (object.sealed && !sources.some(({ clauses }) => relevance.gives(clauses, fact)))
      return at(obstacle, `nothing opens ${spotInWords(game, obstacle)}, which is sealed.`);
    return whyLacking(fact, 1, obstacle, trail);
  }

  function whyLacking(
    fact: string,
    amount: number,
    wanter: Spot | undefined,
    trail: ReadonlyMap<string, Spot | undefined>,
  ): Cause {
    const [name, needer] = [
      nameOfFact(game, fact, amount),
      wanter ? spotInWords(game, wanter) : 'a rule',
    ];
    if (trail.has(fact))
      return at(
        wanter,
        `${name} can only be had from ${needer}, in return for what takes ${name} first.`,
      );
    const deeper = new Map(trail).set(fact, wanter);
    for (const source of sources.filter(({ clauses }) => relevance.gives(clauses, fact))) {
      const isItself = source.spot?.object.class === 'item' || !source.spot;
      const cause = whyNot(
        source,
        isItself
          ? nameOfFact(game, fact)
          : isItemFact(fact)
            ? `${nameOfSpot(game, source.spot!)} with ${nameOfFact(game, fact)}`
            : `${nameOfSpot(game, source.spot!)}, for ${nameOfFact(game, fact)},`,
        deeper,
      );
      if (cause) return cause;
    }
    if (most.get(fact) > 0)
      return at(wanter, `${needer} needs ${name}, and only ${most.get(fact)} can be had.`);
    return at(
      wanter,
      `${needer} needs ${name}, and ${fatal ? 'there is none left to get' : `nothing ${partsOfFact(fact).kind === 'story' ? 'sets' : 'gives'} that`}.`,
    );
  }

  const exits = spots
    .filter((spot) => isWayOut(spot.object) && quest.siteBeyond(spot) === null)
    .map((spot): Source => ({ spot, clauses: [] }));
  const wins = [...sources.filter(({ clauses }) => relevance.wins(clauses)), ...exits];
  for (const source of bound.mayWin ? [] : wins) {
    const cause = whyNot(
      source,
      source.spot ? nameOfSpot(game, source.spot) : 'the win',
      new Map(),
    );
    if (cause) return { ...cause, text: cause.text.replace(/^The stairs is/, 'The stairs are') };
  }
  if (wins.length === 0)
    return {
      text: 'Nothing wins the game: the last level has no stairs, and there is no goal.',
      place: whereaboutsOf(quest.sites.at(-1)!),
    };

  // Everything can be had, but not all of it in one game.
  const spendings = bound.moves
    .flatMap(({ deed, course }) =>
      deed?.object
        ? relevance.spends(deed.clauses).map((fact) => ({
            spot: deed as Deed & Spot,
            fact,
            name: nameOfFact(game, fact).replace(/^1 /, ''),
            isOfUse:
              course.isWon ||
              [...relevance.wanted.keys()].some((one) => relevance.gives(deed.clauses, one)),
          }))
        : [],
    )
    .sort((a, b) => Number(b.isOfUse) - Number(a.isOfUse));
  const starved = spendings.find(
    ({ spot, fact, isOfUse }) =>
      isOfUse &&
      spot !== fatal?.move.deed &&
      (start.facts.get(fact) ?? 0) < (fatal?.before.get(fact) ?? 0),
  );
  if (starved)
    return at(starved.spot, `${spotInWords(game, starved.spot)} still needs ${starved.name}.`);
  for (const fact of fatal?.move.course.changed ?? []) {
    const asker = [...sources, ...exits].find(
      ({ spot, clauses }) =>
        spot &&
        partsOfFact(fact).kind === 'story' &&
        readingsOf([...whenOf(spot.object), ...clauses.flatMap((one) => one.if)]).some(
          (reading) => reading.fact === fact && reading.isAgainst,
        ),
    )?.spot;
    if (asker && !partsOfFact(fact).id.includes(' '))
      return at(
        asker,
        `${spotInWords(game, asker)} goes by ${nameOfFact(game, fact)}, which has changed.`,
      );
  }
  const lock = spots.find(
    ({ object }) => object.class === 'door' && object.consumes && object.key !== undefined,
  );
  if (spendings[0]) {
    const { spot, name } = spendings[0];
    return at(spot, `${name} must go to ${spotInWords(game, spot)}, and elsewhere too.`);
  }
  if (lock)
    return at(
      lock,
      `there are too few keys for the doors that use them up, such as ${spotInWords(game, lock)}.`,
    );
  return at(
    wins[0]!.spot,
    `All that is needed can be had, but no one way through the game gets all of it${wins[0]!.spot ? ` to ${spotInWords(game, wins[0]!.spot)}` : ''}.`,
  );
}
