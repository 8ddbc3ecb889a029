// Why even the relaxed game cannot be won: the root of it, and not what follows from that.
import type { Game } from '../../../engine';
import { distance } from '../../../grid/directions';
import { mentions, type Fact } from '../../../model/footprint';
import type { Gate } from '../relaxed/flood';
import {
  BRINGERS,
  isCreature,
  keyOfFact,
  placeOf,
  type FloorMap,
  type Host,
  type Model,
  type Spot,
} from '../model';
import type { Operator } from '../operators';
import type { Finding } from '../proof';
import { HARM, type Firing } from '../relaxed/firing';
import type { Relaxed } from '../relaxed/relaxed';
import { findingAt, nameOfFact, nameOfFloor, nameOfObject, spotInWords, whereOn } from '../words';

/** A finding, with all that was asked after on the way to it. A repair looks there first. */
export interface Cause extends Finding {
  suspects: Spot[];
}

interface Source {
  host: Host;
  operator: Operator;
}

const KINDS = ['items', 'statuses', 'scenes', 'terrain'] as const;

export function sourcesIn(model: Model): Source[] {
  const { content } = model.game;
  const placed = model.floors.flatMap((floor) =>
    floor.map.objects.flatMap((object) => model.hostsAt(floor, object)),
  );
  const isPlaced = new Set(placed.map(({ source }) => source));
  const hosts = [
    ...placed,
    ...model.everywhere,
    ...content.levels.map((level) => model.level(level)),
    ...KINDS.flatMap((kind) => Object.keys(content[kind]).map((id) => model.definition(kind, id))),
    ...Object.keys(content.monsters)
      .map((id) => model.creature('monsters', id))
      .filter(({ source }) => !isPlaced.has(source)),
  ];
  return hosts.flatMap((host) => host.operators.map((operator) => ({ host, operator })));
}

class Inquiry {
  readonly suspects: Spot[] = [];
  private readonly model: Model;
  private readonly game: Game;
  private readonly sources: Source[];
  /** The facts that are being asked after already. */
  private readonly trail = new Set<string>();

  /** If it `isLate`, the game could have been won before the relaxed game's state. */
  constructor(
    private readonly relaxed: Relaxed,
    private readonly isLate: boolean,
  ) {
    this.model = relaxed.model;
    this.game = relaxed.model.game;
    this.sources = sourcesIn(this.model);
  }

  whyNoWin(): Finding {
    const { model, game } = this;
    const wins = this.sources.filter(
      ({ host, operator }) =>
        mentions(operator.adds, 'victory') &&
        !(host.spot && mentions(operator.adds, 'level') && this.floorBeyond(host.spot, operator)),
    );
    for (const source of wins) {
      const { spot } = source.host;
      const cause = this.whyNot(source, spot ? nameOfObject(game, spot.object) : 'the win');
      if (cause) return cause;
    }
    const last = model.floors.at(-1);
    const text =
      wins.length > 0
        ? 'Nothing that wins the game can still happen.'
        : 'Nothing wins the game: the last level has no stairs, and there is no goal.';
    return { text, place: last && placeOf(last) };
  }

  private floorBeyond({ floor }: Spot, { adds }: Operator): FloorMap | undefined {
    const way = adds.find(({ what }) => what === 'level');
    const next = way && this.model.beyond(floor, way);
    return next && this.model.floorAt(next.level, next.floor);
  }

  private nameOfHost({ spot, kind, id }: Host): string {
    const what = BRINGERS[kind];
    if (spot) return spotInWords(this.game, spot);
    if (what) return nameOfFact(this.game, { what, id });
    return kind === 'level' || kind === 'terrain'
      ? `a rule of ${id}`
      : `a rule of the ${kind === 'game' ? kind : 'hero'}`;
  }

  /** Nothing if it has happened, or cannot be blamed. */
  private whyNot({ host, operator }: Source, what: string): Finding | undefined {
    const { relaxed } = this;
    const { spot } = host;
    if (spot) this.suspects.push(spot);
    if (spot && !relaxed.floors.has(spot.floor)) return this.whyNoFloor(spot, what);
    const bringer = BRINGERS[host.kind];
    if (!spot && !relaxed.hosts.has(host)) {
      const fact = bringer && { what: bringer, id: host.id };
      return fact && !this.trail.has(keyOfFact(fact))
        ? this.whyLacking(fact, host, `${what}`)
        : undefined;
    }
    const isIt = (one: Firing): boolean =>
      spot?.object.class === 'item'
        ? one.floor === spot.floor && one.at?.x === spot.object.x && one.at.y === spot.object.y
        : one.operator === operator && one.host.spot?.object === spot?.object;
    const firing = relaxed.waiting.find(isIt);
    if (!firing) return undefined;
    if (spot && firing.access && !firing.access()) return this.whyNoWay(spot, what);
    const need = firing.needs.find((one) => !relaxed.has(one, firing.floor));
    if (need === HARM) return findingAt(spot, `the hero cannot hurt ${this.nameOfHost(host)}.`);
    return need && this.whyLacking(need, host);
  }

