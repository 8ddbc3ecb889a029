// A game on one seed, made ready to reason about.
import type { Game } from '../../engine';
import type { PartUse } from '../../engine/core/part';
import { objectsOfClass, type MapObject } from '../../model/level-map';
import { isSolidFixture } from '../library';
import { abilitiesIn, type Abilities } from './abilities';
import { isWayOut, type Approach, type Chart, type Region } from './chart';
import { rulesOn, type Clause } from './clauses';
import type { Temper } from './conditions';
import { deedsOf, type Deed } from './deeds';
import { doorFact, isDoneFact, itemFact, statFact } from './facts';
import { sitesOf, statsAt, type Site, type Spot } from './floors';
import { gridChart } from './grid-chart';
import { triggersOf } from './object-deeds';
import { Reader } from './reading';
import { MAKES_WAY, readingsOf, Relevance, type Group, type Reading } from './relevance';
import { sideChart } from './side-chart';

export const whenOf = (object: MapObject | undefined): readonly PartUse[] =>
  object && 'when' in object ? object.when : [];

const asking = (fact: string): Reading => ({ fact, isAgainst: false, amount: 1 });

export class Quest {
  readonly sites: Site[];
  readonly relevance: Relevance;
  /** Those that bear on winning. */
  readonly deeds: Deed[];
  readonly readers: Record<Temper, Reader>;
  readonly abilities: Abilities;
  /** The facts that doors and other things in the way ask about. */
  readonly gateFacts: ReadonlySet<string>;
  /** The deeds whose luck is known to be bad on this seed. */
  readonly unlucky = new Set<string>();

  private readonly charts = new Map<Site, Chart>();
  private readonly approaches = new Map<Deed, Approach[]>();
  private readonly clauses = new Map<object, Record<'enter' | 'leave', Clause[]>>();
  private readonly futures = new Map<Site, Set<Site | undefined>>();
  private readonly owners: Map<string, Site>;
  private regions = 0;

  /** Given the `narrow` quest of the same game, it follows every item and stat, and not only those that bear on winning. */
  constructor(
    readonly game: Game,
    readonly seed: number,
    private readonly narrow?: Quest,
  ) {
    const sites = (this.sites = narrow?.sites ?? sitesOf(game, seed));
    this.owners = new Map(sites.map((site) => [site.key, site]));
    this.abilities = abilitiesIn(game);
    const deeds = deedsOf(game, sites);
    const spots = sites.flatMap((site) => site.map.objects.map((object) => ({ site, object })));
    const triggers = [...spots, ...sites].map((source): Group => {
      const { enter, leave } = this.triggersOf(source);
      return 'object' in source
        ? { clauses: [...enter, ...leave], when: whenOf(source.object), site: source.site }
        : { clauses: [...enter, ...leave], site: source };
    });
    const opening = [game.content, game.heroOf(game.options.hero ?? '')].map(
      ({ rules }): Group => ({ clauses: rulesOn(rules, ['start'], '') }),
    );
    const asked = spots.flatMap((spot) =>
      this.askedBy(spot).map((reading) => ({ ...reading, site: spot.site })),
    );
    this.gateFacts = new Set(
      [
        ...asked,
        ...triggers.flatMap(({ clauses }) => clauses.flatMap((one) => readingsOf(one.if))),
      ].map(({ fact }) => fact),
    );
    const groups = deeds.map(({ clauses, object, site }): Group => ({
      clauses,
      when: whenOf(object),
      site,
    }));
    const { items, stats } = game.content;
    const everything = narrow
      ? [...Object.keys(items).map(itemFact), ...Object.keys(stats).map(statFact)].map(asking)
      : [];
    this.relevance = new Relevance(
      game.content,
      sites,
      [...groups, ...triggers, ...opening],
      [...asked, ...everything],
    );
    this.deeds = deeds.filter(
      ({ clauses, site, beyond }) => beyond !== undefined || this.relevance.matters(clauses, site),
    );
    const readerFor = (temper: Temper): Reader => new Reader(game, this.relevance, temper);
    this.readers = {
      plain: readerFor('plain'),
      hopeful: readerFor('hopeful'),
      lenient: readerFor('lenient'),
    };
  }

