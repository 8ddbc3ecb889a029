import { isAt, type Point } from '../../grid/directions';
import type { LevelDefinition } from '../../model/definitions/game';
import { keyOfObject, type MapObject } from '../../model/level-map';
import type { Random } from '../../model/random';
import type { Creature, Item } from '../state/creature';
import type { Floor, FloorItem } from '../state/floor';
import type { Battle } from '../state/modes';
import type { GameState } from '../state/state';
import type { Attempt } from '../systems/behave';
import { currentStats } from '../systems/current-stats';
import { lookOfItem } from '../systems/disguises';
import { itemsOf } from '../systems/inventory';
import { landingOfItem, type Walker } from '../systems/landing';
import { isNoticed } from '../systems/memory';
import { Occupants } from '../systems/occupants';
import { Paths } from '../systems/paths';
import { Vision } from '../systems/sight';
import type { Stats } from '../systems/stats';
import { Terrain } from '../systems/terrain';
import { fitWounds } from '../systems/wounds';
import type { GameEvent, KnownItem, Refusal, Witnessed } from './events';
import type { Game } from './game';
import { RuleQueue } from './queue';

/**
 * A state's current floor with everything that can be worked out from it: who stands where, stats,
 * sight and paths. None of that is saved. Whatever would change it goes through here, to keep it true.
 */
export class World {
  readonly floor: Floor;
  readonly level: LevelDefinition;
  readonly rules = new RuleQueue();
  readonly isSideView: boolean;
  /** By creature, what it tried on its last turn. Kept only in a game that is `inspected`. */
  readonly attempts: Map<number, Attempt[]> | undefined;
  terrain!: Terrain;
  events: GameEvent[] = [];
  /** Whether the hero has changed cells since the floor last answered to that. */
  hasHeroMoved = false;

  private readonly objects: Map<string | null, MapObject>;
  private readonly occupants: Occupants;
  private readonly present = new Set<Creature>();
  private readonly stats = new WeakMap<Creature, Stats>();
  private readonly foes = new Map<string, Creature[]>();
  private vision!: Vision;
  private knownPaths: Paths | undefined;

  constructor(
    readonly game: Game,
    readonly state: GameState,
    readonly random: Random,
  ) {
    this.floor = state.floor;
    this.level = game.level(state.floor.level)!;
    this.isSideView = game.content.movement === 'side';
    this.attempts = game.options.inspected ? new Map() : undefined;
    this.reshape();
    const { walls, map } = this.terrain;
    this.objects = new Map(map.objects.map((object) => [keyOfObject(object), object]));
    this.occupants = new Occupants(walls.blocked.length);
    for (const creature of [state.hero, ...state.floor.creatures]) this.admit(creature);
  }

  get invulnerable(): boolean {
    return this.state.isInvulnerable ?? this.game.options.invulnerable ?? false;
  }

  get battle(): Battle | undefined {
    const mode = this.state.modes.at(-1);
    return mode?.type === 'battle' ? mode : undefined;
  }

  /** Call when the floor's fixtures or ground have changed. */
  reshape(): void {
    this.terrain = new Terrain(this.game, this.floor);
    this.vision = new Vision(
      this.terrain.opaque,
      this.state.hero,
      this.floor.seen,
      this.level.fog && !this.isSideView,
    );
    this.knownPaths = undefined;
  }

  emit(event: GameEvent): void {
    this.events.push(event);
  }

  /** Returns false, as an action that takes no turn does. */
  refuse(reason: Refusal): false {
    this.emit({ type: 'refused', reason });
    return false;
  }

  witness(creature: Creature): Witnessed {
    const { id, kind, ref, x, y } = creature;
    const { name, proper } = this.statsOf(creature).definition;
    return {
      id,
      kind,
      ref,
      x,
      y,
      name,
      proper,
      seen: this.battle !== undefined || this.isVisible(creature),
    };
  }

  known(ref: string): KnownItem {
    const { name, proper } = lookOfItem(this.game, this.state, ref);
    return { ref, name, proper };
  }

  objectWithKey(key: string | null): MapObject | undefined {
    return this.objects.get(key);
  }

  creatureWithId(id: number | null | undefined): Creature | undefined {
    const { hero } = this.state;
    return id === hero.id ? hero : this.floor.creatures.find((creature) => creature.id === id);
  }

  statsOf(creature: Creature): Stats {
    return this.stats.get(creature)!;
  }

  /** Call when a creature's equipment, statuses or definition have changed. That never kills it. */
  refresh(creature: Creature): void {
    const stats = currentStats(
      this.game,
      this.state,
      creature,
      this.objectWithKey(creature.placement),
    );
    const before = this.stats.get(creature);
    this.stats.set(creature, stats);
    if (this.isAlive(creature)) fitWounds(creature, stats.hp, before?.hp);
    if (before?.faction !== stats.faction) this.foes.clear();
    if ((before?.moves ?? true) !== stats.moves) this.knownPaths = undefined;
  }

