import type { Finding } from '../../analysis/solver/proof';
import { counted } from '../../text/grammar';
import type { LiveProof } from './live-proof.svelte';

export interface Verdict {
  tone: 'ok' | 'warning' | 'error' | 'muted';
  title: string;
  cause?: Finding;
}

export function verdictOf({ proof, isBlocked, error }: LiveProof): Verdict {
  if (isBlocked)
    return { tone: 'muted', title: 'Not proved', cause: { text: 'Mend the errors first.' } };

  if (error !== undefined)
    return { tone: 'warning', title: 'Unknown', cause: { text: `The prover failed: ${error}` } };
  if (!proof) return { tone: 'muted', title: 'Proving…' };
  const { verdict, isEndless, cause, deadEnds, doubt } = proof;
  if (isEndless) return { tone: 'ok', title: 'Endless', cause };
  if (verdict === 'unwinnable') return { tone: 'error', title: 'Not winnable', cause };
  if (verdict === 'unknown') return { tone: 'warning', title: 'Unknown', cause };
  if (deadEnds.length > 0)
    return { tone: 'warning', title: `Winnable · ${counted(deadEnds.length, 'dead end')}` };
  return doubt
    ? { tone: 'warning', title: 'Winnable · dead ends not ruled out', cause: doubt }
    : { tone: 'ok', title: 'Winnable' };
}
