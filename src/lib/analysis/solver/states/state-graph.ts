// Best-first search of the real game, with a table of the states seen. A move is played only when its turn comes.
import FlatQueue from 'flatqueue';
import { fork, step, viewOf, vitalsOf, type Action, type GameState } from '../../../engine';
import { DIRECTIONS, neighbor } from '../../../grid/directions';
import { getOrInsert, isSameList } from '../../../model/memoize';
import { printAction } from '../../../play/actions';
import { blocksOf } from './blocks';
import type { Budget } from '../budget';
import { estimateOf, type Estimate } from '../relaxed/estimate';
import type { FloorMap } from '../model';
import { actionsOf, drawnOf, type Quiet, type Move, type StateSpace } from './state-space';

export interface StateNode {
  parent?: StateNode;
  move?: Move;
  turn: number;
  losses: readonly number[];
  /** How the luck of each `when` fell. */
  drawn: string;
  edges: Edge[];
  /** How many of its moves are still to be played. */
  pending: number;
  isWon: boolean;
  /** It is known to have no win without starting over. */
  isDoomed: boolean;
  /** Another with the same key is at least as well off. */
  isBeaten: boolean;
}

export interface Edge {
  to: StateNode;
  move?: Move;
  /** The same for all moves that do the same to the same thing. It is empty between nodes that are alike. */
  name: string;
  isLettingGo: boolean;
}

/** A node, with what it takes to go on from it. */
interface Open {
  node: StateNode;
  state: GameState;
  estimate: Estimate;
  pushes: number;
  /** It has just left a floor that hands nothing on. */
  isOut: boolean;
}

/** A node to look at, or one of its moves to play. */
interface Offer {
  open: Open;
  move?: Move;
  timed?: Timed;
}

/** Apart from its offer, so that keeping it keeps no state. */
interface Timed {
  time: number;
  isBeaten: boolean;
}

const timeOf = ({ open, move }: Offer): number => open.node.turn + (move?.walk?.steps ?? 0);

export interface GraphOptions {
  /** Any win, the win with the fewest turns, or every state in the order of its turns. */
  aim: 'win' | 'shortest' | 'all';
  /** How many moves off the goal is, in place of the relaxed game's guess. It is infinite for a state to leave out. */
  distanceOf?: (state: GameState) => number;
  /** For the shortest win: the turns of one that is known, so that only a shorter one is looked for. */
  longest?: number;
  /** Leaves out putting items down. */
  holdsOn?: boolean;
  /** Whether every way of leaving this floor is as good as any other. */
  isSelfContained?: (floor: FloorMap) => boolean;
}

/** Looking for any win, a firing of the relaxed plan counts as so many turns, and so does a push. */
const WEIGHTS = {
  distance: 100_000,
  push: 100,
  step: 5,
  death: 150,
  lost: Number.MAX_SAFE_INTEGER,
};

const RESTART: Move = { action: { type: 'restart' } };

/** Whether the two differ in nothing that would make a new estimate worth its cost. A gain matters only to a search that it leads. */
function isAlike(a: GameState, b: GameState, { puzzle }: Estimate, isLed: boolean): boolean {
  const switched = ({ floor }: GameState): readonly string[] =>
    puzzle ? floor.switched.filter((key) => !puzzle.plates.has(key)) : floor.switched;
  const gain = b.hero.inventory.length - a.hero.inventory.length;
  return (
    a.floor.depth === b.floor.depth &&
    (isLed ? gain === 0 : gain >= 0) &&
    a.floor.creatures.length === b.floor.creatures.length &&
    isSameList(Object.keys(a.story), Object.keys(b.story)) &&
    isSameList(switched(a), switched(b)) &&
    !puzzle?.isDown(a) &&
    !puzzle?.isDown(b)
  );
}

function nameOf({ floor, hero }: GameState, { action, walk }: Move): string {
  if (action.type !== 'step') return printAction({ ...action, aim: undefined } as Action);
  const { x, y } = neighbor(walk?.to ?? hero, action.direction);
  return `${floor.level} ${floor.number} ${x} ${y}`;
}

const isNoWorse = (a: readonly number[], b: readonly number[]): boolean =>
  a.every((loss, index) => loss <= (b[index] ?? loss));

