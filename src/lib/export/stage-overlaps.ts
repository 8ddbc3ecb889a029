// In play, a stage's `times` and `plus` build on the stages before it. Compiled stages hold plain
// values, so the floors on which that matters get a stage of their own.
import { isOnFloor, stagedOnFloor } from '../generate/depth';
import { generatorField, type GeneratorDefinition } from '../generate/spec';
import type { DataMap } from '../model/data';
import type { Vocabulary } from '../model/fields';
import { spelledOut } from './one-shape';

type Stage = GeneratorDefinition['stages'][number];
type Floors = Pick<Stage, 'minDepth' | 'maxDepth' | 'every'>;

/** Far past any game's last floor. It bounds the work on stages with many different rhythms. */
const MOST_FLOORS = 10_000;

/** Runs of floors that have the same stages. Together they cover all floors that have any. */
function runsOf(stages: readonly Stage[]): Floors[] {
  const edges = stages.flatMap(({ minDepth, maxDepth }) => [minDepth, (maxDepth ?? 0) + 1]);
  const settled = Math.max(1, ...edges);
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  const period = stages.reduce((all, { every = 1 }) => (all * every) / gcd(all, every), 1);
  const end = Math.min(settled + period, MOST_FLOORS);
  const runs: Floors[] = [];
  for (let floor = 1; floor < end; floor++) {
    const last = runs.at(-1);
    const isAlike = stages.every((one) => isOnFloor(one, floor) === isOnFloor(one, floor - 1));
    if (last && isAlike && floor !== settled) last.maxDepth = floor;
    else if (floor < settled) runs.push({ minDepth: floor, maxDepth: floor });
    else
      runs.push(
        period > 1 ? { minDepth: floor, maxDepth: floor, every: period } : { minDepth: floor },
      );
  }
  return runs;
}

export function withOverlapsStaged(definition: DataMap, words: Vocabulary): DataMap {
  const generator = definition as GeneratorDefinition;
  if (generator.stages.length < 2) return definition;
  const plain = spelledOut({ field: generatorField, value: definition, base: definition }, words)
    .value as GeneratorDefinition;
  const added = runsOf(generator.stages).flatMap((floors) => {
    const [played, read] = [generator, plain].map(
      (one) => stagedOnFloor(one, floors.minDepth, words) as DataMap,
    );
    const stages = generator.stages.filter((one) => isOnFloor(one, floors.minDepth));
    const changes = [...new Set(stages.flatMap(({ set }) => Object.keys(set)))]
      .filter((key) => JSON.stringify(played![key]) !== JSON.stringify(read![key]))
      .map((key) => [key, played![key]]);
    const id = `${stages.map((one) => one.id).join('+')}@${floors.minDepth}`;
    return changes.length > 0 ? { id, ...floors, set: Object.fromEntries(changes) as DataMap } : [];
  });
  return { ...definition, stages: [...generator.stages, ...added] } as DataMap;
}
