// A proof as other programs get it, from `prove --json` and the API.
import type { Data } from '../../model/data';
import type { Proof, Verdict } from './proof';

export interface ProofReport {
  verdict: Verdict;
  /** The verdict for a hero who cannot die. */
  route: Verdict;
  /** It has no end by design, and so no win. */
  isEndless: boolean;
  /** Why it cannot be won, or why that is not known. Else empty. */
  cause: string;
  /** Where that cause lies. */
  place?: { level: string; floor: number; x?: number; y?: number };
  walkthrough: string[];
  /** They win on `seed`. If the verdict is unknown, they go as far as was got. */
  actions: string;
  /** The one that was asked for, unless the win `needsLuck` that only another was found to give. */
  seed: number;
  needsLuck: boolean;
  /** How many turns the actions take, and whether no win takes fewer. */
  turns: number;
  shortest: boolean;
  /** How many states the search looked at. */
  states: number;
  deadEnds: string[];
  /** For each dead end, the actions that lead a hero who cannot die there, and the seed that they do it on. */
  deadEndActions: string[];
  deadEndSeeds: number[];
  /** Why there may be dead ends that are not listed, if there may. */
  doubt?: string;
  unreachable: string[];
  /** The doors, levers, plates and bosses that some win does without, each with that win. */
  skippable: {
    level: string;
    class: string;
    x: number;
    y: number;
    actions: string;
    seed: number;
  }[];
  /** Edits that were tried and found to mend the game, the least change first. */
  repairs: { text: string; set?: Record<string, Data> }[];
}

const textsOf = (list: readonly { text: string }[]): string[] => list.map(({ text }) => text);

export const reportOnProof = (proof: Proof): ProofReport => ({
  verdict: proof.verdict,
  route: proof.route,
  isEndless: proof.isEndless,
  cause: proof.cause?.text ?? '',
  place: proof.cause?.place,
  walkthrough: textsOf(proof.steps),
  actions: proof.actions,
  seed: proof.seed,
  needsLuck: proof.needsLuck,
  turns: proof.turns,
  shortest: proof.shortest,
  states: proof.states,
  deadEnds: textsOf(proof.deadEnds),
  deadEndActions: proof.deadEnds.map(({ actions }) => actions),
  deadEndSeeds: proof.deadEnds.map(({ seed }) => seed),
  doubt: proof.doubt?.text,
  unreachable: textsOf(proof.unreachable),
  skippable: proof.skippable.map(
    ({ place: { level, x, y }, class: name, win: { actions, seed } }) => ({
      level,
      class: name,
      x,
      y,
      actions,
      seed,
    }),
  ),
  repairs: proof.repairs.map(({ text, set }) => ({ text, ...(set && { set }) })),
});
