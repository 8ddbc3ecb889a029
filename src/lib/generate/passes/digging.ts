// Digging that the algorithm did not ask for: to mend what a vault cut, and to fit a crowd.
import { OFF_THE_WAY, VAULT, WALL, type Site } from '../site';

const canDig = (site: Site, cell: number): boolean => !site.has(cell, VAULT) && !site.isEdge(cell);

/** Joins all that is open outside the vaults, by the shortest tunnels that a search meets. */
export function reconnect(site: Site): void {
  const { marks, sides } = site;
  const open = site.cellsWithout(OFF_THE_WAY);
  const cameFrom = new Int32Array(marks.length).fill(-1);
  const queue: number[] = [];
  let joined = 0;

  function join(first: number): void {
    for (let cell = cameFrom[first]!; site.has(cell, WALL); cell = cameFrom[cell]!) marks[cell] = 0;
    for (let next = queue.push(first) - 1; next < queue.length; next++, joined++) {
      for (const side of sides) {
        const cell = queue[next]! + side;
        if (cameFrom[cell]! >= 0 || site.has(cell, OFF_THE_WAY)) continue;
        cameFrom[cell] = cell;
        queue.push(cell);
      }
    }
  }

  cameFrom[open[0]!] = open[0]!;
  join(open[0]!);
  for (let next = 0; joined < open.length; next++) {
    for (const side of sides) {
      const cell = queue[next]! + side;
      if (cameFrom[cell]! >= 0 || !canDig(site, cell)) continue;
      cameFrom[cell] = queue[next]!;
      if (site.has(cell, WALL)) queue.push(cell);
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
      if (!site.has(cell, WALL) || !canDig(site, cell)) continue;
      site.marks[cell] = 0;
      open.push(cell);
    }
  }
}
