// A game with a small edit made to it, to be solved in its turn.
import { Game } from '../../engine';
import type { Bundle } from '../../model/bundle';
import { OPEN, type LevelMap, type MapObject } from '../../model/level-map';
import type { Budget } from './budget';
import { Model } from './model';
import type { MapEdit, Repair } from './proof';
import { Solver } from './solver';

/** What it takes to resolve a game anew, in states. */
const COST_OF_AN_EDIT = 30;

export const withCell = (
  map: LevelMap,
  { x, y }: { x: number; y: number },
  mark: string,
): LevelMap => ({
  ...map,
  rows: map.rows.map((row, index) =>
    index === y ? row.slice(0, x) + mark + row.slice(x + 1) : row,
  ),
});

/** `change` gives what takes each object's place. */
export const withObjects = (
  map: LevelMap,
  change: (object: MapObject) => object | [],
): LevelMap => ({
  ...map,
  objects: map.objects.flatMap(change) as MapObject[],
});

function editedMap(map: LevelMap, edit: MapEdit): LevelMap {
  if (edit.type === 'openWall') return withCell(map, edit.at, OPEN);
  return withObjects(map, (object) => {
    if (object.id !== edit.object) return object;
    if (edit.type === 'remove') return [];
    return { ...object, ...(edit.type === 'move' ? edit.to : { [edit.name]: edit.value }) };
  });
}

/** `change` has values to set by path, and maps to take the place of the game's own. */
export function variantOf(
  { model }: Solver,
  { set = {}, maps }: { set?: Repair['set']; maps?: Bundle['maps'] },
  budget: Budget,
): Solver {
  const { bundle, options } = model.game;
  const overrides = [
    ...(options.overrides ?? []),
    ...Object.entries(set).map(([path, value]) => ({ path, value })),
  ];
  const game = new Game(maps ? { ...bundle, maps: { ...bundle.maps, ...maps } } : bundle, {
    ...options,
    overrides,
  });
  const solver = new Solver(new Model(game, model.seed, model.onlyLevel));
  budget.spend(COST_OF_AN_EDIT + solver.whole.cost, 0);
  return solver;
}

export function repaired(
  solver: Solver,
  { set, edit }: Omit<Repair, 'text'>,
  budget: Budget,
): Solver {
  const map = edit && solver.model.game.bundle.maps[edit.map];
  return variantOf(
    solver,
    { set, maps: edit && map && { [edit.map]: editedMap(map, edit) } },
    budget,
  );
}