  /** The rules that run as the hero comes onto a floor or an object, and goes off it. */
  triggersOf(source: Site | Spot): Record<'enter' | 'leave', Clause[]> {
    const key = 'object' in source ? source.object : source;
    if (!this.clauses.has(key)) {
      const on = (trigger: 'enter' | 'leave'): Clause[] =>
        'object' in source
          ? triggersOf(source, trigger)
          : rulesOn(source.level.rules, [trigger], `level ${source.level.id}`);
      this.clauses.set(key, { enter: on('enter'), leave: on('leave') });
    }
    return this.clauses.get(key)!;
  }

  /** Floors are charted as the search comes to them. */
  chartOf(site: Site): Chart {
    if (!this.charts.has(site)) {
      const gates = site.map.objects.filter((object) => this.isGate({ site, object }));
      const isAlike = this.narrow && gates.every((object) => this.narrow!.isGate({ site, object }));
      if (isAlike) return this.charts.set(site, this.narrow!.chartOf(site)).get(site)!;
      const make = (at: Region['at']): Region => ({
        id: (this.narrow ?? this).regions++,
        site,
        at,
        ways: [],
      });
      const isSideView = this.game.content.movement === 'side';
      this.charts.set(
        site,
        isSideView
          ? sideChart(this.game, site, gates, make)
          : gridChart(this.game, site, gates, make, this.abilities),
      );
    }
    return this.charts.get(site)!;
  }

  approachesTo(deed: Deed & Spot): Approach[] {
    if (!this.approaches.has(deed))
      this.approaches.set(
        deed,
        this.chartOf(deed.site).approachesTo(
          deed.object,
          deed.verb === 'trade' ? 'trade' : 'other',
        ),
      );
    return this.approaches.get(deed)!;
  }

  /** Where the hero is on coming to a floor: at the object with that name, or else at its start. */
  arrivalOn(site: Site, at?: string): Region | undefined {
    const place =
      site.map.objects.find(({ name }) => at !== undefined && name === at) ??
      objectsOfClass(site.map, 'start')[0];
    return place && this.chartOf(site).regionAt(place);
  }

  /** The floor that a way out leads to; `null` if it wins the game. */
  siteBeyond({ site, object }: Spot): Site | undefined | null {
    if (object.class === 'exit') return this.owners.get(`${object.to}:1`);
    if (object.class === 'goal') return null;
    return site.isCutOff ? undefined : (this.sites[this.sites.indexOf(site) + 1] ?? null);
  }

  /** Whether a fact can still make a difference to a hero on that floor. */
  isLive(fact: string, from: Site): boolean {
    if (!this.futures.has(from)) {
      const future = new Set([from]);
      for (const site of future)
        for (const object of site.map.objects.filter(isWayOut))
          future.add(this.siteBeyond({ site, object }) ?? from);
      this.futures.set(from, new Set([...future, undefined]));
    }
    const future = this.futures.get(from)!;
    if (isDoneFact(fact)) return future.has(this.owners.get(fact.split(' ')[1]!));
    for (const site of this.relevance.askers.get(fact) ?? []) if (future.has(site)) return true;
    return false;
  }

  /** Whether it stands in the way, or sets off something that matters. */
  isGate(spot: Spot): boolean {
    const { enter, leave } = this.triggersOf(spot);
    return this.isObstacle(spot) || this.relevance.matters([...enter, ...leave], spot.site);
  }

  private isObstacle({ site, object }: Spot): boolean {
    if (isWayOut(object)) return true;
    if (object.class === 'door') return object.sealed || object.key !== undefined;
    if (this.game.content.movement === 'side') return false;
    if (object.class !== 'npc' && object.class !== 'monster') return isSolidFixture(object);
    return (
      (object.class === 'npc' || this.abilities.canHarm !== true) &&
      !statsAt(this.game, { site, object }).moves
    );
  }

  private askedBy(spot: Spot): Reading[] {
    const { site, object } = spot;
    if (!this.isObstacle(spot)) return [];
    // Whatever is in the way is better gone. A way out may be either.
    const when = [
      ...readingsOf(whenOf(object), true),
      ...(isWayOut(object) ? readingsOf(whenOf(object)) : []),
    ];
    if (object.class === 'npc') return [...when, asking(MAKES_WAY)];
    if (object.class !== 'door') return when;
    return [
      ...when,
      ...(object.key === undefined ? [] : [itemFact(object.key)]).map(asking),
      ...(object.name === undefined ? [] : [asking(doorFact(site.key, object.name))]),
    ];
  }
}
