// Keeping a history usable when files change from outside it.
import { diffLines } from 'diff';
import { invert, spliceBetween, type Change, type StoredFile } from './transaction';

/** Past this many changed lines, a file counts as rewritten from its first change to its last. */
const MOST_LINES = 2000;

/** How a file changed, as narrowly as can be told. */
export function changesBetween(path: string, before?: StoredFile, after?: StoredFile): Change[] {
  if (!before || !after || !('text' in before && 'text' in after)) {
    return [{ type: 'replace', path, before, after }];
  }
  const parts = diffLines(before.text, after.text, { maxEditLength: MOST_LINES });
  if (!parts) return [{ type: 'splice', path, ...spliceBetween(before.text, after.text) }];
  const changes: Change[] = [];
  let at = 0;
  let removed = '';
  let inserted = '';
  for (const part of [...parts, { value: '', added: false, removed: false }]) {
    if (part.removed) removed += part.value;
    else if (part.added) inserted += part.value;
    else {
      if (removed || inserted) {
        const splice = spliceBetween(removed, inserted);
        changes.push({ type: 'splice', path, ...splice, from: at + splice.from });
      }
      at += inserted.length + part.value.length;
      removed = inserted = '';
    }
  }
  return changes;
}

/** Each as it must be when the other has gone first; nothing if they change the same bytes. */
function pass(a: Change, b: Change): [Change, Change] | undefined {
  if (a.path !== b.path) return [a, b];
  if (a.type !== 'splice' || b.type !== 'splice') return undefined;
  const moved = (later: typeof a, earlier: typeof a): Change => ({
    ...later,
    from: later.from + earlier.inserted.length - earlier.removed.length,
  });
  if (b.from + b.removed.length <= a.from) return [moved(a, b), b];
  return a.from + a.removed.length <= b.from ? [a, moved(b, a)] : undefined;
}

function passAll(own: readonly Change[], outside: readonly Change[]) {
  const moved = [...own];
  const others = [...outside];
  for (let i = 0; i < moved.length; i++) {
    for (let j = 0; j < others.length; j++) {
      const pair = pass(moved[i]!, others[j]!);
      if (!pair) return undefined;
      [moved[i], others[j]] = pair;
    }
  }
  return { moved, others };
}

/**
 * `steps` lead away from a state, one after another, and `outside` was made in that same state.
 * Returns each step as it applies after `outside`. One that cannot, since it changes the same
 * bytes, is given up whole, and those beyond it are fitted to its absence.
 */
export function rebase(
  steps: readonly (readonly Change[])[],
  outside: readonly Change[],
): (Change[] | undefined)[] {
  return steps.map((step) => {
    const passed = passAll(step, outside);
    outside = passed?.others ?? [...invert(step), ...outside];
    return passed?.moved;
  });
}
