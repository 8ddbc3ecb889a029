// A proof as other programs get it, from `prove --json` and the API.
import type { Proof } from './proof';

export interface ProofReport {
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** It has no end by design, and so no win. */
  isEndless: boolean;
  /** Why it cannot be won, or why that is not known. Else empty. */
  cause: string;
  /** Where that cause lies. */
  place?: { level: string; floor: number; x?: number; y?: number };
  walkthrough: string[];
  /** They win, for a hero who loses no hit points. */
  actions: string;
  deadEnds: string[];
  /** For each dead end, the actions that lead there. */
  deadEndActions: string[];
  /** Why there may be dead ends that are not listed, if there may. */
  doubt?: string;
  unreachable: string[];
}

const textsOf = (list: readonly { text: string }[]): string[] => list.map(({ text }) => text);

export const reportOnProof = (proof: Proof): ProofReport => ({
  verdict: proof.verdict,
  isEndless: proof.isEndless,
  cause: proof.cause?.text ?? '',
  place: proof.cause?.place,
  walkthrough: textsOf(proof.steps),
  actions: proof.actions,
  deadEnds: textsOf(proof.deadEnds),
  deadEndActions: proof.deadEnds.map(({ actions }) => actions),
  doubt: proof.doubt?.text,
  unreachable: textsOf(proof.unreachable),
});
