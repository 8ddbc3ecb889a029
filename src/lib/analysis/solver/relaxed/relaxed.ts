// The relaxed game: nothing is ever lost or shut again, every fight is won, and all luck is good.
// It errs only in the hero's favor, so what cannot be had in it cannot be had in the real one.
import { blowsOf, type GameState } from '../../../engine';
import type { Point } from '../../../grid/directions';
import { own } from '../../../model/data';
import type { Fact } from '../../../model/footprint';
import { arrivalOn, OPEN, type MapObject } from '../../../model/level-map';
import { getOrInsert } from '../../../model/memoize';
import { HARM, RELEASE, STRAY_HARM, STRENGTH, type Firing } from './firing';
import { Populator } from './populate';
import type { Gate, Opening } from './flood';
import { keyOfFact, type FloorMap, type Host, type Model } from '../model';
import { required, type Operator } from '../operators';
import { FORCE, RelaxedFloor, type FloorState, type Freedoms } from './relaxed-floor';

interface Supply {
  amount: number;
  /** In order. What the state has already comes from no firing. */
  sources: { firing: Firing; amount: number }[];
}

const isOnOthers = ({ what, of }: Fact): boolean =>
  (what === 'hp' || what === 'status') && of !== 'hero';

export class Relaxed {
  readonly floors = new Map<FloorMap, RelaxedFloor<Firing>>();
  /** Every host that came into play, and every firing that did not happen. */
  readonly hosts = new Set<Host>();
  waiting: Firing[] = [];
  readonly fired: Firing[] = [];
  victory: Firing | undefined;
  /** Whether the hero's bare hands do harm. */
  strikes = false;
  /** The firing that leads to a floor too deep to be made, where anything may happen. */
  beyond: Firing | undefined;
  private readonly supplies = new Map<string, Supply>();
  private readonly arrivals: [FloorMap, Point, Opening<Firing>][] = [];
  private readonly paved = new Set<string>();
  private readonly freedoms: Freedoms = { digs: false, paves: false, isThrown: false };
  /** The ways on that go along with the hero, such as an item's, and so lead on from every floor. */
  private readonly roamingWays: [Firing, Fact][] = [];
  readonly teleports: Firing[] = [];
  /** By key, how much of each fact the state has. */
  readonly initial = new Map<string, number>();

  /**
   * With `isWhole` it goes on after a win, to all that can be had. `isLeftOut` picks objects that
   * do nothing and never open, and `withheld` is the key of a fact that nothing gives.
   */
  constructor(
    readonly model: Model,
    readonly state: GameState,
    readonly options: {
      isWhole?: boolean;
      withheld?: string;
      isLeftOut?: (floor: FloorMap, object: MapObject) => boolean;
    } = {},
  ) {
    this.begin();
    for (let isGrowing = true; isGrowing && (options.isWhole || !this.victory);) {
      isGrowing = false;
      for (const { walk, near } of this.floors.values())
        if (Number(walk.resume()) + Number(near.resume()) > 0) isGrowing = true;
      const candidates = this.waiting;
      this.waiting = [];
      for (const firing of candidates)
        if (this.tryFiring(firing)) isGrowing = true;
        else this.waiting.push(firing);
    }
  }

  /** Roughly, in states of a search. */
  get cost(): number {
    const cells = [...this.floors.values()].reduce((sum, { walk }) => sum + walk.footings.size, 0);
    return 1 + this.floors.size / 2 + cells / 5 + (this.fired.length + this.waiting.length) / 20;
  }

  get mayWin(): boolean {
    return this.victory !== undefined || this.beyond !== undefined;
  }

  amountOf(fact: Fact, floor?: FloorMap): number {
    if (fact.what === 'difficulty') return Number(fact.id === this.model.game.difficulty);
    // A condition may ask about someone else, of whom no count is kept.
    const isOfAnyone = fact.threshold !== undefined && fact.of !== 'hero';
    if (fact.what === 'item' && (fact.id === undefined || isOfAnyone)) return Infinity;
    if (fact.what === 'stat' && isOfAnyone) return Infinity;
    return this.supplyOf(fact, floor)?.amount ?? 0;
  }

  has(fact: Fact, floor?: FloorMap): boolean {
    return this.amountOf(fact, floor) >= (fact.range?.[0] ?? 1);
  }

