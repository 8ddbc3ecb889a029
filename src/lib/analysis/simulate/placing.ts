// The depths at which a monster belongs: where a duel with it costs what one with the others there does.
import { playDuels } from './duel';
import type { HeroSnapshot } from './hero-snapshot';
import { LEAST_MET, type LedgerRow } from './ledger';
import type { Run, Setup } from './run';

export interface DepthTrial {
  monster: string;
  /** The hero as it typically arrives there, unhurt. */
  snapshot: HeroSnapshot;
  rivals: Pick<LedgerRow, 'monster' | 'met'>[];
}

export interface DepthCost extends Pick<HeroSnapshot, 'depth' | 'level' | 'floor'> {
  /** Hit points lost in a duel with the monster, and in one with whatever else is met there. */
  cost: number;
  usual: number;
}

const DUELS = { ofMonster: 60, ofRival: 20 };

/** The hero with the middle gear and hit points. */
function typicalOf(heroes: HeroSnapshot[]): HeroSnapshot | undefined {
  const might = ({ heroLevel, equipped }: HeroSnapshot): number => heroLevel + equipped.length;
  const hero = heroes.sort((a, b) => might(a) - might(b) || a.maxHp - b.maxHp)[heroes.length >> 1];
  return hero && { ...hero, hp: hero.maxHp };
}

/** One for each depth at which bots fought enough other monsters to judge by. */
export function depthTrials(
  monster: string,
  runs: readonly Run[],
  ledger: readonly LedgerRow[],
): DepthTrial[] {
  const arrivals = runs.flatMap((run) => run.arrivals);
  return [...new Set(ledger.map(({ depth }) => depth))].flatMap((depth) => {
    const rivals = ledger
      .filter((row) => row.depth === depth && row.monster !== monster)
      .map((row) => ({ monster: row.monster, met: row.met }));
    const snapshot = typicalOf(arrivals.filter((hero) => hero.depth === depth));
    const met = rivals.reduce((sum, rival) => sum + rival.met, 0);
    return snapshot && met >= LEAST_MET ? { monster, snapshot, rivals } : [];
  });
}

export function weighAtDepth({
  monster,
  snapshot,
  rivals,
  ...setup
}: Setup & DepthTrial): DepthCost {
  const costOf = (foe: string, runs: number): number => {
    const { lost, draws } = playDuels({ ...setup, monster: foe, snapshot, seed: 1, runs });
    return lost / (runs - draws || 1);
  };
  const sum = (of: (rival: DepthTrial['rivals'][number]) => number): number =>
    rivals.reduce((total, rival) => total + of(rival), 0);
  const { depth, level, floor } = snapshot;
  return {
    depth,
    level,
    floor,
    cost: costOf(monster, DUELS.ofMonster),
    usual: sum((rival) => rival.met * costOf(rival.monster, DUELS.ofRival)) / sum(({ met }) => met),
  };
}

/** It fits where it costs from half to one and a half times what is usual. */
const FITS = { least: 0.5, most: 1.5 };

/** So that 0.1 hit points do not count as ten times 0.01. */
const SCRATCH = 0.25;

const ratioOf = ({ cost, usual }: DepthCost): number => (cost + SCRATCH) / (usual + SCRATCH);

export interface Placing {
  /** In a row, and all of one level. */
  depths: DepthCost[];
  /** Unless it fits, `depths` has only the one that comes nearest. */
  verdict: 'fits' | 'tooStrong' | 'tooWeak';
}

/** `costs` are in the order of their depths. */
export function suggestDepths(costs: readonly DepthCost[]): Placing | undefined {
  const misfit = (one: DepthCost): number => Math.max(ratioOf(one), 1 / ratioOf(one));
  const isFit = (one: DepthCost): boolean =>
    ratioOf(one) >= FITS.least && ratioOf(one) <= FITS.most;
  const [best] = costs.toSorted((a, b) => +isFit(b) - +isFit(a) || misfit(a) - misfit(b));
  if (!best) return undefined;
  if (!isFit(best)) return { depths: [best], verdict: ratioOf(best) > 1 ? 'tooStrong' : 'tooWeak' };
  const place = costs.indexOf(best);
  const isApart = (one: DepthCost): boolean => one.level !== best.level || !isFit(one);
  const before = costs.findLastIndex((one, at) => at < place && isApart(one));
  const after = costs.findIndex((one, at) => at > place && isApart(one));
  return { depths: costs.slice(before + 1, after < 0 ? undefined : after), verdict: 'fits' };
}