  hpOf(creature: Creature): number {
    return this.statsOf(creature).hp - creature.wounds;
  }

  /** Whether it is still on the floor: not dead, and not gone in some other way. */
  isAlive(creature: Creature): boolean {
    return creature.kind === 'hero' ? this.state.outcome !== 'dead' : this.present.has(creature);
  }

  /** Only a monster with a sight range sleeps. */
  isAsleep(creature: Creature): boolean {
    return (
      !creature.awake && creature.kind !== 'hero' && this.statsOf(creature).sight !== undefined
    );
  }

  /** All who are against a faction, the hero first. */
  foesOf(faction: string): readonly Creature[] {
    let foes = this.foes.get(faction);
    if (!foes) {
      const isFoe = (one: Creature): boolean =>
        one.kind !== 'npcs' && this.statsOf(one).faction !== faction;
      this.foes.set(faction, (foes = [this.state.hero, ...this.floor.creatures].filter(isFoe)));
    }
    return foes;
  }

  creatureAt(at: Point): Creature | undefined {
    const { walls } = this.terrain;
    return walls.contains(at.x, at.y) ? this.occupants.at(walls.cellAt(at)) : undefined;
  }

  isOccupied(cell: number): boolean {
    return this.occupants.at(cell) !== undefined;
  }

  /** Whether someone can be put here without anything being set off. */
  isVacant(cell: number): boolean {
    return (
      !this.isOccupied(cell) &&
      this.terrain.fixturesAt(cell).every((fixture) => fixture.class === 'area')
    );
  }

  itemsAt(at: Point): FloorItem[] {
    return this.floor.items.filter((item) => isAt(item, at));
  }

  /** The hero, for asking where something lands. */
  get walker(): Walker {
    const { hero } = this.state;
    return { x: hero.x, y: hero.y, flies: this.statsOf(hero).flies, items: itemsOf(hero) };
  }

  /** Lays an item on exactly this cell, as a map does. */
  placeItem(item: Item, { x, y }: Point): void {
    const lying: FloorItem = {
      ...item,
      x,
      y,
      ...(!isNoticed(this, { x, y }) && { isUnseen: true }),
    };
    this.floor.items = [...this.floor.items, lying];
  }

  /** Lets an item fall, to where the hero can get at it. In a side view nothing falls. */
  putDown(item: Item, at: Point): void {
    const { game, state, terrain } = this;
    const isDelivered = terrain
      .fixturesAt(terrain.walls.cellAt(at))
      .some((goal) => goal.class === 'goal' && goal.needs.length > 0);
    if (this.isSideView || isDelivered) return this.placeItem(item, at);
    const { flies } = currentStats(game, state, { ...state.hero, statuses: [] }, undefined);
    this.placeItem(item, landingOfItem(terrain, this.walker, at, flies) ?? at);
  }

  get paths(): Paths {
    if (!this.knownPaths) {
      const idlers = this.floor.creatures.filter((creature) => !this.statsOf(creature).moves);
      this.knownPaths = new Paths(
        this.terrain,
        idlers.map((idler) => this.terrain.walls.cellAt(idler)),
      );
    }
    return this.knownPaths;
  }

  /** Sets nothing off: see `relocate`. On the grid, whoever stands there must be moved next. */
  move(creature: Creature, x: number, y: number): void {
    const { walls } = this.terrain;
    this.occupants.take(creature, walls.cellAt(creature));
    creature.x = x;
    creature.y = y;
    this.occupants.put(creature, walls.cellAt(creature));
    if (creature.kind === 'hero') {
      this.hasHeroMoved = true;
      this.look();
    } else if (!this.statsOf(creature).moves) this.knownPaths = undefined;
  }

  // Adding and removing make a new list, so that a loop over the old one is not disturbed.

  add(creature: Creature): void {
    this.floor.creatures = [...this.floor.creatures, creature];
    this.admit(creature);
  }

  remove(creature: Creature): void {
    this.floor.creatures = this.floor.creatures.filter((other) => other !== creature);
    this.occupants.take(creature, this.terrain.walls.cellAt(creature));
    this.present.delete(creature);
    this.foes.clear();
    if (!this.statsOf(creature).moves) this.knownPaths = undefined;
  }

  get sightRange(): number {
    return this.statsOf(this.state.hero).sight!;
  }

  look(): void {
    this.vision.look(this.sightRange);
  }

  /** Whether the hero sees this cell now. */
  isVisible(at: Point): boolean {
    return this.vision.isVisible(at, this.sightRange);
  }

  /** Whether there is a clear line of sight no longer than `range`. */
  sees(from: Point, to: Point, range: number): boolean {
    return this.vision.sees(from, to, range, this.sightRange);
  }

  private admit(creature: Creature): void {
    this.occupants.put(creature, this.terrain.walls.cellAt(creature));
    this.present.add(creature);
    this.refresh(creature);
  }
}
