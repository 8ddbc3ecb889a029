// Following a plan, an errand at a time, with the bot free to act between any two actions.
import type { Action } from '../../engine/core/actions';
import type { GameState } from '../../engine/state/state';
import type { Region } from '../prove/chart';
import type { Errand } from '../prove/errands';
import { itemFact, statFact } from '../prove/facts';
import type { Site } from '../prove/floors';
import type { Walk } from '../prove/legs';
import { Pilot } from '../prove/pilot';
import type { Plan } from './plan';

/** An errand may fail because the hero was stunned, shoved or robbed on the way. */
const MOST_ATTEMPTS = 4;

/** By where the hero may walk, the cells of each floor that lie within it. */
const masks = new WeakMap<ReadonlySet<Region>, Map<Site, Uint8Array>>();

const anyNeeds = (errands: Errand[], fact: string): boolean =>
  errands.some(({ move, walk }) =>
    [move, ...walk].some(({ course }) => course.needs.includes(fact)),
  );

export class Follower {
  readonly pilot: Pilot;
  private index = 0;
  private failures = 0;
  private walk: Walk | undefined;

  constructor(
    readonly plan: Plan,
    state: GameState,
  ) {
    this.pilot = new Pilot(plan.quest, state);
  }

  /** Nothing once the plan is used up, or has failed. */
  get errand(): Errand | undefined {
    return this.failures < MOST_ATTEMPTS ? this.plan.errands[this.index] : undefined;
  }

  /** Nothing when an errand has just ended, so that the bot can look round before the next. */
  next(): Action | undefined {
    const { done, value } = (this.walk ??= this.pilot.run(this.errand!)).next();
    if (!done) return value;
    this.walk = undefined;
    [this.index, this.failures] = value ? [this.index + 1, 0] : [this.index, this.failures + 1];
    return value ? undefined : { type: 'wait' };
  }

  /** A 1 for each cell of this floor that the hero can stray to without spoiling the plan. */
  bounds(): Uint8Array | undefined {
    const [home, site] = [this.errand?.home, this.pilot.site()];
    if (!home) return undefined;
    const known = masks.get(home) ?? masks.set(home, new Map()).get(home)!;
    if (!known.has(site)) {
      const [chart, { walls }] = [this.plan.quest.chartOf(site), site.terrain];
      known.set(
        site,
        walls.blocked.map((_, cell) => Number(home.has(chart.regionAt(walls.pointOf(cell))!))),
      );
    }
    return known.get(site);
  }

  needs(item: string): boolean {
    return this.plan.quest.relevance.has(itemFact(item));
  }

  isSpoiledBy(item: string): boolean {
    return this.plan.quest.relevance.risky.has(itemFact(item)) && !this.reliesOn(itemFact(item));
  }

  needsStat(stat: string): boolean {
    return this.reliesOn(statFact(stat));
  }

  /** Whether an errand so far, or the one in hand, took that item. */
  hasReliedOn(item: string): boolean {
    return anyNeeds(this.plan.errands.slice(0, this.index + 1), itemFact(item));
  }

  private reliesOn(fact: string): boolean {
    return anyNeeds(this.plan.errands.slice(this.index), fact);
  }
}