  private whyLacking(fact: Fact, wanter: Host, needer = this.nameOfHost(wanter)): Finding {
    const { game, relaxed, trail } = this;
    const { spot } = wanter;
    if (fact.what === 'difficulty')
      return findingAt(spot, `${needer} is only for the difficulty "${fact.id}".`);
    const name = nameOfFact(game, fact, fact.range?.[0]);
    const one = nameOfFact(game, fact).replace(/^1 /, '');
    if (trail.has(keyOfFact(fact)))
      return findingAt(spot, `${needer} asks for ${one}, which can only be had by way of it.`);
    trail.add(keyOfFact(fact));
    const givers = this.sources.filter(
      ({ host, operator }) =>
        operator.adds.some(({ what, id }) => what === fact.what && id === fact.id) &&
        (fact.what !== 'door' || host.kind !== 'object' || host.spot?.floor === spot?.floor),
    );
    for (const giver of givers) {
      const object = giver.host.spot?.object;
      const holder = object && object.class !== 'item' && nameOfObject(game, object);
      const cause = this.whyNot(
        giver,
        !holder ? one : fact.what === 'item' ? `${holder} with ${one}` : holder,
      );
      if (cause) return cause;
    }
    trail.delete(keyOfFact(fact));
    const amount = relaxed.amountOf(fact, spot?.floor);
    if (amount > 0)
      return findingAt(spot, `${needer} needs ${name}, and only ${amount} can be had.`);
    if (fact.what === 'door') return findingAt(spot, `nothing opens ${needer}, which is sealed.`);
    const none = this.isLate
      ? 'there is none left to get'
      : `nothing ${fact.what === 'flag' ? 'sets' : 'gives'} that`;
    return findingAt(spot, `${needer} needs ${name}, and ${none}.`);
  }

  private whyNoWay(spot: Spot, what: string): Finding {
    const { game, relaxed } = this;
    const { floor, object } = spot;
    const gate = relaxed.obstacleTo(floor, (laid) =>
      isCreature(object)
        ? laid.near.openingNear(laid.walls.cellAt(object))
        : laid.openingTo(object),
    );
    if (gate) return this.whyShut(gate, spot, what);
    const it = `${what} ${whereOn(game, floor, object)}`;
    const { walk, walls } = relaxed.floors.get(floor) ?? {};
    const [nearest] = [...(walk?.footings ?? [])]
      .flatMap((cell) => walls?.pointOf(cell) ?? [])
      .sort(
        (a, b) =>
          distance(a, object) - distance(b, object) ||
          Math.abs(a.x - object.x) - Math.abs(b.x - object.x),
      );
    if (!nearest)
      return findingAt(
        spot,
        `${it} cannot be reached: ${object.class.endsWith('stairs') ? 'they are' : 'it is'} walled off.`,
      );
    const { text } = findingAt(
      spot,
      `${it} cannot be reached: no jump gets there, and the hero comes no nearer than ${nearest.x}, ${nearest.y}.`,
    );
    return { text, place: placeOf(floor, nearest) };
  }

  private whyShut({ spot, terrain, needs, isExit }: Gate, goal: Spot, what: string): Finding {
    const { game, relaxed, model } = this;
    if (!spot) {
      const wings = this.sources.find(
        ({ host, operator }) => host.kind === 'items' && mentions(operator.adds, 'flight'),
      );
      const fact: Fact = { what: 'item', id: wings?.host.id };
      const isAsked = !wings || !mentions(needs, 'flight') || this.trail.has(keyOfFact(fact));
      const [wanter] = model.hostsAt(goal.floor, goal.object);
      if (!isAsked && wanter) return this.whyLacking(fact, wanter);
      const { name } = game.definition('terrain', terrain ?? '');
      return findingAt(
        goal,
        `${what} ${whereOn(game, goal.floor, goal.object)} cannot be reached: the hero cannot cross the ${name}.`,
      );
    }
    this.suspects.push(spot);
    const it = spotInWords(game, spot);
    if (isExit) return findingAt(spot, `${what} lies past ${it}, which cannot be walked over.`);
    const [host] = model.hostsAt(spot.floor, spot.object);
    const need = needs.find((one) => !relaxed.has(one, spot.floor));
    if (!host || !need || !game.classOf(spot.object).isBarrier)
      return findingAt(spot, `${it} blocks the only way to ${what}.`);
    return this.trail.has(keyOfFact(need))
      ? findingAt(spot, `${what} is behind ${it}.`)
      : this.whyLacking(need, host);
  }

  /** It is put down to the first way toward that floor that cannot be taken. */
  private whyNoFloor(spot: Spot, what: string): Finding | undefined {
    const { game, model, relaxed } = this;
    const { floors } = model;
    const nameOf = (floor: FloorMap): string => nameOfFloor(game, placeOf(floor));
    const { level, number } = relaxed.state.floor;
    const here = model.floorAt(level, number) ?? spot.floor;
    const it = `${what} ${whereOn(game, spot.floor, spot.object)}`;
    if (this.isLate && floors.indexOf(spot.floor) < floors.indexOf(here))
      return findingAt(spot, `${it} is left behind, and no way leads back from ${nameOf(here)}.`);
    const ways = this.sources.filter(({ operator }) => mentions(operator.adds, 'level'));
    const cutOff = new Set([spot.floor]);
    for (const floor of cutOff)
      for (const way of ways) {
        const from = way.host.spot;
        if (!from || this.floorBeyond(from, way.operator) !== floor) continue;
        if (relaxed.floors.has(from.floor))
          return this.whyNot(way, `${nameOfObject(game, from.object)} to ${nameOf(floor)}`);
        cutOff.add(from.floor);
      }
    const next = floors.find((floor) => cutOff.has(floor)) ?? spot.floor;
    const last = floors[floors.indexOf(next) - 1];
    if (!last || !relaxed.floors.has(last))
      return findingAt(
        spot,
        `${it} cannot be reached: nothing leads to ${nameOf(next)} from ${nameOf(here)}.`,
      );
    return {
      text: `Nothing leads to ${nameOf(next)}: ${nameOf(last)} has no stairs, and no exit goes there.`,
      place: placeOf(last),
    };
  }
}

export function relaxedCause(relaxed: Relaxed, isLate = false): Cause {
  const inquiry = new Inquiry(relaxed, isLate);
  return { ...inquiry.whyNoWin(), suspects: inquiry.suspects };
}
