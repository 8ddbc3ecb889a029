// Sets hand-drawn rooms into the floor. No way that the floor needs leads through one.
import { withDataAt, type Data } from '../../model/data';
import type { VaultPlacement } from '../../model/dressing';
import { classIn } from '../../model/format';
import { SOLID, type LevelMap, type MapObject, type ObjectFormat } from '../../model/level-map';
import { memoize } from '../../model/memoize';
import type { Random } from '../../model/random';
import { walk } from '../../model/walk';
import type { Room } from '../algorithms/carving';
import { boostOf, type FloorPlan, type Supplies } from '../plan';
import { liesAcross, shelve, VAULT_MARGIN, type VaultEntry } from '../shelves';
import { ASIDE, KEPT, TAKEN, VAULT, WALL, type FloorDraft } from '../floor-draft';
import { placed, placedCells, SWAP, turnedSize } from '../turn';

const PLACES_TRIED = 30;

/** The open cells that a vault would cover; Infinity if it would touch another. */
function harmOf({ marks, width: across }: FloorDraft, { x, y, width, height }: Room): number {
  let open = 0;
  for (let row = y - 1; row <= y + height; row++) {
    for (let cell = row * across + x - 1; cell <= row * across + x + width; cell++) {
      if (marks[cell]! & VAULT) return Infinity;
      if (!(marks[cell]! & WALL)) open++;
    }
  }
  return open;
}

function findPlace(
  draft: FloorDraft,
  { ref, turns }: VaultEntry,
  vault: LevelMap,
  random: Random,
): VaultPlacement | undefined {
  let best: VaultPlacement | undefined = undefined;
  let least: number = Infinity;
  for (let i = 0; i < PLACES_TRIED && least > 0; i++) {
    const turn = turns ? random.between(0, 7) : 0;
    const { width, height } = turnedSize(vault, turn);
    const right = draft.width - width - VAULT_MARGIN;
    const bottom = draft.height - height - VAULT_MARGIN;
    if (right < VAULT_MARGIN || bottom < VAULT_MARGIN) continue;
    const x = random.between(VAULT_MARGIN, right);
    const y = random.between(VAULT_MARGIN, bottom);
    const harm = harmOf(draft, { x, y, width, height });
    if (harm < least) [best, least] = [{ map: ref, x, y, turn }, harm];
  }
  return best;
}

/** The names that a vault's own objects refer to. */
const namesUsedIn = memoize((objects: MapObject[], format: ObjectFormat): Set<Data> => {
  const names = new Set<Data>();
  for (const object of objects)
    walk(classIn(format, object.class), object as unknown as Data, format.vocabulary, (place) => {
      if (place.field.type === 'text' && place.field.names) names.add(place.value);
    });
  return names;
});

/**
 * Two vaults may both have a "gate". The later one's is renamed, and so is all that names it. A
 * sealed door that only a rule from elsewhere opens has to keep its name.
 */
function withOwnNames(draft: FloorDraft, objects: MapObject[], format: ObjectFormat): MapObject[] {
  const isOpenedElsewhere = (one: MapObject): boolean =>
    one.class === 'door' && one.sealed && !namesUsedIn(objects, format).has(one.name ?? '');
  const isTaken = (name: Data | undefined): boolean =>
    name !== undefined &&
    draft.objects.some((one) => one.name === name) &&
    objects.some((one) => one.name === name && !isOpenedElsewhere(one));
  if (!objects.some(({ name }) => isTaken(name))) return objects;
  const suffix = ` #${draft.vaults.length}`;
  return objects.map((object) => {
    let result = (isTaken(object.name)
      ? { ...object, name: object.name + suffix }
      : object) as unknown as Data;
    walk(classIn(format, object.class), result, format.vocabulary, ({ field, value, path }) => {
      if (field.type === 'text' && field.names && isTaken(value))
        result = withDataAt(result, path, value + suffix);
    });
    return result as unknown as MapObject;
  });
}

function stamp(
  draft: FloorDraft,
  placement: VaultPlacement,
  plan: FloorPlan,
  supplies: Supplies,
): void {
  const vault = supplies.maps[placement.map]!;
  const cells = placedCells(vault, placement, draft.width);
  const drawn = vault.rows.join('');
  draft.vaults.push(placement);
  cells.forEach(
    (cell, i) => (draft.marks[cell] = VAULT | KEPT | (drawn[i] === SOLID ? WALL : ASIDE)),
  );
  for (const cell of cells.filter((one) => !draft.has(one, WALL))) {
    for (const side of draft.sides)
      if (!draft.has(cell + side, VAULT)) draft.marks[cell + side] = KEPT;
  }
  for (const [terrain, own] of Object.entries(vault.terrain ?? {}))
    draft.lay(
      terrain,
      own.map((i) => cells[i]!),
    );

  const boost = boostOf(plan);
  for (const object of withOwnNames(draft, vault.objects, supplies)) {
    const at = placed(vault, placement, object);
    // A start is there for trying the vault by itself. The first stairs become the floor's.
    if (object.class === 'start' || (object.class === 'stairs' && draft.stairs >= 0)) continue;
    if (object.class === 'stairs') draft.stairs = draft.grid.cellAt(at);
    if (classIn(supplies, object.class).shape !== 'region')
      draft.mark(draft.grid.cellAt(at), TAKEN);
    draft.objects.push({
      ...object,
      ...at,
      id: draft.objects.length + 1,
      ...(object.cells && { cells: object.cells.map((cell) => placed(vault, placement, cell)) }),
      ...(object.class === 'monster' && { override: { ...boost, ...object.override } }),
    });
  }
}

/** Puts each where it covers the least that is open. Returns whether there was room for all. */
export function scatterVaults(
  draft: FloorDraft,
  entries: VaultEntry[],
  plan: FloorPlan,
  supplies: Supplies,
  random: Random,
): boolean {
  return entries.every((entry) => {
    const placement = findPlace(draft, entry, supplies.maps[entry.ref]!, random);
    if (placement) stamp(draft, placement, plan, supplies);
    return placement;
  });
}

/** For a floor too tight to leave to luck. Returns whether there was room for all. */
export function shelveVaults(
  draft: FloorDraft,
  entries: VaultEntry[],
  plan: FloorPlan,
  supplies: Supplies,
): boolean {
  const rooms = shelve(plan, supplies);
  if (!rooms) return false;
  entries.forEach((entry, index) => {
    const { x, y } = rooms[index]!;
    const turn = liesAcross(entry, plan, supplies) ? SWAP : 0;
    stamp(draft, { map: entry.ref, x, y, turn }, plan, supplies);
  });
  return true;
}