  /** The first gate that stays shut on a way to some place of a floor. Nothing if no gate is to blame. */
  obstacleTo(
    floor: FloorMap,
    openingTo: (laid: RelaxedFloor<Firing>) => Opening<Firing> | undefined,
  ): Gate | undefined {
    // Each gate that is forced, with the first that had to be on the way to it.
    const forced = new Map<Gate, Gate>();
    const met = new Map<Gate, Gate | undefined>();
    const laid = this.layOut(floor, forced);
    const floods = [laid.walk, laid.near];
    for (const [on, at] of this.arrivals)
      for (const flood of on === floor ? floods : []) flood.arrive(laid.walls.cellAt(at), {});
    for (let first: Gate | undefined; ;) {
      while (floods.map((flood) => flood.resume()).includes(true));
      if (openingTo(laid)) return first;
      const shut = floods.flatMap((flood) => flood.shutGates);
      for (const gate of shut) if (!met.has(gate)) met.set(gate, first);
      // What a key could open is blamed before what nothing could.
      const next =
        shut.find(({ needs }) => needs.every(({ what }) => what === 'item' || what === 'door')) ??
        shut[0];
      if (!next) return undefined;
      first = met.get(next) ?? next;
      forced.set(next, first);
    }
  }

  /** A door's name means the doors of one floor. A rule that may run anywhere opens them on all. */
  supplyOf(fact: Fact, floor?: FloorMap): Supply | undefined {
    const local = fact.what === 'door' && floor && this.supplies.get(this.keyOn(fact, floor));
    return local || this.supplies.get(keyOfFact(fact));
  }

  private keyOn(fact: Fact, floor?: FloorMap): string {
    const key = keyOfFact(fact);
    return fact.what === 'door' && floor ? `${key} ${floor.number} ${floor.level.id}` : key;
  }

  private begin(): void {
    const { model, state } = this;
    const { game } = model;
    const { hero, story, floor } = state;
    const { flies, startingStats } = game.baseStats(hero);
    if (flies) this.supply({ what: 'flight' }, 1);
    this.strikes = blowsOf(game).mayHarm;
    if (this.strikes) this.supply(HARM, 1);
    for (const [id, value] of Object.entries(story))
      this.supply({ what: 'flag', id }, Math.abs(value));
    for (const [id, { start, min }] of Object.entries(game.content.stats)) {
      const amount = own(hero.stats, id) ?? own(startingStats, id) ?? start;
      this.supply({ what: 'stat', id }, min < 0 ? Infinity : Math.max(min, amount));
    }
    this.bringBelongings(hero);
    for (const host of model.everywhere) this.activate(host, { copies: Infinity });
    for (const mode of state.modes)
      if (mode.type === 'scene') this.supply({ what: 'scene', id: mode.scene }, 1);
      else if (mode.type === 'battle') {
        for (const id of mode.reserves ?? []) this.supply({ what: 'creature', id }, 1);
        for (const [id, amount] of Object.entries(mode.spoils.rewards))
          this.supply({ what: 'stat', id }, amount);
      }
    const here = model.floorAt(floor.level, floor.number);
    if (here) this.arrive(here, hero, {});
  }

  private bringBelongings({ inventory, statuses }: GameState['hero'], via?: Firing): void {
    for (const { ref } of inventory) this.supply({ what: 'item', id: ref }, 1, via);
    for (const { ref } of statuses) this.supply({ what: 'status', id: ref }, 1, via);
  }

  supply(fact: Fact, amount: number, firing?: Firing): void {
    const key = this.keyOn(fact, firing?.host.kind === 'object' ? firing.floor : undefined);
    const supply = getOrInsert(this.supplies, key, (): Supply => ({ amount: 0, sources: [] }));
    const isFirst = supply.amount === 0;
    if (supply.amount === Infinity || amount <= 0) return;
    if (firing && keyOfFact(fact) === this.options.withheld) return;
    supply.amount += amount;
    if (firing) supply.sources.push({ firing, amount });
    else this.initial.set(key, supply.amount);
    const host = this.model.broughtBy(fact);
    if (!host) return;
    // Whoever is brought in may take the hero's side.
    if (fact.what === 'creature') this.allowStrayHarm(firing);
    // What an item is worth comes with each copy, and all else that a host does has no end.
    if (isFirst)
      this.activate(host, { copies: fact.what === 'item' ? amount : Infinity, via: firing });
    else if (fact.what === 'item')
      this.activate(host, { copies: amount, via: firing }, ({ isOnce }) => isOnce);
  }

