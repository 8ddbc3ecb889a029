import { Grid } from '../grid/grid';
import type { LevelDefinition } from '../model/definitions/game';
import { OPEN, SOLID, type LevelMap } from '../model/level-map';
import { Random } from '../model/random';
import { ALGORITHMS } from './algorithms';
import { cellsNeeded, conflictsOnFloor, planFloor } from './plan';
import { populate } from './populate';
import type { GeneratorDefinition } from './spec';

/** Everything that a floor's luck depends on. */
export interface FloorAddress {
  seed: number;
  level: string;
  /** Counted within the level, from 1. */
  floor: number;
}

/** The level whose luck a preview borrows, so that it shows the floors that players will get. */
export const levelOfGenerator = (levels: readonly LevelDefinition[], id: string): string =>
  levels.find((level) => level.generator === id)?.id ?? id;

export class GenerationError extends Error {}

/** Widens the open area until it has `needed` cells, so that a crowd is never cut short. */
function makeRoom(grid: Grid, needed: number): void {
  const open = grid.openCells();
  for (let i = 0; open.length < needed; i++) {
    for (let way = 0; way < 8; way += 2) {
      const cell = open[i]! + grid.offsets[way]!;
      const { x, y } = grid.pointOf(cell);
      const isEdge = x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1;
      if (isEdge || !grid.blocked[cell]) continue;
      grid.blocked[cell] = 0;
      open.push(cell);
    }
  }
}

/** @throws GenerationError if the generator's settings cannot be met on this floor. */
export function generateFloor(generator: GeneratorDefinition, address: FloorAddress): LevelMap {
  const { seed, level, floor } = address;
  const [conflict] = conflictsOnFloor(generator, floor);
  if (conflict) throw new GenerationError(conflict.message);

  const stream = (pass: string): Random => Random.stream(seed, level, floor, pass);
  const plan = planFloor(generator, floor);
  const { width, height } = plan;
  const grid = new Grid(width, height);
  grid.blocked.fill(1);
  ALGORITHMS[generator.algorithm](grid, generator, stream('layout'));
  makeRoom(grid, cellsNeeded(plan));
  return { width, height, rows: grid.toRows(SOLID, OPEN), objects: populate(grid, plan, stream) };
}
