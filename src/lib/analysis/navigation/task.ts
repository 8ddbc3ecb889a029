// A task is to go somewhere and do one thing there. Plans are made of tasks, and bots follow them.
import { viewOf } from '../../engine';
import type { Action, Creature, Game, GameState, Sale, WorldView } from '../../engine';
import { distance, type Point } from '../../grid/directions';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import type { MapObject } from '../../model/level-map';

/** What may be walked through although something comes of it, since that is of no account to the plan. */
export interface Obstacles {
  mayCross(view: WorldView, thing: MapObject | TerrainDefinition): boolean;
  /** Whether an item that is picked up by walking over it may be. */
  mayTake(item: string): boolean;
  /** Whether a foe that stands in the way can be beaten. */
  mayFight(view: WorldView, foe: Creature): boolean;
  /** The hit points that a crossing costs, if that is known. A walk then takes the least harm. */
  harmOf?(thing: MapObject | TerrainDefinition): number;
}

/** A creature's id differs from one play to the next, and these do not. */
export type CreatureName = Pick<Creature, 'placement' | 'ref'>;

export type Task = {
  /** The cell of what it is done to. */
  place: Point;
  /** A cell that it can be done from. */
  from: Point;
  obstacles: Obstacles;
} & (
  | { type: 'step' | 'go' | 'pickUp' }
  /** In a side view, an object is set off by running into it or by working it. */
  | { type: 'touch' | 'work'; object: MapObject }
  | { type: 'talk' | 'fight'; creature: CreatureName }
  | { type: 'trade'; creature: CreatureName; trade: number; sale?: Sale }
  /** Unless it `isAnywhere`, it is done on `from`. */
  | { type: 'act'; action: Action; isAnywhere: boolean; times?: number }
);

/** Each action must be played before the next is asked for. It returns whether the task was done. */
export type Walk = Generator<Action, boolean>;

/** It walks one floor of the real game. */
export class Walker {
  private readonly floor: GameState['floor'];

  constructor(
    readonly game: Game,
    readonly state: GameState,
    readonly obstacles: Obstacles,
  ) {
    this.floor = state.floor;
  }

  get view(): WorldView {
    return viewOf(this.game, this.state);
  }

  /** Whether the hero has left the floor, or the game is over. */
  get isOver(): boolean {
    return this.state.floor !== this.floor || this.state.outcome !== 'playing';
  }
}

export function findCreature(view: WorldView, name: CreatureName): Creature | undefined {
  const { hero, floor } = view.state;
  return floor.creatures
    .filter(({ placement, ref }) => placement === name.placement && (placement ?? ref === name.ref))
    .sort((a, b) => distance(a, hero) - distance(b, hero))[0];
}