  allowStrayHarm(firing?: Firing): void {
    this.supply(STRAY_HARM, 1, firing);
    this.supply(HARM, 1, firing);
  }

  activate(
    host: Host,
    { needs, floor, at, access, via, copies }: Partial<Firing> & { copies: number },
    isWanted: (operator: Operator) => boolean = () => true,
  ): void {
    this.hosts.add(host);
    for (const operator of host.operators)
      if (operator.occasion !== 'presence' && isWanted(operator)) {
        const own = host.kind === 'moves' ? [] : required(operator);
        // All have one shape, since a long game makes a great many.
        this.waiting.push({
          host,
          operator,
          needs: needs ? [...needs, ...own] : own,
          floor,
          at,
          access,
          opening: undefined,
          via,
          copies,
        });
      }
  }

  private tryFiring(firing: Firing): boolean {
    if (!firing.needs.every((need) => this.has(need, firing.floor))) return false;
    if (firing.access && !(firing.opening = firing.access())) return false;
    this.fired.push(firing);
    const { operator, host } = firing;
    const times =
      operator.isOnce && !(operator.occasion === 'loot' && this.model.hasClones)
        ? firing.copies
        : Infinity;
    for (const fact of operator.adds) this.add(fact, firing, times);
    for (const fact of operator.removes) this.remove(fact, firing);
    for (const { what, id, of } of operator.needs) {
      const thrown = of === 'supply' && this.model.broughtBy({ what, id });
      if (thrown && !this.hosts.has(thrown)) this.activate(thrown, { copies: 0, via: firing });
    }
    const touchesOthers = operator.adds.some(isOnOthers) || operator.removes.some(isOnOthers);
    const isBlow =
      operator.occasion === 'behavior' && operator.removes.some(({ of }) => of === undefined);
    const isOfPlace = host.kind === 'terrain' || host.kind === 'object';
    const isOfCreature = host.kind === 'monsters' || host.kind === 'npcs';
    if (touchesOthers && (isOfPlace || (isOfCreature && !isBlow && operator.occasion !== 'hit')))
      this.allowStrayHarm(firing);
    if (touchesOthers && !isBlow) this.supply(HARM, 1, firing);
    return true;
  }

  private add(fact: Fact, firing: Firing, times: number): void {
    const { what, id, range, onFoot, of } = fact;
    const { host } = firing;
    if (what === 'level') this.addWay(firing, fact);
    else if (what === 'victory') this.victory ??= fact.isAtEnd ? undefined : firing;
    else if (what === 'strength') for (const one of [HARM, STRENGTH]) this.supply(one, 1, firing);
    else if (what === 'ground') this.pave(firing, id);
    else if (what === 'position') {
      const isOwnWalk =
        onFoot && (host.kind === 'object' || (of === 'self' && host.kind !== 'statuses'));
      if (!isOwnWalk) this.supply(FORCE, 1, firing);
      if (!onFoot) this.free('isThrown');
      if (!onFoot && id !== undefined) this.teleport(firing);
    } else if (what === 'item' && !range) {
      if (of === 'floor' || host.kind !== 'npcs') this.supply(RELEASE, 1, firing);
    } else if (what !== 'hp') this.supply(fact, times * (range?.[1] ?? Infinity) || 0, firing);
  }

  private remove(fact: Fact, firing: Firing): void {
    const { what, range, of } = fact;
    const isOfItself =
      of === 'self' && (firing.host.kind === 'monsters' || firing.host.kind === 'npcs');
    if (what === 'creature') this.supply(RELEASE, 1, firing);
    if (what === 'wall') this.free('digs');
    else if (what === 'creature' && !isOfItself) this.supply(FORCE, 1, firing);
    // A counter that goes below 0 is a flag that is set.
    else if (what === 'flag' && range) this.supply(fact, 1, firing);
  }

  /** Terrain that is laid brings its own rules into play, on whichever floor that happens. */
  private pave(firing: Firing, id: string | undefined): void {
    this.free('paves');
    if (id === undefined || this.paved.has(id) || !this.model.game.defines('terrain', id)) return;
    this.paved.add(id);
    this.activate(this.model.definition('terrain', id), { copies: Infinity, via: firing });
  }

