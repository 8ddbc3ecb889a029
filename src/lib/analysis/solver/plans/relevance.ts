// What a win may hang on. A plan keeps track of that, and leaves all else out.
import { mentions, type Fact } from '../../../model/footprint';
import { getOrInsert } from '../../../model/memoize';
import { BRINGERS, keyOfFact, type Host, type Model } from '../model';
import { isAutonomous, operatorsOf, type Operator } from '../operators';
import type { Relaxed } from '../relaxed/relaxed';
import { SideRooms } from './side-rooms';

/** Needs that say nothing of what the hero has or has done. */
const CIRCUMSTANCES: readonly Fact['what'][] = ['luck', 'position', 'timer', 'difficulty'];

export class Relevance {
  readonly operators = new Set<Operator>();
  /** The definitions and objects that have such an operator, or that stand in the way. */
  private readonly sources = new Set<object>();
  /** By fact, the most of it that can be of use. */
  private readonly amounts = new Map<string, number>();
  private readonly subjects = new Set<Fact['what']>();
  private readonly tested = new Set<string>();
  private readonly harmful = new Set<string>();
  private readonly removed = new Set<string>();
  private readonly sideRooms: SideRooms;
  /** The names that only doors of generated floors have, and that nothing which counts can shut. */
  private readonly sideDoors = new Set<string | undefined>();
  readonly hosts: readonly Host[];
  /** Whether something that counts happens only once, hangs on luck, or changes the ground. */
  readonly hasOnceOnly: boolean;
  readonly isLucky: boolean;
  readonly reshapes: boolean;
  /** Whether something that counts can happen while the hero only waits. */
  readonly hasClockwork: boolean;

  /**
   * `whole` is the relaxed game from the start, played to its end. If it `isWide`, all that might
   * help in a fight or move the hero counts too.
   */
  constructor(
    readonly model: Model,
    whole: Relaxed,
    readonly isWide: boolean,
  ) {
    this.hosts = [...whole.hosts];
    const { game } = model;
    const hasBlockingGround = Object.values(game.content.terrain).some(
      (one) => one.blocksWalking || one.blocksFlying,
    );
    for (const what of ['victory', 'level', 'door', 'wall'] as const) this.want({ what });
    if (hasBlockingGround) this.want({ what: 'flight' });
    if (isWide) for (const what of ['strength', 'flight', 'ground'] as const) this.want({ what });
    const doors: Host[] = [];
    for (const host of this.hosts) {
      const { spot } = host;
      if (!spot) continue;
      const spec = game.classOf(spot.object);
      const isInTheWay =
        spec.isBarrier?.(spot.object, false) ||
        spec.isPushed ||
        (spec.isSolid &&
          spec.givesWay &&
          spec.isGone?.(spot.object, true) &&
          game.content.movement !== 'side');
      const [presence, own] = host.operators;
      // What is solid or a way out matters by being there, if by nothing else.
      const isSolid =
        spec.isSolid ||
        spec.isWayOut ||
        (spot.object.class === 'npc' &&
          !game.baseStats({ kind: 'npcs', ref: spot.object.ref }).moves);
      const mayLeadAside =
        spot.floor.level.map === undefined &&
        !spec.isPushed &&
        !isWide &&
        game.content.movement !== 'side';
      if (host.kind === 'object' && own && isInTheWay && mayLeadAside) doors.push(host);
      else if (host.kind === 'object' && own && isInTheWay) this.include(host, own);
      else if (host.kind === 'object' && presence?.tests.length && isSolid)
        this.include(host, presence);
    }
    this.sideRooms = new SideRooms(model, this.hosts, doors);
    for (const { spot } of doors) if (spot?.object.name) this.sideDoors.add(spot.object.name);
    for (const host of this.hosts)
      if (!this.sideRooms.has(host) && host.spot?.object.class === 'door')
        this.sideDoors.delete(host.spot.object.name);
    for (let needed: Host[] = []; ;) {
      for (const door of needed)
        for (const own of door.operators.filter((one, index) => index > 0 || one.tests.length > 0))
          this.include(door, own);
      this.includeAllThatBears();
      needed = [
        ...this.sideRooms.doorsBefore(({ source }) => this.involves(source)),
        ...doors.filter(
          ({ spot, source }) =>
            spot?.object.name && !this.sideDoors.has(spot.object.name) && !this.involves(source),
        ),
      ];
      if (needed.length === 0) break;
    }
    for (const host of this.hosts)
      for (const operator of host.operators)
        for (const fact of operator.removes) this.removed.add(keyOfFact(fact));
    const operators = [...this.operators];
    this.hasOnceOnly = operators.some(({ tests }) => mentions(tests, 'timer'));
    this.hasClockwork =
      this.has({ what: 'time' }) ||
      operators.some((one) => isAutonomous(one) && one.occasion !== 'start');
    this.isLucky = operators.some(({ needs }) => mentions(needs, 'luck'));
    this.reshapes = operators.some(({ removes }) => mentions(removes, 'ground'));
  }

  has(fact: Fact): boolean {
    return fact.id === undefined
      ? this.subjects.has(fact.what)
      : this.amounts.has(keyOfFact(fact)) || this.amounts.has(keyOfFact({ what: fact.what }));
  }

  /** Whether a definition or a map object has a part in it. */
  involves(source: object): boolean {
    return this.sources.has(source);
  }

  /** Whether a creature's behaviors or turns have a part in it. */
  actsByItself(definition: object): boolean {
    return operatorsOf(definition).some(
      (one) => isAutonomous(one) && one.occasion !== 'start' && this.operators.has(one),
    );
  }

