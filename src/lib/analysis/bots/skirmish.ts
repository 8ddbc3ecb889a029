// Fighting on the grid.
import type { Action } from '../../engine/core/actions';
import type { Creature } from '../../engine/state/creature';
import { areFoes } from '../../engine/systems/factions';
import { distance } from '../../grid/directions';
import { foresee } from './foresight';
import type { KnownGround } from './known-ground';
import { meansAtHand, rescue, weapon } from './means';
import type { Mind } from './mind';
import { stepOnto, WAIT } from './steps';
import { habitsOf, sizeUp, worstOf, type Fight } from './strength';

/** A foe that has not been got at in this many turns is left alone until it comes close. */
const PATIENCE = 12;

/** How far it will back off to a corridor, run for the stairs, or go after a foe. */
const FALLBACK_STEPS = 3;
const ESCAPE_STEPS = 8;
const PURSUIT_STEPS = 14;

const STRIKE = ['strike'];

export class Skirmisher {
  private readonly turnsSpent = new Map<number, number>();

  /** `mayLeave` is whether the stairs are a way out of a fight. */
  constructor(
    private readonly mind: Mind,
    private readonly ground: KnownGround,
    private readonly mayLeave: boolean,
  ) {}

  next(): Action | undefined {
    if (this.ground.inSight.length === 0) return undefined;
    const { world, temper } = this.mind;
    const { hero } = world.state;
    const foes = this.ground.inSight.filter((one) => this.isMenace(one));
    if (foes.length === 0) return undefined;
    const fight = sizeUp(world, foes);
    const hp = world.hpOf(hero);
    const beside = fight.foes.find((foe) => world.terrain.isWithinReach(hero, foe));
    const worst = foes.reduce(
      (sum, foe) => sum + (this.canStrikeNext(foe) ? worstOf(world, foe) : 0),
      0,
    );
    const isInPeril = hp <= temper.margin * worst;
    const hasAbilities = world.game.heroOf(hero.ref).abilities.length > 0;
    if (isInPeril || hasAbilities || fight.cost > temper.thrift * hp) {
      const means = meansAtHand(this.mind, fight);
      const plain = beside ? foresee({ world, fight, self: hero, other: beside }, STRIKE).edge : 0;
      const way =
        (isInPeril && rescue(world, means, fight)) ||
        (world.game.content.combat === 'bump' && weapon(this.mind, means, plain));
      if (way) return way;
    }
    const flight = temper.isWary && fight.cost > hp && this.runForStairs();
    if (flight) return flight;
    if (!beside) return this.maneuver(fight);
    this.turnsSpent.delete(beside.id);
    return stepOnto(world, world.terrain.walls.cellAt(beside));
  }

  private isMenace(one: Creature): boolean {
    const { world } = this.mind;
    const { hero } = world.state;
    if (!areFoes(world, hero, one) || world.isAsleep(one)) return false;
    const stats = world.statsOf(one);
    if (distance(hero, one) === 1) return stats.tactics.length > 0 || stats.rules.turn.length > 0;
    return (
      (stats.moves || habitsOf(stats).reach > 1) && (this.turnsSpent.get(one.id) ?? 0) < PATIENCE
    );
  }

  private canStrikeNext(foe: Creature): boolean {
    const { world } = this.mind;
    const [stats, { hero }] = [world.statsOf(foe), world.state];
    const steps = stats.moves ? Math.ceil(stats.speed / world.statsOf(hero).speed) - 1 : 0;
    return distance(hero, foe) <= habitsOf(stats).reach + steps;
  }

  /** The first step of a way that nobody stands on. */
  private stepToward(goals: number[], mostSteps: number): Action | undefined {
    const { world } = this.mind;
    const path = this.ground.route({ goals, mostSteps });
    return path && !path.some((cell) => world.isOccupied(cell))
      ? stepOnto(world, path.at(-1)!)
      : undefined;
  }

  private runForStairs(): Action | undefined {
    if (!this.mayLeave) return undefined;
    const { terrain, floor } = this.mind.world;
    const stairs = terrain.fixtures
      .filter((one) => one.class === 'stairs')
      .map((one) => terrain.walls.cellAt(one));
    return this.stepToward(
      stairs.filter((cell) => floor.seen[cell]),
      ESCAPE_STEPS,
    );
  }

  private isNarrow(cell: number): boolean {
    const { offsets } = this.mind.world.terrain.walls;
    let open = 0;
    for (const offset of offsets) open += Number(this.ground.isFree(cell + offset));
    return open <= 3;
  }

  /** Toward a corridor that the hero can get to before any foe does. */
  private fallBack({ foes }: Fight): Action | undefined {
    const { world } = this.mind;
    const [{ walls }, { hero }] = [world.terrain, world.state];
    if (this.isNarrow(walls.cellAt(hero))) return WAIT;
    const goals: number[] = [];
    for (let y = hero.y - FALLBACK_STEPS; y <= hero.y + FALLBACK_STEPS; y++) {
      for (let x = hero.x - FALLBACK_STEPS; x <= hero.x + FALLBACK_STEPS; x++) {
        const [at, cell] = [{ x, y }, y * walls.width + x];
        if (!walls.contains(x, y) || !this.ground.isFree(cell) || !this.isNarrow(cell)) continue;
        if (foes.every((foe) => distance(foe, at) > distance(hero, at) + 1)) goals.push(cell);
      }
    }
    return this.stepToward(goals, FALLBACK_STEPS);
  }

  private maneuver(fight: Fight): Action | undefined {
    const { world, temper } = this.mind;
    const { hero } = world.state;
    const { foes } = fight;
    const waited = Math.max(...foes.map(({ id }) => this.turnsSpent.get(id) ?? 0));
    for (const { id } of foes) this.turnsSpent.set(id, (this.turnsSpent.get(id) ?? 0) + 1);
    const willCome = (foe: Creature): boolean => {
      const { chases, reach, isTricky } = habitsOf(world.statsOf(foe));
      return chases && reach === 1 && !isTricky;
    };
    if (temper.isWary && waited < PATIENCE * 0.6 && foes.every(willCome)) {
      const retreat =
        foes.length > 1 && fight.cost > temper.thrift * world.hpOf(hero) && this.fallBack(fight);
      if (retreat) return retreat;
      // Whoever takes the last step gives the other the first blow.
      if (foes.some((foe) => distance(foe, hero) === 2)) return WAIT;
    }
    const goals = foes.map((foe) => world.terrain.walls.cellAt(foe));
    const path = this.ground.route({ goals, mostSteps: PURSUIT_STEPS });
    return path && stepOnto(world, path.at(-1)!);
  }
}