const joinAlike = (node: StateNode, to: StateNode): void =>
  void node.edges.push({ to, name: '', isLettingGo: false });

export class StateGraph {
  readonly nodes = new Map<string, StateNode[]>();
  readonly roots: StateNode[];
  /** By floor, the cells that the hero has been on. */
  readonly visited = new Map<FloorMap | undefined, Set<number>>();
  /** The node that came nearest to a win, by the estimate. */
  nearest: { node: StateNode; score: number } | undefined;
  /** The first state that had the shortest relaxed plan of all, and so the one whose next firing never came. */
  frontier: { state: GameState; distance: number } | undefined;
  /** The floors on which it got down the plates that a win needs. */
  readonly pressed = new Set<FloorMap | undefined>();
  /** Whether real play has drawn on its luck. */
  hasDrawn = false;
  private readonly regions = new Map<string, StateNode>();
  /** For the shortest win: by region and then by move, the soonest that it is to be played. */
  private readonly offers = new Map<string, Map<number, Timed>>();
  private readonly restarts = new Map<string | null, StateNode[]>();
  private readonly queue = new FlatQueue<Offer>();
  private readonly luck: readonly number[];

  constructor(
    readonly space: StateSpace,
    starts: readonly GameState[],
    private budget: Budget,
    private readonly options: GraphOptions,
  ) {
    this.luck = starts[0]?.random ?? [];
    this.roots = starts.map((start) => this.add(fork(space.game, start)));
  }

  /** Whether no state is left to look at. */
  get isWhole(): boolean {
    return this.queue.length === 0 && !this.space.hasSkippedLuck;
  }

  /** Goes on until a node `isGoal`, nothing is left, or the budget is spent. It can be called again. */
  search(
    budget: Budget,
    isGoal: (node: StateNode, state: GameState) => boolean = (node) => node.isWon,
  ): StateNode | undefined {
    this.budget = budget;
    while (!budget.isSpent) {
      const { open, move, timed } = this.queue.pop() ?? {};
      if (!open) break;
      const { node, state } = open;
      node.pending--;
      if (node.isBeaten || timed?.isBeaten) continue;
      if (move) this.play(open, move);
      else this.expand(open);
      if (!move && isGoal(node, state)) return node;
    }
    return undefined;
  }

  /** The actions that lead to a node, if luck falls as it did on the way there. */
  actionsTo(node: StateNode, start: GameState): Action[] {
    const { game } = this.space;
    const moves: Move[] = [];
    for (let at: StateNode | undefined = node; at?.move; at = at.parent) moves.push(at.move);
    const state = fork(game, start);
    return moves.reverse().flatMap((move) => {
      const actions = actionsOf(game, state, move);
      for (const action of actions) step(game, state, action);
      return actions;
    });
  }

  /** For each node that leads to one that `isTarget`, in how few moves. */
  distancesTo(
    isTarget: (node: StateNode) => boolean,
    isFollowed: (from: StateNode, edge: Edge) => boolean = () => true,
  ): Map<StateNode, number> {
    const comers = new Map<StateNode, [StateNode, Edge][]>();
    const distances = new Map<StateNode, number>();
    for (const node of [...this.nodes.values()].flat()) {
      if (isTarget(node)) distances.set(node, 0);
      for (const edge of node.edges)
        if (isFollowed(node, edge)) getOrInsert(comers, edge.to, () => []).push([node, edge]);
    }
    for (const [node, distance] of distances)
      for (const [comer, { name }] of comers.get(node) ?? [])
        if (!distances.has(comer)) distances.set(comer, distance + Number(name !== ''));
    return distances;
  }

  /** The nodes that a state of real play may be. */
  nodesOf(state: GameState): StateNode[] {
    return this.nodes.get(this.keyOf(state)) ?? [];
  }

  private keyOf(state: GameState): string {
    const isWon = this.space.model.isWon(state);
    return isWon || state.outcome !== 'playing' ? String(isWon) : this.space.keyOf(state);
  }

  private play(from: Open, move: Move): void {
    const { space, budget, restarts } = this;
    const { node, state } = from;
    const outcomes = (): StateNode[] =>
      Array.from(space.outcomesOf(state, move, budget), (next) => this.add(next, from, move));
    const isFixed = move === RESTART && !this.mayGainByRestart(state);
    const nodes = isFixed ? getOrInsert(restarts, state.entrance, outcomes) : outcomes();
    if (space.isOnSeed) return;
    const name = this.options.aim === 'all' ? nameOf(state, move) : move.action.type;
    for (const to of new Set(nodes))
      node.edges.push({ to, move, name, isLettingGo: space.isLettingGo(move) });
  }

