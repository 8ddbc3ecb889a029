// Tells whoever plays a game what to do next to win it. It plans anew whenever play leaves its plan.
import { startGame, type Creature, type Game, type GameState } from '../../engine';
import { own } from '../../model/data';
import type { Fact } from '../../model/footprint';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { leadsOn } from '../../model/object-class';
import type { Obstacles, Task } from '../navigation/task';
import { Budget, USUAL_SECONDS } from './budget';
import { footprintOnce, Model } from './model';
import { PlanSpace } from './plans/plan-space';
import { Planner, type Planned } from './plans/planner';
import { Relaxed } from './relaxed/relaxed';
import { Relevance } from './plans/relevance';

/** Coming back to one situation more often than this is going round in a circle. */
const MOST_RETURNS = 3;

export class Guide {
  readonly planner: Planner;
  /** By key, the next task of a plan. It is null where none was found. */
  private readonly tasks = new Map<string, Task | null>();
  /** The keys that it has been asked about since it last planned afresh, with none twice in a row. */
  private trail: readonly string[] = [];
  /** The last search that found nothing. */
  failure: Planned | undefined;

  /** `whole` is the relaxed game from the start, played to its end. */
  constructor(
    readonly model: Model,
    whole: Relaxed,
    isWide = false,
  ) {
    this.planner = new Planner(new PlanSpace(model, new Relevance(model, whole, isWide)));
  }

  /** What may be crossed, taken or fought on the way to anything. */
  get obstacles(): Obstacles {
    return this.planner.space.obstacles;
  }

  /** Whether a win may hang on this item or stat. */
  needs(fact: Fact): boolean {
    return this.planner.space.relevance.has(fact);
  }

  /** Whether a creature has a part in the win, or holds something that has. */
  counts(floor: GameState['floor'], creature: Creature): boolean {
    return this.planner.space.keys.counts(floor, creature);
  }

  /**
   * The next task of a plan that wins from this state. Ask again after each, done or failed. What it
   * remembers can change its answer, so runs that must not depend on one another each need their own.
   */
  next(
    state: GameState,
    game = this.model.game,
    budget = Budget.ofSeconds(USUAL_SECONDS / 2),
  ): Task | undefined {
    const { planner, tasks } = this;
    const start = planner.space.enter(state, game);
    this.note(start.key);
    if (!tasks.has(start.key)) {
      const planned = planner.search(
        start,
        budget,
        ({ state: one, key }) => this.model.isWon(one) || !!tasks.get(key),
      );
      if (!planned.isFound) this.failure = planned;
      tasks.set(start.key, null);
      for (const { key, task } of planned.isFound ? planned.steps : []) tasks.set(key, task);
    }
    return tasks.get(start.key) ?? undefined;
  }

  /** One that knows what this one does now, and learns on by itself. */
  copy(): Guide {
    return Object.assign(Object.create(this) as Guide, {
      tasks: new Map(this.tasks),
      trail: this.trail,
      planner: this.planner.copy(),
    });
  }

  /** A new plan ends where it meets an old one. If play has outdated that, the two can form a loop. */
  private note(key: string): void {
    if (this.trail.at(-1) === key) return;
    const isCircling = this.trail.filter((one) => one === key).length >= MOST_RETURNS;
    if (isCircling) this.tasks.clear();
    this.trail = isCircling ? [key] : [...this.trail, key];
  }
}

/** Generated floors are made so that exploring them finds the stairs. What is drawn may ask for anything. */
export function isQuest(game: Game): boolean {
  const model = new Model(game, 1);
  const { content } = game;
  const drawn = content.levels.flatMap((level) =>
    level.map === undefined ? [] : model.floorsOf(level),
  );
  const ofMaps = drawn.flatMap((floor) =>
    floor.map.objects.flatMap((object) => model.hostsAt(floor, object)),
  );
  const asksForMore = ofMaps.some(({ spot, operators }) => {
    const spec = spot && game.classOf(spot.object);
    if (!spot || !spec) return false;
    const isBarrier =
      spec.isBarrier?.(spot.object, false) || spec.isPushed || spot.object.class === 'npc';
    const isOtherWay =
      leadsOn(spec) &&
      operators.some(
        ({ needs, adds }) => needs.length > 0 || adds.some(({ id, isBack }) => id ?? isBack),
      );
    return isBarrier || isOtherWay;
  });
  const hasTerrain = drawn.some(({ map }) => Object.keys(map.terrain ?? {}).length > 0);
  const vaults = Object.values(content.generators).flatMap(({ vaults }) => [
    ...vaults.table,
    ...vaults.always,
  ]);
  const isLeftWithMore = vaults
    .flatMap(({ ref }) => own(game.bundle.maps, ref)?.objects ?? [])
    .some((object) => leadsOn(game.classOf(object)) && footprintOnce(object).needs.length > 0);
  return (
    content.movement === 'side' || asksForMore || isLeftWithMore || hasTerrain || model.isWonByRule
  );
}

const guidesOf = memoizeOne((game: Game) => ({
  isNeeded: isQuest(game),
  /** By seed, the one that was last made. */
  last: new Map<number, Guide>(),
}));

function primed(game: Game, seed: number): Guide {
  const model = new Model(game, seed);
  const start = startGame(game, seed);
  const whole = new Relaxed(model, start, { isWhole: true });
  const guide = new Guide(model, whole);
  if (guide.next(start) || !whole.mayWin) return guide;
  const wide = new Guide(model, whole, true);
  return wide.next(start) ? wide : guide;
}

/** A guide for one run, or nothing where exploring alone finds the way. */
export function guideFor(game: Game, seed: number): Guide | undefined {
  const { isNeeded, last } = guidesOf(game);
  if (!isNeeded) return undefined;
  const planned = game.content.levels.every(({ map }) => map !== undefined) ? 1 : seed;
  if (!last.has(planned)) last.clear();
  return getOrInsert(last, planned, () => primed(game, planned)).copy();
}
