// Digging that the algorithm did not ask for: to mend what a vault cut, and to fit a crowd.
import { OFF_THE_WAY, VAULT, WALL, type Site } from '../site';

/** Joins all that is open outside the vaults, by the shortest tunnels that a search meets. */
export function reconnect(site: Site): void {
  const { marks, sides, width } = site;
  const open = site.cellsWithout(OFF_THE_WAY);
  const [queue, cameFrom] = [new Int32Array(marks.length), new Int32Array(marks.length)];
  // The edge counts as met already, which keeps the search off it.
  cameFrom.fill(-1, 0, width).fill(-1, -width);
  for (let cell = width; cell < marks.length; cell += width)
    cameFrom[cell - 1] = cameFrom[cell] = -1;
  let tail = 0;
  let joined = 0;

  function join(first: number): void {
    for (let cell = cameFrom[first]!; site.has(cell, WALL); cell = cameFrom[cell]!) marks[cell] = 0;
    queue[tail] = first;
    for (let head = tail++; head < tail; head++, joined++) {
      for (let way = 0; way < 4; way++) {
        const cell = queue[head]! + sides[way]!;
        if (!cameFrom[cell] && !(marks[cell]! & OFF_THE_WAY))
          cameFrom[(queue[tail++] = cell)] = cell;
      }
    }
  }

  join((cameFrom[open[0]!] = open[0]!));
  for (let head = 0; joined < open.length; head++) {
    for (let way = 0; way < 4; way++) {
      const cell = queue[head]! + sides[way]!;
      if (cameFrom[cell] || marks[cell]! & VAULT) continue;
      cameFrom[cell] = queue[head]!;
      if (marks[cell]! & WALL) queue[tail++] = cell;
      else join(cell);
    }
  }
}

/** Widens the open area until it has `needed` cells, or no rock is left. */
export function widen(site: Site, needed: number): void {
  const open = site.cellsWithout(OFF_THE_WAY);
  for (let i = 0; i < open.length && open.length < needed; i++) {
    for (const side of site.sides) {
      const cell = open[i]! + side;
      if (!site.has(cell, WALL) || site.has(cell, VAULT) || site.isEdge(cell)) continue;
      site.marks[cell] = 0;
      open.push(cell);
    }
  }
}
