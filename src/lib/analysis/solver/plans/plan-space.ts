// The states that a plan goes through. The real engine does each task, but the walk to it is
// skipped, and creatures that have no part in the win stand still and count as passable.
// That makes it quick, and only a guide: whatever is found here is then played for real.
import {
  fork,
  legalActions,
  outcomesOf,
  step,
  viewOf,
  type Game,
  type Action,
  type Creature,
  type GameState,
  type WorldView,
} from '../../../engine';
import { adjacent, isAt } from '../../../grid/directions';
import { STRAIGHT_FIRST } from '../../../grid/region';
import type { Fact } from '../../../model/footprint';
import { cellsUnder } from '../../../model/level-map';
import { keyOfObject } from '../../../model/level-map';
import { getOrInsert } from '../../../model/memoize';
import type { Obstacles, Task } from '../../navigation/task';
import { reachOf, tasksWith, type Reach } from '../../navigation/tasks-in-reach';
import { blocksOf } from '../states/blocks';
import type { Budget } from '../budget';
import type { Model } from '../model';
import type { operatorsOf } from '../operators';
import { winsDuel } from './duel';
import { TaskRunner } from './task-runner';
import { PlanKeys } from './plan-key';
import type { Relevance } from './relevance';

export interface Situation {
  state: GameState;
  reach: Reach;
  facts: string;
  /** The facts, with the blocks and the hero's region. */
  key: string;
}

/** Of one action. Past this many, the rest of its luck is not looked at. */
const MOST_OUTCOMES = 48;

/** Finding the new region and its tasks, in states. */
const COST_OF_A_TASK = 4;

/** Stairs lead to the same place from whichever side they are taken, and a generated floor has them in the open. */
function withEachWayOutOnce(view: WorldView, reach: Reach, tasks: Task[]): Task[] {
  const { game, terrain, floor } = view;
  if (floor.layout === null) return tasks;
  const isWayOut = ({ type, place }: Task): boolean =>
    type === 'step' &&
    terrain
      .fixturesAt(terrain.walls.cellAt(place))
      .some((one) => game.classOf(one).isWayOut && !game.classOf(one).isWon && !view.isInert(one));
  const ways = tasks.filter(isWayOut).sort((a, b) => reach.stepsTo(a.from) - reach.stepsTo(b.from));
  return tasks.filter(
    (task) => !isWayOut(task) || task === ways.find(({ place }) => isAt(place, task.place)),
  );
}

export class PlanSpace {
  /** As the model's, but the hero cannot die and bystanders are frozen. */
  readonly game: Game;
  readonly obstacles: Obstacles;
  readonly keys: PlanKeys;
  /** By definition and by what the hero wears, whether the hero can beat such a foe. */
  private readonly duels = new Map<object, Map<string, boolean>>();
  /** Those that it could not. */
  readonly toughFoes = new Set<string>();
  /** Whether some luck was left unlisted. */
  hasSkippedLuck = false;

  constructor(
    readonly model: Model,
    readonly relevance: Relevance,
  ) {
    const frozen = new Map<object, boolean>();
    const isFrozen = (definition: Parameters<typeof operatorsOf>[0]): boolean =>
      getOrInsert(frozen, definition, () => !relevance.actsByItself(definition));
    this.game = model.game.with({ invulnerable: true, isFrozen });
    this.keys = new PlanKeys(model, relevance);
    this.obstacles = {
      mayCross: ({ floor }, thing) =>
        !relevance.involves(
          ('class' in thing && model.objectOn(floor, keyOfObject(thing))) || thing,
        ),
      mayTake: (id) => !relevance.has({ what: 'item', id }),
      mayFight: (view, foe) => this.canBeat(view, foe),
    };
  }

  /** A state of the real game, as a plan would find it. */
  enter(real: GameState, game: Game): Situation {
    return this.situationOf(fork(game, real));
  }

  situationOf(state: GameState): Situation {
    const { game } = this;
    const view = viewOf(game, state);
    const reach = reachOf(view, this.obstacles);
    const facts = this.keys.factsOf(view);
    const key =
      state.outcome === 'playing' ? `${facts}|${blocksOf(view).sort()}|${reach.name}` : facts;
    return { state, reach, facts, key };
  }

