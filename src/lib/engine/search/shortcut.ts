// Skipping a walk on which nothing would happen, so that a search need not play each step of it.
import type { Point } from '../../grid/directions';
import type { GameEvent } from '../core/events';
import type { World } from '../core/world';
import { newSideMode } from '../modes/side/touch';

export interface Shortcut {
  type: 'shortcut';
  /** Whoever stands there trades places with the hero. */
  to?: Point;
  /** How long the walk would have taken. */
  turns?: number;
  /** The ids of creatures to take off the floor. */
  without?: readonly number[];
}

/** It sets nothing off. */
export function takeShortcut(world: World, { to, turns = 0, without }: Shortcut): GameEvent[] {
  const { state } = world;
  const { hero } = state;
  if (without?.length) {
    const ids = new Set(without);
    world.removeAll(world.floor.creatures.filter(({ id }) => ids.has(id)));
  }
  state.turn += turns;
  if (!to) return [];
  const other = world.isSideView ? undefined : world.creatureAt(to);
  if (other === hero) return [];
  if (other) world.move(other, hero.x, hero.y);
  world.move(hero, to.x, to.y);
  world.hasHeroMoved = false;
  state.greeted = null;
  if (!world.isSideView) return [];
  delete hero.body;
  state.modes[0] = newSideMode(world);
  return [];
}
