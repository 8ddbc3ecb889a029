import type { Point } from '../../grid/directions';
import type { LevelDefinition } from '../../model/definitions/game';
import type { MapObject } from '../../model/level-map';
import type { Luck } from '../../model/random';
import type { Creature, Item } from '../state/creature';
import type { Floor, FloorItem } from '../state/floor';
import type { Battle } from '../state/modes';
import type { GameState } from '../state/state';
import type { LuckRecord } from '../systems/kept-luck';
import type { Paths } from '../systems/paths';
import type { Terrain } from '../systems/terrain';
import type { Departure } from '../systems/travel';
import type { GameEvent, KnownItem, Refusal, Witnessed } from './events';
import type { Game } from './game';
import type { Attempt } from './part';
import type { RuleQueue } from './queue';
import type { Stats } from './stats';

/**
 * A state's current floor as rules work on it, with what can be worked out from it. Whatever would
 * change one of its answers goes through here, to keep that true.
 */
export interface World {
  readonly game: Game;
  readonly state: GameState;
  readonly floor: Floor;
  readonly level: LevelDefinition;
  readonly terrain: Terrain;
  readonly isSideView: boolean;
  readonly battle: Battle | undefined;
  readonly sightRange: number;
  /** By creature, what it tried on its last turn. Kept only in a game that is `inspected`. */
  readonly attempts: Map<number, Attempt[]> | undefined;
  statsOf(creature: Creature): Stats;
  hpOf(creature: Creature): number;
  /** Only a monster with a sight range sleeps. */
  isAsleep(creature: Creature): boolean;
  creatureAt(at: Point): Creature | undefined;
  creatureWithId(id: number | null | undefined): Creature | undefined;
  itemsAt(at: Point): FloorItem[];
  /** Whether the hero sees this cell now. */
  isVisible(at: Point): boolean;
  /** An item as the hero knows it. */
  known(item: string | Item): KnownItem;

  readonly rules: RuleQueue;
  /** All luck in play is drawn from this. */
  readonly random: Luck;
  /** Set while a search or a bot supplies the luck, and the state's own stream is left alone. */
  readonly givenLuck: LuckRecord | undefined;
  readonly events: GameEvent[];
  readonly invulnerable: boolean;
  readonly paths: Paths;
  /** Whether the hero has changed cells since the floor last answered to that. */
  hasHeroMoved: boolean;
  /** Set once a rule has sent the hero away. It leaves when the rules have come to rest, and nobody acts before. */
  departure: Departure | undefined;

  emit(event: GameEvent): void;
  /** Returns false, as an action that takes no turn does. */
  refuse(reason: Refusal): false;
  witness(creature: Creature): Witnessed;

  objectWithKey(key: string | null): MapObject | undefined;
  /** Whether it is still on the floor: not dead, and not gone in some other way. */
  isAlive(creature: Creature): boolean;
  /** All who are against a faction, the hero first. */
  foesOf(faction: string): readonly Creature[];
  isOccupied(cell: number): boolean;
  /** Whether someone can be put here without anything being set off. */
  isVacant(cell: number): boolean;
  /** Whether there is a clear line of sight no longer than `range`. */
  sees(from: Point, to: Point, range: number): boolean;

  /** Call when the floor's fixtures or ground have changed. */
  reshape(): void;
  /** Call when a creature's equipment, statuses or definition have changed. That never kills it. */
  refresh(creature: Creature): void;
  /** Sets nothing off: see `relocate`. On the grid, whoever stands there must be moved next. */
  move(creature: Creature, x: number, y: number): void;
  add(creature: Creature): void;
  remove(creature: Creature): void;
  removeAll(creatures: readonly Creature[]): void;
  /** Lays an item on exactly this cell, as a map does. */
  placeItem(item: Item, at: Point): void;
  /** Lets an item fall, to where the hero can get at it. */
  putDown(item: Item, at: Point): void;
}
