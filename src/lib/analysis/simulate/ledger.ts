// What each monster costs the hero at each depth.

/** A fight with one monster, to watch. */
export interface Fight {
  seed: number;
  /** The turn on which it began. */
  turn: number;
  hpLost: number;
  isFatal: boolean;
}

/** All are totals, so that they add up to the same in any order. */
export interface LedgerRow {
  monster: string;
  depth: number;
  /** How many of them the hero fought. What they summon or turn into is not counted again. */
  met: number;
  hpLost: number;
  /** Uses of items, in a fight with one. */
  supplies: number;
  deaths: number;
  /** The worst fights, each from another run, and their seeds. */
  fights: Fight[];
  seeds: number[];
}

const MOST_FIGHTS = 3;

const byWorst = (a: Fight, b: Fight): number =>
  Number(b.isFatal) - Number(a.isFatal) ||
  b.hpLost - a.hpLost ||
  a.seed - b.seed ||
  a.turn - b.turn;

function addRows(a: LedgerRow, b: LedgerRow): LedgerRow {
  const fights = [...a.fights, ...b.fights]
    .sort(byWorst)
    .filter(({ seed }, index, all) => all.findIndex((one) => one.seed === seed) === index)
    .slice(0, MOST_FIGHTS);
  return {
    monster: a.monster,
    depth: a.depth,
    met: a.met + b.met,
    hpLost: a.hpLost + b.hpLost,
    supplies: a.supplies + b.supplies,
    deaths: a.deaths + b.deaths,
    fights,
    seeds: fights.map(({ seed }) => seed),
  };
}

/** One row for each monster and depth, by depth and then by id. */
export function addLedgers(rows: readonly LedgerRow[]): LedgerRow[] {
  const sums: LedgerRow[] = [];
  const order = (a: LedgerRow, b: LedgerRow): number =>
    a.depth - b.depth || (a.monster < b.monster ? -1 : Number(a.monster > b.monster));
  for (const row of rows.toSorted(order)) {
    const last = sums.at(-1);
    if (last && order(last, row) === 0) sums[sums.length - 1] = addRows(last, row);
    else sums.push(row);
  }
  return sums;
}

/** With fewer fights than this, a row says too little to be judged or to judge others by. */
export const LEAST_MET = 8;

/** How many times as dear as the rest of its floor a monster must be to stand out. */
export const STANDS_OUT = 3;

export const costOf = ({ hpLost, met }: Pick<LedgerRow, 'hpLost' | 'met'>): number =>
  hpLost / (met || 1);

const sumOf = (rows: readonly LedgerRow[], key: 'hpLost' | 'met'): number =>
  rows.reduce((sum, row) => sum + row[key], 0);

/** The hit points that one fight costs, over all of these rows. */
const meanCostOf = (rows: readonly LedgerRow[]): number =>
  costOf({ hpLost: sumOf(rows, 'hpLost'), met: sumOf(rows, 'met') });

/** What a fight with this monster costs, at any depth. Too few fights give nothing. */
export function measuredCostOf(monster: string, ledger: readonly LedgerRow[]): number | undefined {
  const rows = ledger.filter((row) => row.monster === monster);
  return sumOf(rows, 'met') < LEAST_MET ? undefined : meanCostOf(rows);
}

/** How many times as dear it is as the other monsters of its depth. It is 0 with too few fights to tell. */
function ratioToRest(row: LedgerRow, ledger: readonly LedgerRow[]): number {
  const others = ledger.filter((one) => one.depth === row.depth && one !== row);
  if (row.met < LEAST_MET || sumOf(others, 'met') < LEAST_MET) return 0;
  // Beside monsters that cost next to nothing, a scratch would stand out.
  return costOf(row) / Math.max(0.5, meanCostOf(others));
}

/** The rows that stand out, first those that take the most hit points beyond what is usual. */
export function standingOut(ledger: readonly LedgerRow[]): { row: LedgerRow; ratio: number }[] {
  const excessOf = ({ row, ratio }: { row: LedgerRow; ratio: number }): number =>
    row.hpLost * (1 - 1 / ratio);
  return ledger
    .flatMap((row) => {
      const ratio = ratioToRest(row, ledger);
      return ratio >= STANDS_OUT ? { row, ratio } : [];
    })
    .sort((a, b) => excessOf(b) - excessOf(a));
}

/** The depth at which the monster with this path takes the most hit points, if it is met at several. */
export function worstDepthOf(path: string, ledger: readonly LedgerRow[]): number | undefined {
  const rows = ledger.filter((row) => `monsters.${row.monster}` === path && row.hpLost > 0);
  return rows.length > 1 ? rows.reduce((a, b) => (b.hpLost > a.hpLost ? b : a)).depth : undefined;
}
