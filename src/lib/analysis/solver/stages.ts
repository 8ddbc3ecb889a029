// A proof in several tasks for one worker, so that a verdict need not wait for all that follows it.
import type { Bundle } from '../../model/bundle';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import type { Proof, Question } from './proof';
import { Prover, type Stage } from './prove';

const proversOf = memoizeOne((_: Bundle) => new Map<string, Prover>());

export function proveStage({ bundle, stage, ...rest }: Question & { stage: Stage }): Proof {
  const begin = (): Prover => new Prover({ ...rest, bundle });
  return getOrInsert(proversOf(bundle), JSON.stringify(rest), begin).after(stage);
}
