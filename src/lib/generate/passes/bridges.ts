// Straight bridges between the pieces of land that lakes have parted.
import { ASIDE, KEPT, OFF_PATH, VAULT, WALL, type FloorDraft } from '../floor-draft';

/** The cells of each piece of land. */
export function shoresOf(draft: FloorDraft): number[][] {
  const marks = draft.marks.slice();
  const shores: number[][] = [];
  for (const first of draft.cellsWithout(OFF_PATH)) {
    if (marks[first] === WALL) continue;
    const cells = [first];
    marks[first] = WALL;
    for (const cell of cells)
      for (const side of draft.sides) {
        if (marks[cell + side]! & OFF_PATH) continue;
        marks[cell + side] = WALL;
        cells.push(cell + side);
      }
    shores.push(cells);
  }
  return shores;
}

interface Span {
  /** The two cells of land at its ends. */
  from: number;
  to: number;
  step: number;
  cost: number;
}

/** A cell beside rock counts as so many more, since a bridge along a wall looks like a mere ledge. */
const BESIDE_ROCK = 2;

function spanFrom(draft: FloorDraft, first: number, step: number): Span | undefined {
  if (draft.has(first - step, OFF_PATH)) return undefined;
  const across = step === 1 ? draft.width : 1;
  let to = first;
  let cost = 0;
  for (; draft.has(to, ASIDE) && !draft.has(to, VAULT); to += step)
    cost += draft.has(to - across, WALL) || draft.has(to + across, WALL) ? 1 + BESIDE_ROCK : 1;
  return draft.has(to, OFF_PATH) ? undefined : { from: first - step, to, step, cost };
}

/** Builds the cheapest that join the shores, and returns whether all are then joined. */
export function buildBridges(draft: FloorDraft, shores: number[][], water: number[]): boolean {
  if (shores.length === 1) return true;
  const shoreAt = new Int32Array(draft.marks.length);
  shores.forEach((cells, index) => cells.forEach((cell) => (shoreAt[cell] = index)));
  const spans: Span[] = [];
  for (const cell of water)
    for (const step of [1, draft.width]) {
      const span = spanFrom(draft, cell, step);
      if (span && shoreAt[span.from] !== shoreAt[span.to]) spans.push(span);
    }
  let groups = shores.map((_, index) => index);
  for (const { from, to, step } of spans.sort((a, b) => a.cost - b.cost)) {
    const [here, there] = [groups[shoreAt[from]!]!, groups[shoreAt[to]!]!];
    if (here === there) continue;
    groups = groups.map((group) => (group === there ? here : group));
    for (let cell = from; cell <= to; cell += step) draft.marks[cell] = KEPT;
  }
  return new Set(groups).size === 1;
}
