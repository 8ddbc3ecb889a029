// Walking one floor of the grid: to loot, to shops, into the unknown, and at last to the way on.
import type { Action } from '../../engine/core/actions';
import type { Creature } from '../../engine/state/creature';
import type { FloorItem } from '../../engine/state/floor';
import { areFoes } from '../../engine/systems/factions';
import { itemsOf } from '../../engine/systems/inventory';
import { knownLurkers, looksSwitched } from '../../engine/systems/knowledge';
import { knownItems } from '../../engine/systems/memory';
import { distance, isAt } from '../../grid/directions';
import { hasExperience } from '../../model/definitions/experience';
import type { MapObject } from '../../model/level-map';
import { leadsOut } from '../library';
import type { KnownGround, Wish } from './known-ground';
import type { Mind } from './mind';
import { hasWares, shop } from './shopping';
import { stepOnto } from './steps';
import { sizeUp } from './strength';

/** A goal is given up after setting out for it this often, as happens on ice. */
const MOST_TRIES = 25;

/** A monster that keeps still is fought for its spoils if that costs less than this share of the hero's hit points. */
const CHEAP_FIGHT = 0.1;

export class Explorer {
  /** The cells still to step on, with the next last. */
  private path: number[] = [];
  private isIntoUnknown = false;
  /** The number of items on the floor when it set out: a change calls for another look. */
  private itemCount = 0;
  private shopping: Generator<Action, boolean> | undefined;
  private readonly tries = new Map<number, number>();
  private readonly givenUp = new Set<number>();
  private readonly visited = new Set<Creature>();

  /** A bot that follows a plan leaves ways on, levers and anything else that could spoil it to the plan. */
  constructor(
    private readonly mind: Mind,
    private readonly ground: KnownGround,
    private readonly hasPlan: boolean,
  ) {}

  /** `isKeen` is whether to go on exploring once the way on is known. */
  next(isKeen: boolean): Action | undefined {
    const { floor, state } = this.mind.world;
    const purchase = this.shopping?.next();
    if (purchase && !purchase.done) return purchase.value;
    this.shopping = undefined;
    if (this.isOnLoot()) return { type: 'pickup' };
    const trader = this.ground.inSight.find(
      (one) => distance(one, state.hero) === 1 && this.isShop(one),
    );
    if (trader) {
      this.visited.add(trader);
      [this.shopping, this.path] = [shop(this.mind, trader), []];
      return this.next(isKeen);
    }
    const isStale =
      floor.items.length !== this.itemCount ||
      (this.isIntoUnknown && floor.seen[this.path[0]!] === 1);
    return (!isStale && this.advance()) || (this.setOut(isKeen) ? this.advance() : undefined);
  }

  private advance(): Action | undefined {
    const cell = this.path.pop();
    return cell === undefined ? undefined : stepOnto(this.mind.world, cell);
  }

  private isOnLoot(): boolean {
    const { floor, state } = this.mind.world;
    let hasAny = false;
    for (const item of floor.items) {
      if (!isAt(item, state.hero)) continue;
      if (!this.isLoot(item)) return false;
      hasAny = true;
    }
    return hasAny;
  }

  private isLoot(item: FloorItem): boolean {
    const { terrain } = this.mind.world;
    const isDelivered = terrain
      .fixturesAt(terrain.walls.cellAt(item))
      .some((one) => one.class === 'goal' && one.needs.includes(item.ref));
    return !isDelivered && this.mind.mayTake(item.ref);
  }

  private isShop(one: Creature): boolean {
    return one.kind === 'npcs' && !this.visited.has(one) && hasWares(this.mind, one);
  }

  private isPrey(one: Creature): boolean {
    const { world } = this.mind;
    const { hero } = world.state;
    if (this.hasPlan || !areFoes(world, hero, one)) return false;
    const { xp, drops, loot, rules } = world.statsOf(one).definition;
    const hasSpoils =
      drops.length + loot.table.length > 0 ||
      (xp > 0 && hasExperience(world.game.content.experience));
    return (
      hasSpoils && rules.length === 0 && sizeUp(world, [one]).cost < CHEAP_FIGHT * world.hpOf(hero)
    );
  }

