// Proofs in a few words: one by itself, and all of a game's together.
import type { Finding, Proof } from '../../analysis/solver/proof';
import { whichOf, type Variant } from '../../analysis/variants';
import { counted } from '../../text/grammar';

/** With neither a proof nor an error, it is still being worked out. */
export interface Result {
  variant: Variant;
  proof?: Proof;
  error?: string;
}

export interface Summary {
  tone: 'ok' | 'warning' | 'error' | 'muted';
  title: string;
  cause?: Finding;
  /** The result that the title and the cause are of. */
  about?: Result;
}

/** The worst comes first. */
const STATES = ['lost', 'unknown', 'pending', 'deadEnds', 'doubt', 'endless', 'won'] as const;

function stateOf({ proof, error }: Result): (typeof STATES)[number] {
  if (!proof) return error === undefined ? 'pending' : 'unknown';
  if (proof.isEndless) return 'endless';
  if (proof.verdict !== 'winnable') return proof.verdict === 'unknown' ? 'unknown' : 'lost';
  if (proof.deadEnds.length > 0) return 'deadEnds';
  return proof.doubt ? 'doubt' : 'won';
}

/** It tells of the worst, and says which those are unless they are all. The chosen result comes first. */
export function summaryOf(results: readonly Result[], isBlocked = false): Summary {
  if (isBlocked)
    return { tone: 'muted', title: 'Not proved', cause: { text: 'Mend the errors first.' } };
  const inState = (...states: string[]) => results.filter((one) => states.includes(stateOf(one)));
  const variants = (some: readonly Result[]) => some.map(({ variant }) => variant);
  const which = (...states: string[]) => whichOf(variants(inState(...states)), variants(results));
  const state = STATES.find((one) => inState(one).length > 0) ?? 'pending';
  const [about] = inState(state);
  const { cause, doubt, deadEnds = [], route } = about?.proof ?? {};
  const where = which(state);
  switch (state) {
    case 'lost':
      return { tone: 'error', title: `Not winnable${where}`, cause, about };
    case 'unknown':
      return {
        tone: 'warning',
        title: `Unknown${where}${route === 'winnable' ? ' · the route is open' : ''}`,
        cause: cause ?? { text: `The solver failed: ${about?.error}` },
        about,
      };
    case 'pending': {
      const won = ['deadEnds', 'doubt', 'won'];
      return inState(...won).length > 0
        ? { tone: 'ok', title: `Winnable${which(...won)}…` }
        : { tone: 'muted', title: 'Proving…' };
    }
    case 'deadEnds':
      return {
        tone: 'warning',
        title: `Winnable · ${counted(deadEnds.length, 'dead end')}${where}`,
        about,
      };
    case 'doubt':
      return {
        tone: 'warning',
        title: `Winnable · dead ends not ruled out${where}`,
        cause: doubt,
        about,
      };
    case 'endless':
      return { tone: 'ok', title: `Endless${where}`, cause, about };
    case 'won':
      return { tone: 'ok', title: 'Winnable', about };
  }
}
