import { distance, type Point } from '../../grid/directions';
import { DistanceField, UNREACHABLE } from '../../grid/distance-field';
import { Sight } from '../../grid/sight';
import type { LevelMap } from '../../model/level-map';
import type { Random } from '../../model/random';
import type { GameEvent, Witnessed } from '../events';
import type { Game } from '../game';
import { RuleQueue } from '../rules/queue';
import type { Stats } from '../rules/stats';
import type { Creature, Floor, FloorItem, GameState } from '../state';
import { Terrain } from './terrain';

export function mapOf(game: Game, floor: Floor): LevelMap {
  return floor.layout ?? game.bundle.maps[game.level(floor.level)!.map!]!;
}

/**
 * A state's current floor with everything that can be worked out from it: who stands where, sight
 * and paths. None of that is saved. Creatures move and leave only through here, to keep it true.
 */
export class World {
  readonly floor: Floor;
  readonly terrain: Terrain;
  readonly rules = new RuleQueue();
  readonly invulnerable: boolean;
  events: GameEvent[] = [];

  private readonly occupants: (Creature | undefined)[];
  private readonly stats = new Map<Creature, Stats>();
  private heroStats!: Stats;
  private readonly nearSight: Sight;
  private readonly farSight: Sight;
  private farRange = 0;
  private readonly directPaths: DistanceField;
  private pathsRoundIdlers: DistanceField | undefined;

  constructor(
    readonly game: Game,
    readonly state: GameState,
    readonly random: Random,
  ) {
    this.floor = state.floor;
    this.invulnerable = game.options.invulnerable ?? false;
    this.terrain = new Terrain(mapOf(game, state.floor));
    const { walls, opaque, barriers } = this.terrain;
    this.nearSight = new Sight(opaque);
    this.farSight = new Sight(opaque);
    this.directPaths = new DistanceField(barriers);
    this.occupants = new Array<Creature | undefined>(walls.blocked.length).fill(undefined);
    for (const creature of [state.hero, ...state.floor.creatures]) {
      this.occupants[walls.cellAt(creature)] = creature;
    }
    this.refreshHero();
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  witness(creature: Creature): Witnessed {
    const { id, kind, ref, x, y } = creature;
    return { id, kind, ref, x, y, seen: this.isVisible(creature) };
  }

  statsOf(creature: Creature): Stats {
    if (creature.kind === 'hero') return this.heroStats;
    let stats = this.stats.get(creature);
    if (!stats)
      this.stats.set(creature, (stats = this.game.creatureStats(creature.kind, creature.ref)));
    return stats;
  }

  hpOf(creature: Creature): number {
    return this.statsOf(creature).hp - creature.wounds;
  }

  isAlive(creature: Creature): boolean {
    return this.hpOf(creature) > 0;
  }

  /** Only a monster with a sight range sleeps. */
  isAsleep(creature: Creature): boolean {
    return (
      !creature.awake && creature.kind !== 'hero' && this.statsOf(creature).sight !== undefined
    );
  }

  /** Call when the hero's equipment has changed. Taking something off never kills. */
  refreshHero(): void {
    const { hero, belongings, outcome } = this.state;
    this.heroStats = this.game.heroStats(belongings.equipped);
    if (outcome !== 'dead') hero.wounds = Math.min(hero.wounds, this.heroStats.hp - 1);
  }

  creatureAt(at: Point): Creature | undefined {
    const { walls } = this.terrain;
    return walls.contains(at.x, at.y) ? this.occupants[walls.cellAt(at)] : undefined;
  }

  itemsAt({ x, y }: Point): FloorItem[] {
    return this.floor.items.filter((item) => item.x === x && item.y === y);
  }

  isOccupied(cell: number): boolean {
    return this.occupants[cell] !== undefined;
  }

  /** Whether someone can be put here without anything being set off. */
  isVacant(cell: number): boolean {
    return !this.isOccupied(cell) && this.terrain.fixturesAt(cell).length === 0;
  }

  /** The directions in which a creature with no keys could step. */
  freeWays(creature: Creature): number[] {
    const { grid } = this.directPaths;
    const cell = grid.cellAt(creature);
    const exits = this.directPaths.exitsOf(cell);
    const isFree = (way: number) =>
      exits & (1 << way) && !this.isOccupied(cell + grid.offsets[way]!);
    return [0, 1, 2, 3, 4, 5, 6, 7].filter(isFree);
  }

  move(creature: Creature, x: number, y: number): void {
    const { walls } = this.terrain;
    this.occupants[walls.cellAt(creature)] = undefined;
    creature.x = x;
    creature.y = y;
    this.occupants[walls.cellAt(creature)] = creature;
    if (creature.kind === 'hero') this.look();
    else if (!this.statsOf(creature).moves) this.pathsRoundIdlers = undefined;
  }

  remove(creature: Creature): void {
    // A new list, so that a loop over the old one is not disturbed.
    this.floor.creatures = this.floor.creatures.filter((other) => other !== creature);
    this.occupants[this.terrain.walls.cellAt(creature)] = undefined;
    if (!this.statsOf(creature).moves) this.pathsRoundIdlers = undefined;
  }

  get sightRange(): number {
    return this.heroStats.sight!;
  }

  /** Brings the hero's sight and memory up to date. It costs nothing if nothing has changed. */
  look(): Sight {
    return this.nearSight.lookFrom(this.state.hero, this.sightRange, this.floor.seen);
  }

  /** Whether the hero sees this cell now. */
  isVisible(at: Point): boolean {
    const { hero } = this.state;
    const { walls } = this.terrain;
    return (
      walls.contains(at.x, at.y) &&
      Sight.isLit(at.x - hero.x, at.y - hero.y, this.sightRange) &&
      this.look().reaches(walls.cellAt(at))
    );
  }

  /** Sight is symmetric, so one look from the hero answers for everyone. */
  seesHero(from: Point, range: number): boolean {
    const { hero } = this.state;
    const steps = distance(from, hero);
    if (steps > range) return false;
    const cell = this.terrain.walls.cellAt(from);
    if (steps <= this.sightRange) return this.look().reaches(cell);
    this.farRange = Math.max(this.farRange, range);
    return this.farSight.lookFrom(hero, this.farRange).reaches(cell);
  }

  /** Paths that go round those who never move, or failing that up to them. */
  pathsToHero(walker: Creature): DistanceField {
    const { walls } = this.terrain;
    const goal = walls.cellAt(this.state.hero);
    const paths = (this.pathsRoundIdlers ??= this.findPathsRoundIdlers()).aimAt(goal);
    const isCutOff = paths.stepsFrom(walls.cellAt(walker)) === UNREACHABLE;
    return isCutOff ? this.directPaths.aimAt(goal) : paths;
  }

  private findPathsRoundIdlers(): DistanceField {
    const { barriers } = this.terrain;
    const idlers = this.floor.creatures.filter((creature) => !this.statsOf(creature).moves);
    if (idlers.length === 0) return this.directPaths;
    return new DistanceField(barriers).avoid(idlers.map((idler) => barriers.cellAt(idler)));
  }
}
