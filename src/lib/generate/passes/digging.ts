// Digging that the algorithm did not ask for: to mend what a vault or a lake cut, and to fit a crowd.
import { SEEN } from '../../grid/flood';
import { scratchList } from '../../grid/scratch';
import { KEPT, OFF_PATH, VAULT, WALL, type FloorDraft } from '../floor-draft';

const queueList = scratchList(Int32Array);
const originList = scratchList(Int32Array);

/** Queues the whole open area round the cell at `tail`, and returns the queue's new length. */
function queueArea(seen: Uint8Array, width: number, queue: Int32Array, tail: number): number {
  const closed = OFF_PATH | SEEN;
  seen[queue[tail]!]! |= SEEN;
  for (let head = tail++; head < tail; head++) {
    const cell = queue[head]!;
    if (!(seen[cell - width]! & closed)) seen[(queue[tail++] = cell - width)]! |= SEEN;
    if (!(seen[cell + 1]! & closed)) seen[(queue[tail++] = cell + 1)]! |= SEEN;
    if (!(seen[cell + width]! & closed)) seen[(queue[tail++] = cell + width)]! |= SEEN;
    if (!(seen[cell - 1]! & closed)) seen[(queue[tail++] = cell - 1)]! |= SEEN;
  }
  return tail;
}

/** Joins all that is open outside the vaults, by the shortest tunnels and bridges that a search meets. */
export function reconnect(draft: FloorDraft): void {
  const { marks, sides, width } = draft;
  const open = draft.cellsWithout(OFF_PATH);
  const seen = marks.slice();
  // The edge counts as seen already, which keeps the search off it.
  seen.fill(SEEN, 0, width).fill(SEEN, -width);
  for (let cell = width; cell < marks.length; cell += width) seen[cell - 1] = seen[cell] = SEEN;
  // For rock in the queue, `cameFrom` has the place in the queue that it was reached from.
  const queue = queueList(marks.length);
  const cameFrom = originList(marks.length);
  queue[0] = open[0]!;
  let tail = queueArea(seen, width, queue, 0);
  for (let head = 0, apart = open.length - tail; apart > 0; head++) {
    const from = queue[head]!;
    for (let direction = 0; direction < 4; direction++) {
      const cell = from + sides[direction]!;
      if (seen[cell]! & (VAULT | SEEN)) continue;
      queue[tail] = cell;
      if (seen[cell]! & OFF_PATH) {
        seen[cell] = SEEN;
        cameFrom[tail++] = head;
        continue;
      }
      for (let at = head; draft.has(queue[at]!, OFF_PATH); at = cameFrom[at]!)
        marks[queue[at]!]! &= KEPT;
      const end = queueArea(seen, width, queue, tail);
      apart -= end - tail;
      tail = end;
    }
  }
}

/** Widens the open area until it has `needed` cells, or no rock is left. */
export function widen(draft: FloorDraft, needed: number): void {
  const already = draft.cellsWithout(OFF_PATH);
  if (already.length >= needed) return;
  const open = [...already];
  for (let i = 0; i < open.length && open.length < needed; i++) {
    for (const side of draft.sides) {
      const cell = open[i]! + side;
      if (!draft.has(cell, WALL) || draft.has(cell, VAULT) || draft.isEdge(cell)) continue;
      draft.marks[cell] = 0;
      open.push(cell);
    }
  }
}
