// The states of the real game, and the moves between them. Where nothing else moves, a move is a
// whole walk and the action at its end. Anywhere else it is one action.
import {
  fork,
  legalActions,
  outcomesOf,
  searchKey,
  step,
  viewOf,
  type Action,
  type Creature,
  type Game,
  type GameState,
  type WorldView,
} from '../../../engine';
import { DIRECTIONS, distance, isAt, type Point } from '../../../grid/directions';
import { PASSAGE, Region } from '../../../grid/region';
import { isEmpty } from '../../../model/data';
import { cellsUnder } from '../../../model/level-map';
import { isSameList, memoize } from '../../../model/memoize';
import type { Budget } from '../budget';
import type { FloorMap, Model } from '../model';
import { operatorsOf, operatorsOfObject, type Operator } from '../operators';
import { isLocal, type Traits } from './traits';

export interface Move {
  action: Action;
  /** The cell that is walked to first, and in how many steps. */
  walk?: { to: Point; steps: number };
}

/** The hero's region in a state in which walking changes nothing else. */
export interface Quiet {
  region: Region;
  /** The same from every cell of it. */
  key: string;
}

/** Of one action. A search that meets more is not exhaustive. */
const MOST_OUTCOMES = 5000;

/** How the luck of each `when` fell, in a game whose luck is listed. */
export const drawnOf = ({ drawn }: GameState): string =>
  drawn && !isEmpty(drawn) ? String(Object.entries(drawn).sort()) : '';

const stepTo = (direction: number): Action => ({
  type: 'step',
  direction: DIRECTIONS[direction] ?? 'n',
});

const isRestless = ({ occasion }: Operator): boolean =>
  occasion === 'behavior' || occasion === 'turn';

const watchesHero = (operator: Operator): boolean =>
  operator.occasion === 'behavior' ||
  ((operator.occasion === 'turn' || operator.occasion === 'presence') && isLocal(operator));

/** Whether a rule of the game, the level or an object's `when` goes by where the hero is. */
const isWatched = memoize((floor: FloorMap, model: Model): boolean =>
  [
    ...operatorsOf(model.game.content),
    ...model.level(floor.level).operators,
    ...floor.map.objects.flatMap((object) => operatorsOfObject(object, model.game).slice(0, 1)),
  ].some(watchesHero),
);

function regionOf(view: WorldView): Region {
  const passages = view.passagesOf();
  const { barriers, cells } = passages;
  for (const creature of view.floor.creatures) cells[barriers.cellAt(creature)] = PASSAGE.bump;
  return new Region(passages, barriers.cellAt(view.state.hero));
}

/** The actions of a move, with each step of its walk. */
export function actionsOf(game: Game, state: GameState, { action, walk }: Move): Action[] {
  if (!walk) return [action];
  const region = regionOf(viewOf(game, state));
  return [...region.pathTo(region.passages.barriers.cellAt(walk.to)).map(stepTo), action];
}

export class StateSpace {
  hasSkippedLuck = false;
  private readonly quietKeys = new Set<string>();

  /** With `isOnSeed` luck falls as in real play. Without, every way that it can fall is listed. */
  constructor(
    readonly model: Model,
    readonly game: Game,
    readonly traits: Traits,
    readonly isOnSeed: boolean,
  ) {}

  /**
   * It leaves out what `lossesOf` tells, and the luck of each `when`, which a
   * real state does not hold. With `at`, it is as if the hero stood there.
   */
  keyOf(state: GameState, at?: Point): string {
    const { traits, game } = this;
    const { hero, floor, story } = state;
    const wounds = traits.isHpMonotone ? 0 : hero.wounds;
    const isPlain =
      !at &&
      wounds === hero.wounds &&
      traits.supplies.length === 0 &&
      isEmpty(story) &&
      isEmpty(state.drawn ?? story) &&
      floor.creatures.length === 0;
    if (isPlain) return searchKey(game, state, this.isOnSeed);
    const view = viewOf(game, state);
    const creatures = floor.creatures.map((one) =>
      this.isIdler(view, one) ? { ...one, awake: true, energy: 0 } : one,
    );
    const stats = Object.fromEntries(
      Object.entries(hero.stats).filter(([id]) => !traits.supplies.includes(id)),
    );
    const counters = Object.entries(story).flatMap(([id, value]) =>
      traits.capOf(id) > 0 ? [[id, Math.min(value, traits.capOf(id))] as const] : [],
    );
    return searchKey(
      game,
      {
        ...state,
        hero: { ...hero, ...at, wounds, stats },
        floor: { ...floor, creatures },
        story: Object.fromEntries(counters),
        drawn: undefined,
      },
      this.isOnSeed,
    );
  }

