// Terrain that lasts, spreads and becomes another, whether or not anyone stands in it.
import { adjacent } from '../../grid/directions';
import { STRAIGHT_FIRST } from '../../grid/region';
import { isEmpty } from '../../model/data';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { OPEN } from '../../model/level-map';
import type { World } from '../core/world';
import type { Cover, Floor } from '../state/floor';
import { amountOf, happens } from './formulas';

type Covers = Record<string, Cover>;

const SIDES = STRAIGHT_FIRST.slice(0, 4);

/** A floor with none holds no table, so that it equals one that never had any. */
export function setCovers(floor: Floor, covers: Covers): void {
  if (!isEmpty(covers)) floor.covers = covers;
  else if (floor.covers) floor.covers = undefined;
}

function turnsLeftAfter(world: World, cover: Cover, { lasts }: TerrainDefinition): number {
  if (lasts === undefined) return Infinity;
  const turns =
    cover.turnsLeft ?? amountOf(world, { self: world.state.hero }, world.game.formula(lasts));
  return Math.max(0, turns - 1);
}

function canSpreadTo(
  { terrain }: World,
  ref: string,
  onto: readonly string[],
  cell: number,
): boolean {
  const cover = terrain.covers?.[cell];
  if (cover?.ref === ref || terrain.barriers.blocked[cell]) return false;
  if (terrain.isPlain(cell)) return onto.length === 0;
  if (terrain.shutDoorAt(terrain.walls.pointOf(cell))) return false;
  if (onto.length > 0) return onto.includes(terrain.groundIdAt(cell) ?? '');
  return !cover && !terrain.stops(cell, false);
}

/** Adds the neighbors that catch it to `caught`. */
function spread(world: World, cell: number, cover: Cover, caught: Covers): void {
  const { walls } = world.terrain;
  const { spreads = 0, onto } = world.game.definition('terrain', cover.ref);
  const from = walls.pointOf(cell);
  for (const side of SIDES) {
    const to = adjacent(from, side);
    const next = walls.cellAt(to);
    if (!walls.contains(to.x, to.y) || caught[next] || !canSpreadTo(world, cover.ref, onto, next))
      continue;
    if (happens(world, { self: world.state.hero }, world.game.chance(spreads)))
      caught[next] = cover;
  }
}

/** What a map or a `becomes` has put in the ground comes to lie over plain floor. Returns the new covers. */
function liftFromGround(world: World): Covers {
  const { floor } = world;
  const { living } = world.terrain.base;
  if (living.size === 0) return {};
  const changed = { ...floor.changed };
  const lifted: Covers = {};
  for (const [cell, ref] of living) {
    changed[cell] = OPEN;
    if (!floor.covers?.[cell]) lifted[cell] = { ref };
  }
  floor.changed = changed;
  setCovers(floor, { ...floor.covers, ...lifted });
  world.reshape();
  return lifted;
}

/** `before` are the covers that the turn began with: one laid during it has not yet lasted a turn. */
export function advanceTerrain(world: World, before: Floor['covers']): void {
  const { game, floor } = world;
  const lifted = liftFromGround(world);
  const next: Covers = {};
  const caught: Covers = {};
  const remains: Record<string, string> = {};
  let hasEnded = false;
  for (const [cell, cover] of Object.entries(floor.covers ?? {})) {
    if (cover !== before?.[cell] && !lifted[cell]) {
      next[cell] = cover;
      continue;
    }
    const { ref } = cover;
    const definition = game.definition('terrain', ref);
    const turnsLeft = turnsLeftAfter(world, cover, definition);
    const aged = turnsLeft === Infinity ? cover : { ref, turnsLeft };
    // What feeds on the ground starts afresh there. All else shares its time, or no cloud would ever clear.
    const isFed = definition.onto.length > 0;
    if (definition.spreads && (isFed || turnsLeft > 0))
      spread(world, Number(cell), isFed ? { ref } : aged, caught);
    if (turnsLeft > 0) next[cell] = aged;
    else {
      hasEnded = true;
      if (definition.becomes !== undefined) remains[cell] = definition.becomes;
    }
  }
  setCovers(floor, Object.assign(next, caught));
  if (!isEmpty(remains)) floor.changed = { ...floor.changed, ...remains };
  if (hasEnded || !isEmpty(caught)) world.reshape();
}
