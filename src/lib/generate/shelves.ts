// The tightest way that vaults are ever packed. What fits this way is sure to fit every seed.
import type { Room } from './algorithms/carving';
import type { FloorPlan, Supplies } from './plan';

export type VaultEntry = FloorPlan['vaults']['always'][number];

/** The floor's edge, and the way round a vault. */
export const VAULT_MARGIN = 2;

/** Whether a vault must be laid on its side to lie along the floor's longer one. */
export function liesAcross(
  { ref, turns }: VaultEntry,
  plan: FloorPlan,
  { maps }: Supplies,
): boolean {
  const { width, height } = maps[ref]!;
  return turns && width >= height !== plan.width >= plan.height;
}

/**
 * A place for each vault that is always there, then for the largest that could be drawn, in rows
 * from the bottom right. Nothing, if they do not fit.
 */
export function shelve(plan: FloorPlan, supplies: Supplies): Room[] | undefined {
  const sizeOf = (entry: VaultEntry): [number, number] => {
    const { width, height } = supplies.maps[entry.ref]!;
    return liesAcross(entry, plan, supplies) ? [height, width] : [width, height];
  };
  const { always, table, count } = plan.vaults;
  const largest = [0, 1].map((side) => Math.max(...table.map((entry) => sizeOf(entry)[side]!)));
  const sizes = [...always.map(sizeOf), ...Array<number[]>(table.length && count).fill(largest)];
  const rooms: Room[] = [];
  let right = plan.width - VAULT_MARGIN;
  let bottom = plan.height - VAULT_MARGIN;
  let top = bottom;
  for (const [width = 0, height = 0] of sizes) {
    if (right - width < VAULT_MARGIN) [right, bottom] = [plan.width - VAULT_MARGIN, top - 1];
    const room = { x: right - width, y: bottom - height, width, height };
    if (room.x < VAULT_MARGIN || room.y < VAULT_MARGIN) return undefined;
    rooms.push(room);
    [right, top] = [room.x - 1, Math.min(top, room.y)];
  }
  return rooms;
}
