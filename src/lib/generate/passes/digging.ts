// Digging that the algorithm did not ask for: to mend what a vault cut, and to fit a crowd.
import { SEEN } from '../../grid/flood';
import { scratchList } from '../../grid/scratch';
import { OFF_THE_WAY, VAULT, WALL, type Site } from '../site';

const [queueList, originList] = [scratchList(Int32Array), scratchList(Int32Array)];

/** Queues the whole open area round the cell at `tail`, and returns the queue's new length. */
function queueArea(seen: Uint8Array, width: number, queue: Int32Array, tail: number): number {
  const closed = OFF_THE_WAY | SEEN;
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

/** Joins all that is open outside the vaults, by the shortest tunnels that a search meets. */
export function reconnect(site: Site): void {
  const { marks, sides, width } = site;
  const open = site.cellsWithout(OFF_THE_WAY);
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
    for (let way = 0; way < 4; way++) {
      const cell = from + sides[way]!;
      if (seen[cell]! & (VAULT | SEEN)) continue;
      queue[tail] = cell;
      if (seen[cell]! & WALL) {
        seen[cell] = SEEN;
        cameFrom[tail++] = head;
        continue;
      }
      for (let at = head; site.has(queue[at]!, WALL); at = cameFrom[at]!) marks[queue[at]!] = 0;
      const end = queueArea(seen, width, queue, tail);
      apart -= end - tail;
      tail = end;
    }
  }
}

/** Widens the open area until it has `needed` cells, or no rock is left. */
export function widen(site: Site, needed: number): void {
  const already = site.cellsWithout(OFF_THE_WAY);
  if (already.length >= needed) return;
  const open = [...already];
  for (let i = 0; i < open.length && open.length < needed; i++) {
    for (const side of site.sides) {
      const cell = open[i]! + side;
      if (!site.has(cell, WALL) || site.has(cell, VAULT) || site.isEdge(cell)) continue;
      site.marks[cell] = 0;
      open.push(cell);
    }
  }
}
