// Terrain that lasts, spreads and becomes another, whether or not anyone stands in it.
import { adjacent } from '../../grid/directions';
import { STRAIGHT_FIRST } from '../../grid/region';
import { isEmpty } from '../../model/data';
import type { TerrainDefinition } from '../../model/definitions/terrain';
import { OPEN } from '../../model/level-map';
import type { World } from '../core/world';
import { coversOf, type Cover, type Floor } from '../state/floor';
import { blameOf } from './blame';
import { amountOf, happens } from './formulas';

/** By cell. */
type Covers = Map<number, Cover>;

const SIDES = STRAIGHT_FIRST.slice(0, 4);

function turnsLeftAfter(
  world: World,
  cover: Cover,
  { lasts }: TerrainDefinition,
): number | undefined {
  if (lasts === undefined) return undefined;
  const turns =
    cover.turnsLeft ?? amountOf(world, { self: world.state.hero }, world.game.formula(lasts));
  return Math.max(0, turns - 1);
}

function canSpreadTo(
  { terrain }: World,
  ref: string,
  { onto, spares }: TerrainDefinition,
  cell: number,
): boolean {
  const cover = terrain.covers?.get(cell);
  if (cover === ref || terrain.barriers.blocked[cell]) return false;
  if (terrain.isPlain(cell)) return onto.length === 0;
  if (terrain.shutDoorAt(terrain.walls.pointOf(cell))) return false;
  const ground = terrain.groundIdAt(cell) ?? '';
  if (spares.includes(ground)) return false;
  if (onto.length > 0) return onto.includes(ground);
  return !cover && !terrain.stops(cell, false);
}

/** Adds the neighbors that catch it to `caught`. */
function spread(world: World, { cell, ref, turnsLeft }: Cover, caught: Covers): void {
  const { walls } = world.terrain;
  const definition = world.game.definition('terrain', ref);
  const { spreads = 0, onto } = definition;
  const from = walls.pointOf(cell);
  for (const side of SIDES) {
    const to = adjacent(from, side);
    const next = walls.cellAt(to);
    if (!walls.contains(to.x, to.y) || caught.has(next)) continue;
    if (!canSpreadTo(world, ref, definition, next)) continue;
    if (!happens(world, { self: world.state.hero }, spreads)) continue;
    // What feeds on the ground starts afresh there. All else shares its time, or no cloud would ever clear.
    caught.set(next, { cell: next, ref, turnsLeft: onto.length > 0 ? undefined : turnsLeft });
    blameOf(world.state)?.passedOn(world, cell, next, ref);
  }
}

/** What a map or a `becomes` has put in the ground comes to lie over plain floor. */
function liftFromGround(world: World): void {
  const { floor, terrain } = world;
  if (terrain.base.living.size === 0) return;
  const changed = { ...floor.changed };
  const covers = [...(floor.covers ?? [])];
  for (const [cell, ref] of terrain.base.living) {
    changed[cell] = OPEN;
    if (!terrain.covers?.has(cell)) covers.push({ cell, ref });
  }
  floor.changed = changed;
  floor.covers = coversOf(covers);
  world.reshape();
}

function laidSince(before: Floor['covers'], now: Floor['covers']): Set<Cover> {
  if (before === now) return new Set();
  const old = new Set(before);
  return new Set(now?.filter((cover) => !old.has(cover)));
}

/** `before` are the covers that the turn began with: one laid during it has not yet lasted a turn. */
export function advanceTerrain(world: World, before: Floor['covers']): void {
  const { game, floor } = world;
  const fresh = laidSince(before, floor.covers);
  liftFromGround(world);
  const staying = [...fresh];
  const caught: Covers = new Map();
  const remains: Record<string, string> = {};
  for (const cover of floor.covers ?? []) {
    if (fresh.has(cover)) continue;
    const { cell, ref } = cover;
    const definition = game.definition('terrain', ref);
    const turnsLeft = turnsLeftAfter(world, cover, definition);
    const aged = { cell, ref, turnsLeft };
    if (definition.spreads && (turnsLeft !== 0 || definition.onto.length > 0))
      spread(world, aged, caught);
    if (turnsLeft !== 0) staying.push(aged);
    else if (definition.becomes !== undefined) {
      remains[cell] = definition.becomes;
      blameOf(world.state)?.passedOn(world, cell, cell, definition.becomes);
    }
  }
  const hasEnded = staying.length !== floor.covers?.length;
  floor.covers = coversOf([...staying.filter(({ cell }) => !caught.has(cell)), ...caught.values()]);
  if (!isEmpty(remains)) floor.changed = { ...floor.changed, ...remains };
  if (hasEnded || caught.size > 0) world.reshape();
}