  /** The floors are laid out anew, since what was in the way on them no longer is. */
  private free(freedom: keyof Freedoms): void {
    const matters = freedom !== 'isThrown' || this.model.game.content.movement === 'side';
    if (this.freedoms[freedom] || !matters) return;
    this.freedoms[freedom] = true;
    for (const floor of this.floors.keys()) this.floors.set(floor, this.layOut(floor));
    for (const [floor, at, opening] of this.arrivals) this.spreadFrom(floor, at, opening);
  }

  private teleport(firing: Firing): void {
    this.teleports.push(firing);
    for (const floor of this.floors.keys()) this.teleportOn(floor, firing);
  }

  private teleportOn(floor: FloorMap, firing: Firing): void {
    if (firing.host.kind === 'object' && firing.floor !== floor) return;
    const names = firing.operator.adds.flatMap(({ what, id }) =>
      what === 'position' && id !== undefined ? id : [],
    );
    for (const object of floor.map.objects)
      if (object.name !== undefined && names.includes(object.name))
        this.arrive(floor, object, { cause: firing });
  }

  private addWay(firing: Firing, fact: Fact): void {
    const isAlly = firing.host.kind === 'monsters' && this.model.hasInfighting;
    if (fact.id !== undefined || (firing.floor && !isAlly))
      return this.leave(firing, fact, firing.floor);
    this.roamingWays.push([firing, fact]);
    for (const floor of [...this.floors.keys()]) this.leave(firing, fact, floor);
  }

  private leave(firing: Firing, way: Fact, from: FloorMap | undefined): void {
    const { model } = this;
    const { id, at, isBack } = way;
    const next = from ? model.beyond(from, way) : id === undefined ? undefined : { level: id };
    if (!next && isBack) return;
    if (!next || next.level !== (model.onlyLevel ?? next.level))
      return void (this.victory ??= firing);
    const first = model.floorAt(next.level, next.floor);
    if (!first) return void (this.beyond ??= firing);
    // A way to no floor in particular leads to whichever of its level was left last, which may be this one.
    const visited = [...this.state.left, this.state.floor].filter(
      ({ level }) => next.floor === undefined && level === next.level,
    );
    for (const floor of [
      first,
      ...visited
        .slice(model.isLeftOnlyByStairs(first.level) ? -1 : 0)
        .flatMap(({ level, number }) => model.floorAt(level, number) ?? []),
    ]) {
      for (const cell of typeof at === 'object'
        ? at
        : [arrivalOn(floor.map, at, { ...next, isBack })]) {
        // A hero with nowhere to arrive, or in a wall, is put wherever there is room.
        const ground = cell && floor.map.rows[cell.y]?.[cell.x];
        if (ground !== OPEN) this.free('digs');
        this.arrive(floor, ground ? cell : { x: 0, y: 0 }, { cause: firing });
      }
    }
  }

  private arrive(floor: FloorMap, at: Point, opening: Opening<Firing>): void {
    const isNew = !this.floors.has(floor);
    if (isNew) this.floors.set(floor, this.layOut(floor));
    this.arrivals.push([floor, at, opening]);
    this.spreadFrom(floor, at, opening);
    if (!isNew) return;
    new Populator(this, floor).populate(opening.cause);
    for (const firing of this.teleports) this.teleportOn(floor, firing);
    for (const [firing, fact] of this.roamingWays) this.leave(firing, fact, floor);
  }

  private spreadFrom(floor: FloorMap, at: Point, opening: Opening<Firing>): void {
    const laid = this.laidOut(floor);
    for (const flood of [laid.walk, laid.near]) flood.arrive(laid.walls.cellAt(at), opening);
  }

  laidOut(floor: FloorMap): RelaxedFloor<Firing> {
    return getOrInsert(this.floors, floor, () => this.layOut(floor));
  }

  stateOf({ level, number }: FloorMap): FloorState | undefined {
    const isIt = (one: FloorState): boolean => one.level === level.id && one.number === number;
    return isIt(this.state.floor) ? this.state.floor : this.state.left.findLast(isIt);
  }

  private layOut(floor: FloorMap, forced?: ReadonlyMap<Gate, unknown>): RelaxedFloor<Firing> {
    const isOpen = (gate: Gate): boolean =>
      !!forced?.has(gate) ||
      (gate.needs.every((need) => this.has(need, floor)) &&
        !(gate.spot && this.options.isLeftOut?.(floor, gate.spot.object)));
    return new RelaxedFloor(this.model, floor, this.stateOf(floor), this.freedoms, isOpen);
  }
}
