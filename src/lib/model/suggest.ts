/** Each guess reads every known name, so more unknown names than this get none. */
export const MOST_GUESSES = 200;

/** Edits between two words, where swapping two neighbors counts as one. Past `limit`, any more. */
function editDistance(a: string, b: string, limit: number, i = 0, j = 0): number {
  for (; i < a.length && a[i] === b[j]; i++) j++;
  const left = a.length - i;
  const right = b.length - j;
  if (left === 0 || right === 0) return left + right;
  if (limit <= 0 || Math.abs(left - right) > limit) return Infinity;
  const after = (skipA: number, skipB: number): number =>
    1 + editDistance(a, b, limit - 1, i + skipA, j + skipB);
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : Infinity);
}

/** The candidate that `word` is most likely a slip for. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const lower = word.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(word.length / 3)));
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const distance = editDistance(lower, candidate.toLowerCase(), limit);
    if (distance <= limit) [best, limit] = [candidate, distance - 1];
  }
  return best;
}

/** A sentence to append to a message, or nothing if no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const guess = closest(word, candidates);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