  /** The hero's wounds and what it lacks of each supply, where less is no worse. */
  lossesOf(state: GameState): number[] {
    const { isHpMonotone, supplies } = this.traits;
    const lacks = supplies.map((id) => -viewOf(this.game, state).statOf(state.hero, id));
    return isHpMonotone ? [state.hero.wounds, ...lacks] : [];
  }

  /** Footprints tell that no rule goes by the hero's cell, and one trial step tells that none does anything. */
  quietOf(state: GameState, budget: Budget): Quiet | undefined {
    const { game } = this;
    const view = viewOf(game, state);
    if (!this.mayBeQuiet(view)) return undefined;
    const region = regionOf(view);
    const [, next] = region.cells;
    const [direction] = next === undefined ? [] : region.pathTo(next);
    if (direction === undefined) return undefined;
    const corner = view.terrain.walls.pointOf(region.name);
    const key = this.keyOf(state, corner);
    const losses = this.lossesOf(state);
    // Healing shows only in a hero with wounds.
    const trial = `${key}${this.traits.supplies.length > 0 ? losses : state.hero.wounds > 0}${drawnOf(state)}`;
    if (this.quietKeys.has(trial)) return { region, key };
    for (const after of this.outcomesOf(state, { action: stepTo(direction) }, budget))
      if (!isSameList(this.lossesOf(after), losses) || this.keyOf(after, corner) !== key)
        return undefined;
    this.quietKeys.add(trial);
    return { region, key };
  }

  /** Starting over is not among them. */
  movesIn(state: GameState, quiet: Quiet | undefined, budget: Budget): Move[] {
    const view = viewOf(this.game, state);
    if (!quiet)
      return legalActions(this.game, state, (action) => this.isOfUse(view, action)).map(
        (action) => ({
          action,
        }),
      );
    const { region } = quiet;
    const steps = region.borders.map(({ from, direction }) =>
      this.moveFrom(region, from, stepTo(direction)),
    );
    for (const { from, direction } of view.terrain.stepsOff()) {
      const cell = view.terrain.walls.cellAt(from);
      if (region.has(cell)) steps.push(this.moveFrom(region, cell, { type: 'step', direction }));
    }
    const { hero, floor } = state;
    const hasMore =
      hero.inventory.length + floor.items.length + floor.creatures.length > 0 ||
      this.game.heroOf(hero.ref).abilities.length > 0;
    return hasMore ? [...steps, ...this.handMoves(view, region, budget)] : steps;
  }

  /** Picking up what can do no harm, which a win need not put off. */
  gainIn(state: GameState, { region }: Quiet): Move | undefined {
    const { traits } = this;
    const view = viewOf(this.game, state);
    const { walls } = view.terrain;
    const item = state.floor.items.find(
      (one) =>
        region.has(walls.cellAt(one)) &&
        view.itemsAt(one).every(({ ref }) => !traits.isBurden(ref) && !traits.isDelivered(ref)),
    );
    return item && this.moveFrom(region, walls.cellAt(item), { type: 'pickup' });
  }

  *outcomesOf(state: GameState, { action, walk }: Move, budget: Budget): Generator<GameState> {
    const { game } = this;
    const from = walk || this.isOnSeed ? fork(game, state) : state;
    if (walk) step(game, from, { type: 'shortcut', to: walk.to, turns: walk.steps });
    const outcomes = this.isOnSeed
      ? [{ state: from, events: step(game, from, action) }]
      : outcomesOf(game, from, action);
    let count = 0;
    for (const { state: next, events } of outcomes) {
      if (++count > MOST_OUTCOMES) return void (this.hasSkippedLuck = true);
      budget.spendOn(next, events.length);
      yield next;
    }
  }

  /** Putting a needed item down and walking off is not held against a game. */
  isLettingGo({ action }: Move): boolean {
    return (
      action.type === 'drop' || (action.type === 'throw' && !this.traits.isMissile(action.item))
    );
  }

  private isIdler(view: WorldView, creature: Creature): boolean {
    return (
      this.traits.idlersStayIdle && !operatorsOf(view.statsOf(creature).definition).some(isRestless)
    );
  }

