import { isAt, type Point } from '../../grid/directions';
import type { LevelDefinition } from '../../model/definitions/game';
import type { MapObject } from '../../model/level-map';
import type { Luck } from '../../model/random';
import type { GameEvent, KnownItem, Refusal, Witnessed } from '../core/events';
import type { Game } from '../core/game';
import type { Attempt } from '../core/part';
import { RuleQueue } from '../core/queue';
import type { Stats } from '../core/stats';
import type { World } from '../core/world';
import type { Creature, Item } from '../state/creature';
import type { Floor, FloorItem } from '../state/floor';
import type { Battle } from '../state/modes';
import type { GameState } from '../state/state';
import { currentStats } from './current-stats';
import { knownItem } from './item-names';
import type { LuckRecord } from './kept-luck';
import { restingPlace } from './landing';
import { isNoticed } from './memory';
import { Occupants } from './occupants';
import type { Paths } from './paths';
import { pathsOn } from './paths';
import { PlayStream } from './play-stream';
import { rollAll, rolled } from './rolling';
import { Vision } from './sight';
import { Terrain } from './terrain';
import type { Departure } from './travel';
import { valuesOfLines } from './wording';
import { fitWounds } from './wounds';

/** A state's current floor with everything that can be worked out from it: who stands where, stats, sight and paths. */
export class LiveWorld implements World {
  readonly floor: Floor;
  readonly level: LevelDefinition;
  readonly rules = new RuleQueue();
  readonly isSideView: boolean;
  readonly attempts: Map<number, Attempt[]> | undefined;
  terrain: Terrain;
  random: Luck;
  givenLuck: LuckRecord | undefined;
  events: GameEvent[] = [];
  hasHeroMoved = false;
  departure: Departure | undefined;
  /** How other layers read it, once one has asked. */
  view: object | undefined;

  private readonly stream: PlayStream;
  private readonly occupants: Occupants;
  private readonly present = new Set<Creature>();
  /** The dead keep theirs, for the rules that their deaths set off. */
  private readonly stats = new Map<Creature, Stats>();
  private foes: Map<string, Creature[]> | undefined;
  private vision: Vision;
  private knownPaths: Paths | undefined;
  /** Whether every item here is known to have its stats. */
  private isRolled: boolean;

  /** `original` is the world of the state that this one is an unchanged fork of. */
  constructor(
    readonly game: Game,
    readonly state: GameState,
    original?: LiveWorld,
  ) {
    const floor = (this.floor = state.floor);
    this.level = original?.level ?? game.knownLevel(floor.level);
    this.isSideView = game.content.movement === 'side';
    this.attempts = game.options.inspected ? new Map() : undefined;
    this.random = this.stream = new PlayStream(state);
    this.terrain = original?.terrain ?? new Terrain(game, floor);
    this.vision = this.visionAfter(original?.vision);
    this.occupants = new Occupants(this.terrain.walls.blocked.length);
    this.admit(state.hero, original?.statsOf(original.state.hero));
    floor.creatures.forEach((creature, index) =>
      this.admit(creature, original?.stats.get(original.floor.creatures[index] ?? creature)),
    );
    this.knownPaths = original?.knownPaths;
    this.isRolled = original?.isRolled ?? false;
    this.look();
  }

  /** What happens from now on is added to `events`, and draws on `luck` if that is given. */
  begin(events: GameEvent[], luck?: Luck): void {
    this.events = events;
    this.givenLuck = luck && { luck, drawn: {} };
    this.random = luck ?? this.stream;
    this.rules.startTurn();
    if (!this.isRolled) rollAll(this);
    this.isRolled = true;
  }

  end(): void {
    this.rules.endTurn(this);
    this.hasHeroMoved = false;
    this.departure = undefined;
    this.givenLuck = undefined;
    this.stream.store();
  }

  get invulnerable(): boolean {
    return this.state.isInvulnerable ?? this.game.options.invulnerable ?? false;
  }

  get battle(): Battle | undefined {
    const { modes } = this.state;
    const mode = modes.length > 1 ? modes.at(-1) : undefined;
    return mode?.type === 'battle' ? mode : undefined;
  }

  reshape(): void {
    this.terrain = new Terrain(this.game, this.floor, this.terrain);
    this.vision = this.visionAfter(this.vision);
    this.knownPaths = undefined;
  }

