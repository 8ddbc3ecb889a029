// The result of `worth`, for the command line and the API.
import { inertIn, type Game } from '../../engine';
import { didYouMean } from '../../model/suggest';
import { meanScore, measureOf, SCORES, type Measure } from '../simulate/compare';
import { worstDepthOf } from '../simulate/ledger';
import { canBotsPlay } from '../simulate/rates';
import { addTotals, NO_TOTALS, totalsOf } from '../simulate/totals';
import type { InertRun } from './inert-runs';
import { partsOf, thingsIn, worthOf, type PairedRun, type Worth } from './worth';

interface ReportedWorth extends Worth {
  /** For a monster that is met at several depths, the one at which it takes the most hit points. */
  worstDepth?: number;
  /** For a monster that was asked for by name, each of its behaviors and rules. */
  parts?: Worth[];
}

export interface WorthReport {
  runs: number;
  stuck: number;
  canBotsPlay: boolean;
  measure: Measure;
  /** As the game is. */
  winRate: number;
  worth: ReportedWorth[];
}

/** Its message is for the user. */
export class WorthError extends Error {}

/** Gathers runs, in any order, into a report on the things that were asked for. */
export class WorthTable {
  private readonly things: string[];
  private readonly parts: Map<string, string[]>;
  private readonly runs: (PairedRun & { seed: number })[] = [];
  private totals = NO_TOTALS;

  /** `asked` are paths, or `monsters.*` and `items.*`. With none, it is everything. @throws WorthError */
  constructor(
    private readonly game: Game,
    asked: readonly string[] = [],
  ) {
    const all = thingsIn(game.content);
    const expand = (path: string): string[] => {
      const kind = /^(monsters|items)(\.\*)?$/.exec(path)?.[1];
      if (kind !== undefined) return all.filter((one) => one.startsWith(`${kind}.`));
      if (inertIn(game, path)) return [path];
      const guess = didYouMean(path, [...all, ...all.flatMap((one) => partsOf(game.content, one))]);
      throw new WorthError(
        `"${path}" is no monster or item of this game, nor one of their rules or behaviors.${guess || ` Give a path such as monsters.rat, items.* or monsters.rat.rules.0.`}`,
      );
    };
    this.things = asked.length > 0 ? [...new Set(asked.flatMap(expand))] : all;
    this.parts = new Map(asked.map((path) => [path, partsOf(game.content, path)]));
  }

  /** All that must be played inert. */
  get paths(): string[] {
    return [...new Set([...this.things, ...[...this.parts.values()].flat()])];
  }

  get count(): number {
    return this.runs.length;
  }

  add(runs: readonly InertRun[]): void {
    for (const { seed, outcome, depth, without } of runs)
      this.runs.push({ seed, outcome, depth, without });
    this.totals = addTotals([this.totals, totalsOf(runs)]);
  }

  report(): WorthReport {
    const { totals } = this;
    const runs = this.runs.toSorted((a, b) => a.seed - b.seed);
    const measure = measureOf(this.game.content, runs);
    const worth = worthOf(runs, this.things, measure).map((row): ReportedWorth => {
      const parts = this.parts.get(row.path) ?? [];
      const worstDepth = worstDepthOf(row.path, totals.ledger);
      return {
        ...row,
        ...(worstDepth !== undefined && { worstDepth }),
        ...(parts.length > 0 && { parts: worthOf(runs, parts, measure) }),
      };
    });
    return {
      runs: totals.runs,
      stuck: totals.stuck,
      canBotsPlay: canBotsPlay(totals),
      measure,
      winRate: meanScore(runs, SCORES.winRate),
      worth,
    };
  }
}