  /** Whether a condition looks at it, so that more of it may be worse. */
  isTested(fact: Fact): boolean {
    return this.tested.has(keyOfFact(fact)) || this.tested.has(keyOfFact({ what: fact.what }));
  }

  /** Whether having more of it can shut a way: a condition asks for its absence, or it lets something be taken. */
  mayHurt(fact: Fact): boolean {
    return this.harmful.has(keyOfFact(fact)) || this.harmful.has(keyOfFact({ what: fact.what }));
  }

  isRemoved(fact: Fact): boolean {
    return this.removed.has(keyOfFact(fact)) || this.removed.has(keyOfFact({ what: fact.what }));
  }

  /** Enough for all that needs it. */
  plentyOf(fact: Fact): number {
    return this.amounts.get(keyOfFact(fact)) ?? 1;
  }

  private includeAllThatBears(): void {
    const candidates = this.hosts.filter(
      (host) => !this.sideRooms.has(host) || !this.sideRooms.isPaidFor(host),
    );
    for (let size = -1; size < this.operators.size;) {
      size = this.operators.size;
      for (const host of candidates)
        for (const operator of host.operators)
          if (
            !this.operators.has(operator)
              ? this.bearsOnWin(host, operator)
              : !this.sources.has(host.source)
          )
            this.include(host, operator);
    }
  }

  private want(fact: Fact): void {
    const amount = fact.threshold === undefined ? (fact.range?.[1] ?? 1) : fact.threshold + 1;
    const key = keyOfFact(fact);
    this.amounts.set(key, getOrInsert(this.amounts, key, () => 0) + amount);
    this.subjects.add(fact.what);
  }

  private include(host: Host, operator: Operator): void {
    this.operators.add(operator);
    this.sources.add(host.source);
    for (const need of operator.needs)
      if (
        !CIRCUMSTANCES.includes(need.what) &&
        (need.id !== undefined ||
          operator.tests.includes(need) ||
          operator.tests.some(({ what, id }) => what === need.what && id === undefined))
      )
        this.want(need);
    for (const { what, id } of [...operator.needs, ...operator.removes])
      if (what === 'door') this.sideDoors.delete(id);
    for (const test of operator.tests) this.tested.add(keyOfFact(test));
    const onlyGives =
      operator.removes.every(({ what }) => what === 'flag') && operator.occasion !== 'presence';
    for (const test of operator.tests)
      if (!test.range || !onlyGives) this.harmful.add(keyOfFact(test));
    const what = BRINGERS[host.kind];
    if (what && !host.spot) this.want({ what, id: host.id });
    // A creature or an item that counts is there only while its `when` holds.
    const [placement] =
      host.spot && host.kind !== 'object'
        ? this.model.hostsAt(host.spot.floor, host.spot.object)
        : [];
    const [presence] = placement?.operators ?? [];
    if (placement && presence && !this.operators.has(presence)) this.include(placement, presence);
  }

  private bearsOnWin(host: Host, { adds, removes }: Operator): boolean {
    const { game } = this.model;
    const isOfPlace = host.kind === 'object' || host.kind === 'terrain';
    const isOfHero = host.kind === 'items' || host.kind === 'hero';
    const isLever =
      host.kind === 'object' && !!host.spot && !!game.classOf(host.spot.object).isSolid;
    const counts = (fact: Fact): boolean => {
      const { what, id, onFoot, of } = fact;
      // Opening a side room changes nothing, and nor does a lever that can open it again.
      if (what === 'door' && this.sideDoors.has(id))
        return mentions(removes, what, id) && !(isLever && mentions(adds, what, id));
      // A place that walks the hero back is as good as a wall.
      if (what === 'position' && onFoot && of === 'hero') return isOfPlace;
      // What throws the hero about at random takes it nowhere that it could not walk to.
      if (what === 'position')
        return onFoot
          ? of !== 'self' && host.kind !== 'object' && this.isInTheWay(of)
          : id !== undefined || (isOfPlace && !this.isRandom(host)) || (this.isWide && isOfHero);
      if (what === 'ground')
        return (
          this.isWide ||
          (this.has({ what: 'flight' }) &&
            (id === undefined ||
              game.definition('terrain', id).blocksWalking ||
              removes.includes(fact)))
        );
      if (what === 'hp' || what === 'status')
        return this.isWide && isOfHero && of !== 'self' && of !== 'hero'
          ? true
          : what === 'status' && id !== undefined && this.has(fact);
      if (what === 'creature' && id === undefined)
        return host.kind === 'npcs' || (this.isWide && isOfHero) || this.sources.has(host.source);
      // What is stolen or dropped at random is met as it happens, and makes nothing count.
      return id === undefined && what === 'item'
        ? host.kind === 'npcs' && this.has(fact)
        : this.has(fact);
    };
    return adds.some(counts) || removes.some(counts);
  }

  private isRandom({ operators }: Host): boolean {
    return operators.every(
      ({ adds, needs }) =>
        !adds.some(({ what }) => what === 'position') || needs.some(({ what }) => what === 'luck'),
    );
  }

  /** Whether the character with this id stands still, so that its being sent elsewhere may open a way. */
  private isInTheWay(id = ''): boolean {
    const { game } = this.model;
    return (
      game.content.movement !== 'side' &&
      game.defines('npcs', id) &&
      !game.baseStats({ kind: 'npcs', ref: id }).moves
    );
  }
}
