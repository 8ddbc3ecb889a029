// A proof in two tasks for one worker, so that a verdict need not wait for the dead ends.
import type { Bundle } from '../../model/bundle';
import { memoize } from '../../model/memoize';
import type { Proof, Question } from './proof';
import { beginProof } from './prove';

export type Stage = 'early' | 'whole';

const begun = memoize((bundle: Bundle, rest: string) =>
  beginProof({ ...(JSON.parse(rest) as Omit<Question, 'bundle'>), bundle }),
);

export function proveStage({ bundle, stage, ...rest }: Question & { stage: Stage }): Proof {
  const { early, finish } = begun(bundle, JSON.stringify(rest));
  return stage === 'early' ? early : finish();
}