  private add(state: GameState, from?: Open, move?: Move): StateNode {
    const { space, options } = this;
    const { model, game } = space;
    const { turn } = state;
    this.hasDrawn ||= !isSameList(state.random, this.luck);
    const isWon = model.isWon(state);
    const isOver = isWon || state.outcome !== 'playing';
    const losses = isOver ? [] : space.lossesOf(state);
    const drawn = isOver ? '' : drawnOf(state);
    const alike = getOrInsert(this.nodes, this.keyOf(state), () => []);
    const beats = (a: Pick<StateNode, 'losses' | 'turn' | 'drawn'>, b: typeof a): boolean =>
      a.drawn === b.drawn &&
      isNoWorse(a.losses, b.losses) &&
      (options.aim !== 'shortest' || a.turn <= b.turn);
    const better = alike.find((one) => beats(one, { losses, turn, drawn }));
    if (better) return better;
    if (from?.estimate.puzzle?.isDown(state)) this.pressed.add(this.floorOf(from.state));
    const isKept =
      from &&
      move !== RESTART &&
      !isOver &&
      isAlike(from.state, state, from.estimate, options.aim === 'win');
    const estimate = isKept ? from.estimate : estimateOf(model, state, this.budget);
    const pushes = estimate.puzzle?.bound(blocksOf(viewOf(game, state))) ?? 0;
    const node: StateNode = {
      parent: from?.node,
      move,
      turn,
      losses,
      drawn,
      edges: [],
      pending: 0,
      isWon,
      isDoomed: estimate.distance + pushes === Infinity && (isOver || this.staysDoomed(state)),
      isBeaten: false,
    };
    for (const worse of alike)
      if (!worse.isBeaten && beats(node, worse)) {
        worse.isBeaten = true;
        joinAlike(worse, node);
      }
    alike.push(node);
    const left = from && from.state.floor.depth !== state.floor.depth && this.floorOf(from.state);
    const isOut = !!left && this.visited.size === 1 && !!options.isSelfContained?.(left);
    this.offer({ open: { node, state, estimate, pushes, isOut } }, pushes);
    return node;
  }

  private offer(offer: Offer, pushes: number): void {
    const priority = this.priorityOf(offer, pushes);
    if (priority >= (this.options.longest ?? Infinity)) return;
    offer.open.node.pending++;
    this.queue.push(offer, priority);
  }

  private priorityOf(offer: Offer, pushes: number): number {
    const { aim, distanceOf } = this.options;
    const { open, move } = offer;
    const { node, state, estimate, isOut } = open;
    const time = timeOf(offer);
    const isLost = estimate.distance + pushes === Infinity;
    if (distanceOf) return distanceOf(state) * WEIGHTS.push + time;
    if (aim === 'all') return time;
    if (node.isWon || (isOut && !move)) return aim === 'win' ? -1 : time;
    if (aim === 'win' && isLost) return WEIGHTS.lost;
    if (aim === 'win') {
      const way = estimate.puzzle ? pushes * WEIGHTS.push : this.dangerOf(open);
      return estimate.distance * WEIGHTS.distance + way + time;
    }
    // Of equals, the one with the fewest pushes left goes first.
    return isLost || this.mayGoBack(state) ? time : time + pushes + pushes / 1e6;
  }

  /** Where others move, it makes for the next thing to do, and shuns wounds. */
  private dangerOf({ state, estimate }: Open): number {
    if (state.floor.creatures.length === 0) return 0;
    const { hp, stats } = vitalsOf(this.space.game, state, state.hero);
    return (
      (estimate.stepsFrom?.(state.hero) ?? 0) * WEIGHTS.step + (1 - hp / stats.hp) * WEIGHTS.death
    );
  }