  private mayBeQuiet(view: WorldView): boolean {
    const { model, game } = this;
    const { hero, floor, modes, greeted } = view.state;
    const map = model.floorAt(floor.level, floor.number);
    if (!map || view.isSideView || modes.length > 1 || greeted !== null) return false;
    if (view.terrain.changesByItself) return false;
    const isWatching = (creature: Creature): boolean =>
      [
        view.statsOf(creature).definition,
        ...creature.equipped.map((id) => game.item(id)),
        ...creature.statuses.map(({ ref }) => game.definition('statuses', ref)),
      ].some((definition) => operatorsOf(definition).some(watchesHero));
    return (
      !isWatched(map, model) &&
      view.picksDue() === 0 &&
      !isWatching(hero) &&
      floor.creatures.every(
        (one) => !isWatching(one) && (!view.isAsleep(one) || this.isIdler(view, one)),
      )
    );
  }

  private moveFrom(region: Region, cell: number, action: Action): Move {
    return {
      action,
      walk: { to: region.passages.barriers.pointOf(cell), steps: region.stepsTo(cell) },
    };
  }

  private isOfUse(view: WorldView, action: Action): boolean {
    const { traits } = this;
    if (action.type === 'restart') return false;
    if (action.type !== 'drop' && action.type !== 'throw') return true;
    if (traits.isBurden(action.item) || !this.isLettingGo({ action })) return true;
    const { goals } = view.terrain;
    if (goals.length === 0 || !traits.isDelivered(action.item)) return false;
    const { hero } = view.state;
    const aim = action.type === 'drop' ? hero : action.aim && view.landingOf(hero, action.aim);
    return !aim || view.isSideView || goals.flatMap(cellsUnder).some((at) => isAt(at, aim));
  }

  /** Using an item or an ability is tried from one cell, if it does the same from all. */
  private handMoves(view: WorldView, region: Region, budget: Budget): Move[] {
    const { game } = this;
    const { state, terrain } = view;
    const actions = [
      ...view.itemActions(['use', 'throw', 'drop']),
      ...game
        .heroOf(state.hero.ref)
        .abilities.map(({ id }) => ({ type: 'ability', ability: id }) as const),
    ];
    const nameOf = (action: Action): string =>
      `${action.type} ${'item' in action ? [action.item, action.copy] : 'ability' in action && action.ability}`;
    const moves: Move[] = [];
    const local = new Set<string>();
    for (const action of actions) {
      const reach = this.reachOf(view, action, region, budget);
      if (reach === 'anywhere') moves.push({ action });
      else if (reach === 'local') local.add(nameOf(action));
    }
    const places = [
      ...state.floor.creatures.filter(({ kind }) => kind === 'npcs'),
      ...state.floor.items,
      ...terrain.goals.flatMap(cellsUnder),
    ];
    for (const cell of region.cells) {
      const at = terrain.walls.pointOf(cell);
      const isNear = (place: Point): boolean => distance(place, at) <= Number('kind' in place);
      if (local.size === 0 && !places.some(isNear)) continue;
      const there = fork(game, state);
      step(game, there, { type: 'shortcut', to: at });
      budget.spend(1 + local.size, 0);
      const isWanted = (action: Action): boolean =>
        (['pickup', 'trade', 'drop'].includes(action.type) || local.has(nameOf(action))) &&
        this.isOfUse(viewOf(game, there), action);
      for (const action of legalActions(game, there, isWanted))
        moves.push(this.moveFrom(region, cell, action));
    }
    return moves;
  }

  private reachOf(
    view: WorldView,
    action: Extract<Action, { item: string } | { ability: string }>,
    region: Region,
    budget: Budget,
  ): 'anywhere' | 'local' | undefined {
    const { game, traits } = this;
    const { state } = view;
    if (action.type === 'drop') return traits.isBurden(action.item) ? 'local' : undefined;
    if (action.type === 'throw') return this.isOfUse(view, action) ? 'local' : undefined;
    const source = action.type === 'ability' ? game.heroOf(state.hero.ref) : game.item(action.item);
    // It may also take something off, or bring the hero to its last hit point.
    const own = [game.heroOf(state.hero.ref), ...state.hero.equipped.map((id) => game.item(id))];
    const operators = [
      ...operatorsOf(source),
      ...own
        .flatMap((one) => operatorsOf(one))
        .filter(({ occasion }) => ['unequip', 'sticks', 'dying'].includes(occasion)),
    ];
    if (view.aimOf(action as never)?.range !== undefined || operators.some(isLocal)) return 'local';
    // What it sets off may cut the region in two, or end the quiet.
    for (const next of this.outcomesOf(state, { action }, budget)) {
      if (next.turn === state.turn && action.type === 'use') return undefined;
      if (next.outcome !== 'playing') continue;
      const after = this.quietOf(next, budget)?.region;
      if (!after || !region.cells.every((cell) => after.has(cell))) return 'local';
    }
    return 'anywhere';
  }
}