  emit(event: GameEvent): void {
    const values = valuesOfLines(this, event);
    this.events.push(values ? { ...event, values } : event);
  }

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

  known(item: string | Item): KnownItem {
    return knownItem(this, typeof item === 'string' ? { ref: item } : item);
  }

  objectWithKey(key: string | null): MapObject | undefined {
    return this.terrain.base.objects.get(key);
  }

  creatureWithId(id: number | null | undefined): Creature | undefined {
    const { hero } = this.state;
    return id === hero.id ? hero : this.floor.creatures.find((creature) => creature.id === id);
  }

  statsOf(creature: Creature): Stats {
    return this.stats.get(creature)!;
  }

  refresh(creature: Creature): void {
    const stats = currentStats(
      this.game,
      this.state,
      creature,
      this.objectWithKey(creature.placement),
    );
    const before = this.stats.get(creature);
    this.stats.set(creature, stats);
    // One who is dying stays at 0, unless this has raised its hit points.
    if (creature.wounds === before?.hp) creature.wounds = Math.min(creature.wounds, stats.hp);
    else if (this.isAlive(creature)) fitWounds(creature, stats.hp, before?.hp);
    // A character that turns into a monster becomes a foe, whatever its faction.
    if (before?.faction !== stats.faction || before.definition !== stats.definition)
      this.foes = undefined;
    if ((before?.moves ?? true) !== stats.moves) this.knownPaths = undefined;
  }

  hpOf(creature: Creature): number {
    return this.statsOf(creature).hp - creature.wounds;
  }

  isAlive(creature: Creature): boolean {
    return creature.kind === 'hero' ? this.state.outcome !== 'dead' : this.present.has(creature);
  }

  isAsleep(creature: Creature): boolean {
    return (
      !creature.awake && creature.kind !== 'hero' && this.statsOf(creature).sight !== undefined
    );
  }

  foesOf(faction: string): readonly Creature[] {
    this.foes ??= new Map();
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

  isVacant(cell: number): boolean {
    return (
      !this.isOccupied(cell) &&
      this.terrain
        .fixturesAt(cell)
        .every((fixture) => this.game.classOf(fixture).shape === 'region')
    );
  }

  itemsAt(at: Point): FloorItem[] {
    return this.floor.items.filter((item) => isAt(item, at));
  }

  placeItem(item: Item, { x, y }: Point): void {
    const lying: FloorItem = {
      ...rolled(this, item),
      x,
      y,
      ...(!isNoticed(this, { x, y }) && { isUnseen: true }),
    };
    this.floor.items = [...this.floor.items, lying];
  }

  putDown(item: Item, at: Point): void {
    this.placeItem(item, restingPlace(this, at));
  }

  get paths(): Paths {
    return (this.knownPaths ??= pathsOn(
      this.terrain,
      this.floor.creatures
        .filter((creature) => !this.statsOf(creature).moves)
        .map((idler) => this.terrain.walls.cellAt(idler)),
    ));
  }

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
    this.removeAll([creature]);
  }

  removeAll(creatures: readonly Creature[]): void {
    for (const creature of creatures) {
      this.occupants.take(creature, this.terrain.walls.cellAt(creature));
      this.present.delete(creature);
      if (!this.statsOf(creature).moves) this.knownPaths = undefined;
    }
    this.floor.creatures = this.floor.creatures.filter((other) => this.present.has(other));
    this.foes = undefined;
  }

  get sightRange(): number {
    return this.statsOf(this.state.hero).sight!;
  }

  look(): void {
    this.vision.look(this.sightRange);
  }

  isVisible(at: Point): boolean {
    return this.vision.isVisible(at, this.sightRange);
  }

  sees(from: Point, to: Point, range: number): boolean {
    return this.vision.sees(from, to, range, this.sightRange);
  }

  private visionAfter(earlier: Vision | undefined): Vision {
    const { terrain, state, floor, level } = this;
    return new Vision(
      terrain.opaque,
      state.hero,
      floor.seen,
      level.fog && !this.isSideView,
      earlier,
    );
  }

  private admit(creature: Creature, stats?: Stats): void {
    this.occupants.put(creature, this.terrain.walls.cellAt(creature));
    this.present.add(creature);
    if (stats) this.stats.set(creature, stats);
    else this.refresh(creature);
  }
}
