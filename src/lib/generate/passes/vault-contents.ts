// What a floor's vaults draw from tables, and the keys that lie in one vault for another.
import { COUNT } from '../../model/definitions/common';
import type { Random } from '../../model/random';
import { TAKEN, type FloorDraft } from '../floor-draft';
import { boostOf, entriesOn, type FloorPlan } from '../plan';
import { SeededRoller } from '../rolls';
import type { VaultEntry } from '../shelves';
import { placed } from '../turn';
import { spotsIn } from '../vault-spots';
import { drawFrom, type Dungeon } from './draw';

/** The free cells of the floor's vault with this index, the farthest in first. */
function freeCells(draft: FloorDraft, { supplies }: Dungeon, index: number, at?: string): number[] {
  const placement = draft.vaults[index]!;
  const vault = supplies.maps[placement.map]!;
  return spotsIn(vault, supplies, at)
    .map((spot) => ({ x: spot % vault.width, y: Math.floor(spot / vault.width) }))
    .map((spot) => draft.grid.cellAt(placed(vault, placement, spot)))
    .filter((cell) => !draft.has(cell, TAKEN));
}

/** Returns whether all found a cell. `entries` are in the order that they were set into the floor. */
export function fillVaults(
  draft: FloorDraft,
  entries: VaultEntry[],
  dungeon: Dungeon,
  plan: FloorPlan,
): boolean {
  const { floor } = plan;
  function fill(entry: VaultEntry, index: number, kind: 'items' | 'monsters'): boolean {
    const { count, table: own, deeper, at } = entry[kind];
    if (count === 0) return true;
    const random = dungeon.streamOn(floor, `vault ${kind}`, index);
    const roller = new SeededRoller(random, floor);
    const ofFloor = (number: number): { ref: string; weight: number; on?: string }[] =>
      dungeon.planOn(number)[kind].table;
    const tables =
      own.length > 0 ? [entriesOn(own, floor, roller)] : [floor + deeper, floor].map(ofFloor);
    const table = tables
      .map((one) => one.filter((drawn) => !('on' in drawn)))
      .find((one) => one.length > 0);
    const cells = freeCells(draft, dungeon, index, at);
    for (let left = table ? roller.count(count, COUNT) : 0; table && left > 0; left--) {
      const cell = kind === 'items' ? cells.shift() : random.take(cells);
      if (cell === undefined) return false;
      const { ref } = drawFrom(table, random);
      if (kind === 'items') draft.add('item', cell, { ref });
      else draft.add('monster', cell, { ref, override: boostOf(plan) });
    }
    return true;
  }
  return entries.every((entry, index) => {
    // What has areas of its own goes first, so that nothing else takes their cells.
    const kinds = ['items', 'monsters'] as const;
    return (entry.monsters.at === undefined ? kinds : kinds.toReversed()).every((kind) =>
      fill(entry, index, kind),
    );
  });
}

/** Puts into other vaults the needs that ask for that, and returns those that are left for the floor. */
export function hideNeeds(
  draft: FloorDraft,
  entries: VaultEntry[],
  dungeon: Dungeon,
  random: () => Random,
): string[] {
  const all = entries.flatMap(({ needs }) => needs);
  return entries.flatMap(({ needs }, index) =>
    needs.flatMap(({ ref, in: place }) => {
      // A key that fits two doors could be used up on the wrong one, with the other key locked in.
      if (place === 'floor' || all.filter((need) => need.ref === ref).length > 1) return ref;
      // No two vaults hold each other's keys, since one that needs any holds only those of later ones.
      const cells = entries.flatMap((host, other) =>
        host.needs.length === 0 || other < index
          ? freeCells(draft, dungeon, other).slice(0, 1)
          : [],
      );
      if (cells.length === 0) return ref;
      draft.add('item', random().pick(cells)!, { ref });
      return [];
    }),
  );
}
