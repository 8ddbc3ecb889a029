// How levels follow one another: in the order that they are listed, but for those that branch off.
import { ENDLESS, type LevelDefinition } from './definitions/game';

export type OrderedLevel = Pick<
  LevelDefinition,
  'id' | 'map' | 'floors' | 'twoWay' | 'branchFrom' | 'branchFloor'
>;

export const isBranch = ({ branchFrom }: OrderedLevel): boolean => branchFrom !== undefined;

/** Whether it is generated, with stairs up between its floors. */
export const hasStairsBack = (level: OrderedLevel): boolean =>
  level.map === undefined && (level.twoWay || isBranch(level));

/** The level that stairs lead to from its last floor or, with a `step` of -1, come from. */
export function levelBeside<L extends OrderedLevel>(
  levels: readonly L[],
  level: L,
  step: 1 | -1,
): L | undefined {
  const line = levels.filter((one) => !isBranch(one));
  return isBranch(level) ? undefined : line[line.indexOf(level) + step];
}

/** Whether it is a trip aside from generated floors, which brings the hero no deeper into those. */
export const isSideBranch = (levels: readonly OrderedLevel[], level: OrderedLevel): boolean =>
  isBranch(level) && levels.some(({ id, map }) => id === level.branchFrom && map === undefined);

/** The ways off a generated floor. */
export interface Ways {
  hasStairs: boolean;
  hasUpstairs: boolean;
  /** The ids of the levels that branch off here. */
  branches: readonly string[];
}

export const ONE_WAY: Ways = { hasStairs: true, hasUpstairs: false, branches: [] };

export function waysOfFloor(levels: readonly OrderedLevel[], id: string, floor: number): Ways {
  const level = levels.find((one) => one.id === id);
  if (!level) return ONE_WAY;
  return {
    hasStairs: !isBranch(level) || level.floors === ENDLESS || floor < level.floors,
    hasUpstairs: isBranch(level) || (level.twoWay && floor > 1),
    branches: levels
      .filter(({ branchFrom, branchFloor = 1 }) => branchFrom === id && branchFloor === floor)
      .map((one) => one.id),
  };
}