  tasksIn({ state, reach }: Situation): Task[] {
    if (state.outcome !== 'playing') return [];
    const { game, relevance, obstacles, keys } = this;
    const view = viewOf(game, state);
    if (view.currentTalk())
      return this.acts(state, ({ type }) => type === 'choose' || type === 'leave');
    const tasks = withEachWayOutOnce(
      view,
      reach,
      reach.tasks((id) => this.wantsMore(view, id)).filter((task) => this.isWorthDoing(view, task)),
    );
    for (const other of state.floor.creatures) {
      const isInTheWay =
        view.areFoes(state.hero, other) && !view.statsOf(other).moves && !this.canBeat(view, other);
      if (isInTheWay || keys.counts(state.floor, other))
        tasks.push(
          ...tasksWith(view, reach, obstacles, other).filter((task) =>
            this.isWorthDoing(view, task),
          ),
        );
    }
    const isEmptyHanded =
      state.hero.inventory.length === 0 && game.heroOf(state.hero.ref).abilities.length === 0;
    if (!isEmptyHanded) tasks.push(...this.handTasks(view, reach));
    if (relevance.hasClockwork) tasks.push(...this.waits(view, reach));
    if (state.entrance !== null) tasks.push(this.act(state, { type: 'restart' }));
    return tasks;
  }

  /** Where a task leads: first as the state's own luck has it, and then by any other luck that counts. */
  after({ state }: Situation, task: Task, budget: Budget): Situation[] {
    const { game } = this;
    const next = fork(game, state);
    budget.spendOn(state);
    budget.spend(COST_OF_A_TASK, 0);
    if (task.type !== 'act' || !task.isAnywhere) this.skipTo(next, task);
    const others: GameState[] = [];
    const listLuck = (action: Action): void =>
      void others.push(...this.otherOutcomes(next, action, budget));
    const runner = new TaskRunner(
      game,
      next,
      budget,
      this.relevance.isLucky ? listLuck : undefined,
    );
    const isDone = runner.run(task) && runner.settle();
    if (isDone) runner.land();
    const rest = others.filter((other) => new TaskRunner(game, other, budget).settle());
    return [...(isDone ? [next] : []), ...rest].map((one) => this.situationOf(one));
  }

  private skipTo(state: GameState, task: Task): void {
    const { game, keys } = this;
    const view = viewOf(game, state);
    // Bystanders would be fought or stumbled over, and that is left to the real walk.
    const without = state.floor.creatures
      .filter(
        (one) =>
          view.areFoes(state.hero, one) &&
          !keys.counts(state.floor, one) &&
          this.canBeat(view, one),
      )
      .map(({ id }) => id);
    step(game, state, { type: 'shortcut', to: task.from, without });
  }

  /** One for each way in which the luck of this action can leave the facts, but for the way that it will. */
  private otherOutcomes(state: GameState, action: Action, budget: Budget): GameState[] {
    const { game, keys } = this;
    if (action.type === 'hold' && !this.relevance.hasClockwork) return [];
    const real = fork(game, state);
    step(game, real, action);
    const keyOf = (one: GameState): string =>
      `${keys.factsOf(viewOf(game, one))} ${one.hero.x} ${one.hero.y}`;
    const seen = new Set([keyOf(real), keyOf(state)]);
    const others: GameState[] = [];
    let count = 0;
    for (const { state: next } of outcomesOf(game, state, action)) {
      budget.spendOn(next);
      if (seen.size < seen.add(keyOf(next)).size) others.push(next);
      this.hasSkippedLuck ||= ++count === MOST_OUTCOMES;
      if (count === MOST_OUTCOMES) break;
    }
    return others;
  }

  private wantsMore(view: WorldView, id: string): boolean {
    const { relevance, model } = this;
    const fact: Fact = { what: 'item', id };
    if (!relevance.has(fact)) return false;
    const worth = Object.keys(model.game.item(id).worth).map((stat): Fact => ({
      what: 'stat',
      id: stat,
    }));
    return worth.length > 0
      ? worth.some((stat) => view.statOf(view.state.hero, stat.id ?? '') < relevance.plentyOf(stat))
      : view.heroItems().filter((ref) => ref === id).length < relevance.plentyOf(fact) ||
          relevance.involves(model.game.item(id));
  }

  private isWorthDoing(view: WorldView, task: Task): boolean {
    const { relevance, model } = this;
    const { terrain } = view;
    if (task.type === 'work') return !this.obstacles.mayCross(view, task.object);
    if (task.type === 'trade') {
      const { operators } = model.creature('npcs', task.creature.ref);
      return operators.some(
        (one) =>
          one.occasion === 'trade' && one.index === task.trade - 1 && relevance.operators.has(one),
      );
    }
    if (task.type !== 'step' || !terrain.walls.contains(task.place.x, task.place.y)) return true;
    const solid = terrain
      .fixturesAt(terrain.walls.cellAt(task.place))
      .find((one) => this.game.classOf(one).isSolid);
    if (!solid) return true;
    const isStraight = task.place.x === task.from.x || task.place.y === task.from.y;
    return (
      !this.obstacles.mayCross(view, solid) && (isStraight || !this.game.classOf(solid).isPushed)
    );
  }

  private act({ hero }: GameState, action: Action, from?: Task['from'], times?: number): Task {
    const place = from ?? { x: hero.x, y: hero.y };
    return {
      type: 'act',
      action,
      isAnywhere: !from,
      place,
      from: place,
      obstacles: this.obstacles,
      times,
    };
  }

