// What the screens show of a state: plain values, made anew after each action.
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import type { World } from '../engine/grid/world';
import { levelName } from '../engine/narrate';
import { offersToHero, type Offer } from '../engine/rules/trades';
import type { Outcome } from '../engine/state';
import { distance } from '../grid/directions';
import { creatureCard, itemCard, type Card } from './cards';

export interface Stack {
  ref: string;
  card: Card;
  count: number;
  isWorn: boolean;
}

export interface Sighting {
  id: number;
  card: Card;
  /** A monster that is awake, and either near or able to come nearer. */
  isThreat: boolean;
}

export interface View {
  outcome: Outcome;
  turn: number;
  level: string;
  depth: number;
  floorsCleared: number;
  hero: Card;
  carried: Stack[];
  /** Nearest first. */
  inSight: Sighting[];
  offers: Offer[];
  /** Those of the last action. */
  events: GameEvent[];
}

function stacksOf(game: Game, items: string[], equipped: string[]): Stack[] {
  const stacks = [...new Set(items)].map((ref) => ({
    ref,
    card: itemCard(game, ref),
    count: items.filter((item) => item === ref).length,
    isWorn: equipped.includes(ref),
  }));
  const isEquipment = ({ ref }: Stack): number => (game.content.items[ref]!.slot ? 1 : 0);
  return stacks.sort((a, b) => isEquipment(a) - isEquipment(b));
}

function sightingsIn(world: World): Sighting[] {
  const { hero, floor } = world.state;
  return floor.creatures
    .filter((creature) => world.isVisible(creature))
    .sort((a, b) => distance(hero, a) - distance(hero, b))
    .map((creature) => {
      const canReach = world.statsOf(creature).moves || distance(hero, creature) === 1;
      const isThreat = creature.kind === 'monsters' && canReach && !world.isAsleep(creature);
      return { id: creature.id, card: creatureCard(world, creature), isThreat };
    });
}

export function viewOf(world: World, events: GameEvent[]): View {
  const { game, state } = world;
  const { outcome, turn, floor, belongings } = state;
  return {
    outcome,
    turn,
    level: levelName(game, floor.level),
    depth: floor.depth,
    floorsCleared: state.depth - (outcome === 'won' ? 0 : 1),
    hero: creatureCard(world, state.hero),
    carried: stacksOf(game, belongings.items, belongings.equipped),
    inSight: sightingsIn(world),
    offers: offersToHero(world),
    events,
  };
}