  private isTreasure(fixture: MapObject): boolean {
    if (fixture.class !== 'chest' && fixture.class !== 'stash') return false;
    const items = itemsOf(this.mind.world.state.hero);
    const isLocked =
      fixture.class === 'chest' && fixture.key !== undefined && !items.includes(fixture.key);
    const mayUpsetPlan =
      this.hasPlan &&
      (fixture.rules.length > 0 || !fixture.items.every((item) => this.mind.mayTake(item)));
    return !isLocked && !mayUpsetPlan && !looksSwitched(this.mind.world, fixture);
  }

  private cellsOf(things: readonly { x: number; y: number }[]): number[] {
    const { terrain, floor } = this.mind.world;
    return things
      .map((thing) => terrain.walls.cellAt(thing))
      .filter((cell) => floor.seen[cell] && !this.givenUp.has(cell));
  }

  private loot(): number[] {
    const {
      mind: { world },
      ground,
    } = this;
    const items = this.cellsOf(knownItems(world).filter((item) => this.isLoot(item)));
    const others = this.cellsOf([
      ...ground.terrain.fixtures.filter((one) => this.isTreasure(one)),
      ...knownLurkers(world),
      ...ground.inSight.filter((one) => this.isShop(one)),
    ]);
    for (const [cell, one] of ground.idlers)
      if (!this.givenUp.has(cell) && (this.isShop(one) || this.isPrey(one))) others.push(cell);
    return [...items.filter((cell) => ground.isFree(cell)), ...others];
  }

  private *wishes(isKeen: boolean): Generator<Wish> {
    const { mind, ground, givenUp: unseenBut } = this;
    const fixtures = (test: (one: MapObject) => boolean): number[] =>
      this.cellsOf(ground.terrain.fixtures.filter(test));
    const loot = this.loot();
    const directionsOn = this.hasPlan
      ? []
      : fixtures((one) => leadsOut(one) && one.class !== 'exit');
    if (!isKeen && (this.hasPlan || directionsOn.length > 0)) {
      yield { goals: loot, mostSteps: mind.temper.detour };
      if (this.hasPlan) return;
      yield { goals: directionsOn };
    }
    yield { goals: loot, unseenBut };
    if (this.hasPlan) return;
    yield { goals: directionsOn };
    yield { goals: directionsOn, isDaring: true };
    // The way on is not in reach, so anything may be what opens it.
    const levers = fixtures((one) => one.class === 'lever' && !looksSwitched(this.mind.world, one));
    yield {
      goals: [...loot, ...levers, ...this.cellsOf(knownItems(mind.world))],
      unseenBut,
      isDaring: true,
    };
    const foes = [...ground.idlers.values(), ...ground.inSight].filter((one) =>
      areFoes(mind.world, mind.world.state.hero, one),
    );
    yield { goals: this.cellsOf(foes), isDaring: true };
    yield { goals: fixtures((one) => one.class === 'exit'), isDaring: true };
  }

  private setOut(isKeen: boolean): boolean {
    const {
      mind: { world },
      ground,
    } = this;
    this.path = [];
    this.itemCount = world.floor.items.length;
    if (!ground.isInBounds(ground.heroCell)) return false;
    ground.refresh();
    for (const wish of this.wishes(isKeen)) {
      const path = ground.route(wish);
      if (!path) continue;
      const goal = path[0]!;
      const isFighting =
        path.length === 1 &&
        world.creatureAt(world.terrain.walls.pointOf(goal))?.kind === 'monsters';
      if (!isFighting && !world.isOccupied(path.at(-1)!))
        this.tries.set(goal, (this.tries.get(goal) ?? 0) + 1);
      if (this.tries.get(goal)! >= MOST_TRIES && !world.terrain.fixturesAt(goal).some(leadsOut))
        this.givenUp.add(goal);
      [this.path, this.isIntoUnknown] = [path, world.floor.seen[goal] === 0];
      return true;
    }
    return false;
  }
}