  private acts(state: GameState, isWanted: (action: Action) => boolean): Task[] {
    return legalActions(this.game, state, isWanted).map((action) => this.act(state, action));
  }

  /** Using, throwing and putting down what counts. */
  private handTasks(view: WorldView, reach: Reach): Task[] {
    const { game, relevance, model } = this;
    const { state, terrain } = view;
    const abilities = model.everywhere
      .flatMap(({ operators }) => operators)
      .filter((one) => one.occasion === 'ability' && relevance.operators.has(one));
    const isWanted = (action: Action): boolean => {
      if (action.type === 'ability')
        return abilities.some(
          ({ index = -1 }) => game.heroOf(state.hero.ref).abilities[index]?.id === action.ability,
        );
      if (!('item' in action) || !relevance.has({ what: 'item', id: action.item })) return false;
      if (action.type === 'drop')
        return (
          relevance.isTested({ what: 'item', id: action.item }) ||
          model
            .definition('items', action.item)
            .operators.some((one) => one.occasion === 'drop' && relevance.operators.has(one))
        );
      return action.type === 'use' || game.item(action.item).rules.some(({ on }) => on === 'land');
    };
    // One aim stands for all that hit nothing that counts.
    const aims = new Set<string>();
    const isNewAim = (action: Action): boolean => {
      const target = 'aim' in action && action.aim && view.creatureAt(action.aim);
      const name = JSON.stringify({
        ...action,
        aim:
          target && this.keys.counts(state.floor, target)
            ? target.id
            : relevance.isWide && 'aim' in action && action.aim,
      });
      return aims.size < aims.add(name).size;
    };
    const here = { x: state.hero.x, y: state.hero.y };
    const uses = legalActions(game, state, isWanted)
      .filter(isNewAim)
      .map((action) => this.act(state, action, 'aim' in action ? here : undefined));
    const deliveries = terrain.goals.flatMap((goal) => {
      const needs = game.classOf(goal).footprint?.(goal).needs ?? [];
      const delivered = cellsUnder(goal).flatMap((at) => view.itemsAt(at));
      const lacking = needs.filter(
        ({ id = '', range }) =>
          view.heroItems().includes(id) &&
          delivered.filter(({ ref }) => ref === id).length < (range?.[0] ?? 0),
      );
      const at = cellsUnder(goal).find((cell) => reach.has(cell));
      return at
        ? lacking.map(({ id = '' }) =>
            this.act(state, { type: 'drop', item: id }, { x: at.x, y: at.y }),
          )
        : [];
    });
    return [...uses, ...deliveries];
  }

  /** Letting time pass: here, and beside each creature that does something by itself. */
  private waits(view: WorldView, reach: Reach): Task[] {
    const { state } = view;
    const wait: Action = { type: 'wait' };
    const { left } = view.timeOfDay();
    const actors = state.floor.creatures.filter((one) =>
      this.relevance.actsByItself(view.statsOf(one).definition),
    );
    return [
      this.act(state, wait),
      ...(this.relevance.has({ what: 'time' }) && left < Infinity
        ? [this.act(state, wait, undefined, left)]
        : []),
      ...actors
        .flatMap((one) => reach.cellsBy(one).slice(0, 1))
        .map((cell) => this.act(state, wait, cell)),
    ];
  }

  /** It is tried out, in the real game. */
  private canBeat(view: WorldView, foe: Creature): boolean {
    const { state } = view;
    const known = getOrInsert(
      this.duels,
      view.statsOf(foe).definition,
      () => new Map<string, boolean>(),
    );
    const gear = this.relevance.isWide ? state.hero.equipped.join() : '';
    const found = known.get(gear);
    if (found !== undefined) return found;
    // Until the duel is over, and where there is no room for one, it counts as won.
    known.set(gear, true);
    const { cells } = view.passagesOf();
    const { terrain } = view;
    const from = view.isSideView
      ? foe
      : STRAIGHT_FIRST.map((direction) => adjacent(foe, direction)).find(
          (cell) =>
            terrain.isWithinReach(cell, foe) &&
            terrain.walls.contains(cell.x, cell.y) &&
            cells[terrain.walls.cellAt(cell)] === 0 &&
            (!view.creatureAt(cell) || isAt(cell, state.hero)),
        );
    if (!from) return known.delete(gear);
    const duel = fork(view.game, state);
    const without = state.floor.creatures
      .filter((one) => one !== foe && !one.isCompanion)
      .map(({ id }) => id);
    step(this.game, duel, { type: 'shortcut', to: from, without });
    const isWon = winsDuel(this.game, duel, foe, from);
    if (!isWon) this.toughFoes.add(foe.ref);
    known.set(gear, isWon);
    return isWon;
  }
}
