/** A cost this high means that the two cannot be paired. */
export const NO_PAIR = 1 << 20;

/** The least total cost of giving each row a column of its own, by the Hungarian method. `costs` is row after row. */
export function cheapestAssignment(costs: Int32Array, rows: number, columns: number): number {
  // Index 0 of the columns is a spare, from which each new row starts.
  const rowPrices = new Array<number>(rows + 1).fill(0);
  const columnPrices = new Array<number>(columns + 1).fill(0);
  const rowIn = new Array<number>(columns + 1).fill(0);
  const cameFrom = new Array<number>(columns + 1).fill(0);
  const slack = new Array<number>(columns + 1).fill(0);
  const isUsed = new Array<boolean>(columns + 1).fill(false);
  for (let row = 1; row <= rows; row++) {
    let column = 0;
    rowIn[0] = row;
    slack.fill(Number.MAX_SAFE_INTEGER);
    isUsed.fill(false);
    while (rowIn[column] !== 0) {
      const held = rowIn[column] ?? 0;
      let least = Number.MAX_SAFE_INTEGER;
      let next = 0;
      isUsed[column] = true;
      for (let other = 1; other <= columns; other++) {
        if (isUsed[other]) continue;
        const cost =
          (costs[(held - 1) * columns + other - 1] ?? 0) -
          (rowPrices[held] ?? 0) -
          (columnPrices[other] ?? 0);
        if (cost < (slack[other] ?? 0)) {
          slack[other] = cost;
          cameFrom[other] = column;
        }
        if ((slack[other] ?? 0) < least) {
          least = slack[other] ?? 0;
          next = other;
        }
      }
      for (let other = 0; other <= columns; other++) {
        const owner = rowIn[other] ?? 0;
        if (isUsed[other]) {
          rowPrices[owner] = (rowPrices[owner] ?? 0) + least;
          columnPrices[other] = (columnPrices[other] ?? 0) - least;
        } else slack[other] = (slack[other] ?? 0) - least;
      }
      column = next;
    }
    for (; column !== 0; column = cameFrom[column] ?? 0)
      rowIn[column] = rowIn[cameFrom[column] ?? 0] ?? 0;
  }
  return 0 - (columnPrices[0] ?? 0);
}
