// Which monster is behind the harm that the hero takes, also by way of statuses, summons and terrain.
// It is kept beside a state and not in it, so saves, forks and searches know nothing of it.
import type { Point } from '../../grid/directions';
import { getOrInsert } from '../../model/memoize';
import type { World } from '../core/world';
import type { Creature } from '../state/creature';
import type { GameState } from '../state/state';

/** One monster that no other has made, and the depth at which it first did anything. */
export interface Culprit {
  monster: string;
  depth: number;
}

export interface Blamed {
  culprit: Culprit | undefined;
  amount: number;
}

const placeOf = ({ floor }: World, cell: number): string =>
  `${floor.level} ${floor.number} ${cell}`;

export class Blame {
  /** Each loss of the hero's hit points, in order. Whoever reads them may empty the list. */
  readonly harms: Blamed[] = [];
  private readonly creatures = new Map<number, Culprit>();
  private readonly statuses = new Map<string, Culprit | undefined>();
  private readonly cells = new Map<string, { owner: string; culprit: Culprit | undefined }>();

  /** The monster itself, or the one that summoned it, split into it or turned into it. */
  behind({ id, ref }: Pick<Creature, 'id' | 'ref'>, depth: number): Culprit {
    return getOrInsert(this.creatures, id, () => ({ monster: ref, depth }));
  }

  hurt(world: World, by: Creature, amount: number): void {
    this.harms.push({ culprit: this.ofDeed(world, by), amount });
  }

  afflicted(world: World, target: Creature, status: string): void {
    this.statuses.set(`${target.id} statuses.${status}`, this.ofDeed(world));
  }

  /** Call before a creature is turned into another, as well as for a new one. */
  made(world: World, creature: Creature): void {
    const culprit = this.ofDeed(world);
    if (culprit) this.creatures.set(creature.id, culprit);
    else this.creatures.delete(creature.id);
  }

  laid(world: World, cell: number, terrain: string | undefined): void {
    const owner = `terrain.${terrain}`;
    this.cells.set(placeOf(world, cell), { owner, culprit: this.ofDeed(world) });
  }

  /** Terrain has spread from one cell to another, or become another on its own. */
  passedOn(world: World, from: number, to: number, terrain: string): void {
    const culprit = this.cells.get(placeOf(world, from))?.culprit;
    this.cells.set(placeOf(world, to), { owner: `terrain.${terrain}`, culprit });
  }

  /** Of the rule that is running or, outside any, of what `doer` does. */
  private ofDeed(world: World, doer?: Creature): Culprit | undefined {
    const { owner = '', context } = world.rules;
    const self = doer ?? context?.self;
    if (!self || owner.startsWith('levels.')) return undefined;
    if (owner.startsWith('statuses.')) return this.statuses.get(`${self.id} ${owner}`);
    if (owner.startsWith('terrain.')) return this.ofGround(world, owner, [self, context?.from]);
    return self.kind === 'monsters' ? this.behind(self, world.floor.depth) : undefined;
  }

  private ofGround(world: World, owner: string, near: (Point | undefined)[]): Culprit | undefined {
    return near
      .map((at) => at && this.cells.get(placeOf(world, world.terrain.walls.cellAt(at))))
      .find((laid) => laid?.owner === owner)?.culprit;
  }
}

const BLAME = Symbol('blame');

export const blameOf = (state: GameState & { [BLAME]?: Blame }): Blame | undefined => state[BLAME];

/** From now on, follows who is behind what happens in this state. Its forks are not followed. */
export function trackBlame(state: GameState): Pick<Blame, 'harms' | 'behind'> {
  const blame = new Blame();
  Object.defineProperty(state, BLAME, { value: blame });
  return blame;
}