  private expand(open: Open): void {
    const { space, budget, options } = this;
    const { node, state, estimate } = open;
    if (node.isWon || state.outcome !== 'playing') return;
    // The first to leave such a floor has left it soonest, so the rest need not.
    if (open.isOut)
      for (const table of [this.queue, this.visited, this.nodes, this.offers]) table.clear();
    const isRestartNew = options.aim === 'all' || !node.parent || this.mayGainByRestart(state);
    if (state.entrance !== null && isRestartNew) this.offer({ open, move: RESTART }, Infinity);
    if (node.isDoomed) return this.note(open, undefined);
    const quiet = space.quietOf(state, budget);
    if (quiet && options.aim !== 'shortest' && !options.distanceOf && this.isKnown(node, quiet))
      return;
    this.note(open, quiet);
    const gain = quiet && options.aim === 'win' && space.gainIn(state, quiet);
    const { puzzle } = estimate;
    const blocks = puzzle ? blocksOf(viewOf(space.game, state)) : [];
    budget.spend(blocks.length ** 3 / 1000, 0);
    const isShortest = options.aim === 'shortest';
    const rivals =
      quiet &&
      isShortest &&
      getOrInsert(this.offers, `${quiet.key}${node.losses}`, () => new Map<number, Timed>());
    const leavesOutJams =
      options.aim !== 'all' && this.staysDoomed(state) && !this.mayGoBack(state);
    for (const move of gain ? [gain] : space.movesIn(state, quiet, budget)) {
      if (options.holdsOn && space.isLettingGo(move)) continue;
      const { action, walk } = move;
      const offer: Offer = { open, move };
      if (!walk || action.type !== 'step') {
        this.offer(offer, open.pushes);
        continue;
      }
      if (quiet && rivals) {
        // From wherever in a region the hero starts, the same step leads to the same state.
        const name =
          quiet.region.passages.barriers.cellAt(walk.to) * 8 + DIRECTIONS.indexOf(action.direction);
        const rival = rivals.get(name);
        if (rival && rival.time <= timeOf(offer)) continue;
        if (rival) rival.isBeaten = true;
        rivals.set(name, (offer.timed = { time: timeOf(offer), isBeaten: false }));
      }
      const pushes = puzzle?.boundAfter(blocks, walk.to, neighbor(walk.to, action.direction));
      if (pushes === undefined) this.offer(offer, open.pushes);
      else if (pushes < Infinity || !leavesOutJams) this.offer(offer, pushes + Number(isShortest));
    }
  }

  /** Whether its region has been searched from another cell. */
  private isKnown(node: StateNode, { key }: Quiet): boolean {
    const other = this.regions.get(key + node.drawn);
    const isKnown = other !== undefined && !other.isBeaten && isNoWorse(other.losses, node.losses);
    if (isKnown) joinAlike(node, other);
    else this.regions.set(key + node.drawn, node);
    return isKnown;
  }

  private floorOf({ floor }: GameState): FloorMap | undefined {
    return this.space.model.floorAt(floor.level, floor.number);
  }

  private note({ node, state, estimate, pushes }: Open, quiet: Quiet | undefined): void {
    const floor = this.floorOf(state);
    const cells = getOrInsert(this.visited, floor, () => new Set<number>());
    if (this.options.aim !== 'win') return;
    const here = state.hero.y * (floor?.map.width ?? 0) + state.hero.x;
    for (const cell of quiet?.region.cells ?? [here]) cells.add(cell);
    const score = estimate.distance * WEIGHTS.distance + pushes;
    const { distance } = estimate;
    if (distance < (this.frontier?.distance ?? Infinity)) this.frontier = { state, distance };
    if (score < (this.nearest?.score ?? Infinity)) this.nearest = { node, score };
  }

  /** Whether going back to a snapshot can do no more than undo what led here. */
  private staysDoomed({ checkpoint, entrance }: GameState): boolean {
    const { game, traits } = this.space;
    return (
      (checkpoint === null || !!game.options.invulnerable) &&
      (entrance === null || !traits.readsTime)
    );
  }

  /** Time and luck run on through a restart, and a checkpoint is kept. */
  private mayGainByRestart({ checkpoint, random }: GameState): boolean {
    const { traits, isOnSeed } = this.space;
    return traits.readsTime || checkpoint !== null || (isOnSeed && !isSameList(random, this.luck));
  }

  private mayGoBack(state: GameState): boolean {
    return state.checkpoint !== null || (state.entrance !== null && this.mayGainByRestart(state));
  }
}
