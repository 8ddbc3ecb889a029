// A generator's settings as they stand on one floor: after its stages, growth and trends.
import type { Data, DataMap } from '../model/data';
import { clamp, exactProduct } from '../model/decimal';
import { COUNT } from '../model/definitions/common';
import type { Vocabulary } from '../model/fields';
import { fixed, sumOf } from '../model/formula/formula';
import { parseFormula } from '../model/formula/parser';
import { formulaValue } from '../model/formula/print';
import { overlay } from '../model/inherit';
import { LIMITS } from '../model/limits';
import { applyAt, splitPath } from '../model/paths';
import { greatestOn } from './rolls';
import { generatorField, type GeneratorDefinition } from './spec';

export interface Depths {
  minDepth: number;
  maxDepth?: number;
  every?: number;
}

export function isOnFloor(
  { minDepth, maxDepth = Infinity, every }: Depths,
  floor: number,
): boolean {
  const since = floor - minDepth;
  return since >= 0 && (every ? since % every : since) <= maxDepth - minDepth;
}

/** Growth in numbers stops at this share of the floor, so that an endless game never fills up. */
const CROWDED = 10;

function grown(settings: GeneratorDefinition, floor: number): GeneratorDefinition {
  const { growth, monsters, items } = settings;
  const grow = (start: number, rate: number, cap: number): number =>
    rate && Math.min(cap, start + Math.floor(exactProduct(rate, floor - 1)));
  const atLeast = (start: number, rate: number, cap: number): number =>
    Math.max(start, grow(start, rate, cap));
  const width = atLeast(settings.width, growth.width, growth.cap);
  const height = atLeast(settings.height, growth.height, growth.cap);
  const crowd = Math.floor((width * height) / CROWDED);
  const more = (count: number | string, rate: number): number | string => {
    if (typeof count === 'number') return atLeast(count, rate, crowd);
    const most = greatestOn(floor).count(count, COUNT);
    return formulaValue(sumOf(parseFormula(count), fixed(atLeast(most, rate, crowd) - most)));
  };
  return {
    ...settings,
    width,
    height,
    monsters: { ...monsters, count: more(monsters.count, growth.monsters) },
    items: { ...items, count: more(items.count, growth.items) },
  };
}

export const withStage = (
  settings: GeneratorDefinition,
  changes: DataMap,
  vocabulary: Vocabulary,
): GeneratorDefinition =>
  overlay(generatorField, settings as Data, changes, vocabulary) as GeneratorDefinition;

export const stagedOnFloor = (
  generator: GeneratorDefinition,
  floor: number,
  vocabulary: Vocabulary,
): GeneratorDefinition =>
  generator.stages
    .filter((stage) => isOnFloor(stage, floor))
    .reduce((settings, stage) => withStage(settings, stage.set, vocabulary), generator);

export function settingsOnFloor(
  generator: GeneratorDefinition,
  floor: number,
  vocabulary: Vocabulary,
): GeneratorDefinition {
  return generator.trends.reduce(
    (settings, { path, perFloor, minDepth, maxDepth = Infinity }) => {
      const floors = Math.min(floor, maxDepth) - minDepth;
      if (floors <= 0) return settings;
      const plus = clamp(exactProduct(perFloor, floors), -LIMITS.amount, LIMITS.amount);
      const changed = applyAt(
        generatorField,
        settings as Data,
        splitPath(path),
        { plus },
        vocabulary,
      );
      return changed as GeneratorDefinition;
    },
    grown(stagedOnFloor(generator, floor, vocabulary), floor),
  );
}
