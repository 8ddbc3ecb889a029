// One floor of the grid as a bot knows it, and the safest and shortest ways over that.
import type { Action, Creature, WorldView } from '../../engine';
import { DIRECTIONS, DX, DY, type Point } from '../../grid/directions';
import { STRAIGHT_FIRST } from '../../grid/region';
import { mentions } from '../../model/footprint';
import { cellsUnder, type MapObject } from '../../model/level-map';
import { isSameList } from '../../model/memoize';
import type { Bot } from './bot';
import { sizeUp } from './fight';
import { cachedFootprint } from './knowledge';
import { isOnSideTrip, leadsBack } from './side-trips';

const STEPS = DIRECTIONS.map((direction): Action => ({ type: 'step', direction }));

const UNWEIGHED = -1;

/** The harm of going through someone, apart from any fight: enough to go round if there is a way. */
const CROWDING = 0.5;

export interface Search {
  goals?: Iterable<number>;
  /** If given, any cell that has not been seen is a goal too, but for these. */
  unseenBut?: ReadonlySet<number>;
  /** The hit points that the way may cost. With none, it keeps to ground that does nothing. */
  mostHarm?: number;
  mostSteps?: number;
}

type Reached = Record<'cell' | 'harm', number>;

export interface Route {
  /** The goal comes first, and may be a cell that cannot be crossed. The first step comes last. */
  cells: number[];
  harm: number;
}

export class Pathfinder {
  /** Who is in sight now, and is not passing for an item. */
  inSight: Creature[] = [];
  /** By cell, those who keep still, where they were last seen. */
  readonly idlers = new Map<number, Creature>();

  private known: WorldView['terrain'];
  private weighedFor: unknown[] = [];
  /** By cell, the hit points that a step onto it costs. */
  private readonly harms: Float32Array;
  private readonly visits: Uint32Array;
  private readonly goals: Uint32Array;
  private readonly taken: Uint32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  private stamp = 0;

  constructor(
    private readonly bot: Bot,
    readonly view: WorldView,
  ) {
    const size = view.floor.seen.length;
    this.known = view.knownTerrain();
    this.harms = new Float32Array(size);
    this.visits = new Uint32Array(size);
    this.goals = new Uint32Array(size);
    this.taken = new Uint32Array(size);
    this.cameFrom = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  cellOf(at: Point): number {
    return this.known.walls.cellAt(at);
  }

  creatureOn(cell: number): Creature | undefined {
    return this.inSight.find((one) => this.cellOf(one) === cell);
  }

  /** The step from the hero onto a cell, if that is next to it. */
  stepOnto(cell: number | undefined): Action | undefined {
    if (cell === undefined) return undefined;
    const { hero } = this.view.state;
    const { x, y } = this.known.walls.pointOf(cell);
    return STEPS.find((_, way) => DX[way] === x - hero.x && DY[way] === y - hero.y);
  }

  /** Call before each decision. */
  look(): void {
    const { view, idlers } = this;
    const isIdle = (one: Creature): boolean => !view.statsOf(one).moves || view.isAsleep(one);
    this.inSight = view.creaturesInSight();
    for (const [cell, one] of idlers)
      if (this.inSight.includes(one) || view.isVisible(this.known.walls.pointOf(cell)))
        idlers.delete(cell);
    for (const one of this.inSight) if (isIdle(one)) idlers.set(this.cellOf(one), one);
  }

  /** Those that it has seen. */
  fixtures(test: (fixture: MapObject) => boolean): MapObject[] {
    this.refresh();
    const isSeen = (at: Point): boolean => this.view.isKnown(at);
    return this.known.fixtures.filter((one) => cellsUnder(one).some(isSeen) && test(one));
  }

  /** The cells that lead on toward a win, with nothing more to bring. */
  waysOn(): number[] {
    const isReturning = isOnSideTrip(this.bot) && this.known.fixtures.some(leadsBack);
    return this.fixtures((fixture) => {
      if (!this.view.game.classOf(fixture).isWayOut) return false;
      if (isReturning) return leadsBack(fixture);
      const { adds, needs } = cachedFootprint(fixture);
      return mentions(adds, 'victory') && !needs.some(({ of }) => of === 'floor');
    }).flatMap((fixture) => this.known.cellsOf(fixture));
  }

  isFree(cell: number): boolean {
    this.refresh();
    return this.view.floor.seen[cell] === 1 && this.harmAt(cell) === 0;
  }

  /** The way that costs the fewest hit points, and of those the shortest. */
  route(search: Search): Route | undefined {
    const stamp = ++this.stamp;
    let hasGoal = search.unseenBut !== undefined;
    for (const goal of search.goals ?? []) {
      this.goals[goal] = stamp;
      hasGoal = true;
    }
    if (!hasGoal) return undefined;
    this.refresh();
    for (const cell of this.idlers.keys()) this.taken[cell] = stamp;
    for (const one of this.inSight) if (one.kind === 'npcs') this.taken[this.cellOf(one)] = stamp;
    const start = this.cellOf(this.view.state.hero);
    this.visits[start] = stamp;
    // Each harmful cell waits here, and the search goes on from the least harmful when it runs dry.
    const waiting = [{ cell: start, harm: 0 }];
    for (let next; (next = waiting.pop());) {
      const found = this.spread(next, search, waiting);
      if (found === undefined) continue;
      const cells: number[] = [];
      for (let cell = found; cell !== start; cell = this.cameFrom[cell] ?? start) cells.push(cell);
      return { cells, harm: next.harm };
    }
    return undefined;
  }

  /** Breadth first over the cells that cost nothing more. Returns the goal that it finds. */
  private spread(start: Reached, search: Search, waiting: Reached[]): number | undefined {
    const { unseenBut, mostHarm = 0, mostSteps = Infinity } = search;
    const { visits, goals, taken, cameFrom, queue, stamp } = this;
    const { seen } = this.view.floor;
    const { barriers, directions } = this.known;
    const { width, height, offsets, blocked } = barriers;
    queue[0] = start.cell;
    for (let head = 0, tail = 1, ringEnd = 1, steps = 1; head < tail; head++) {
      if (head === ringEnd) {
        ringEnd = tail;
        if (++steps > mostSteps) break;
      }
      const from = queue[head] ?? 0;
      const x = from % width;
      const isInner = x > 0 && x < width - 1 && from >= width && from < width * (height - 1);
      for (const way of STRAIGHT_FIRST) {
        const dx = DX[way] ?? 0;
        const cell = from + (offsets[way] ?? 0);
        if (!isInner && !barriers.contains(x + dx, (from - x) / width + (DY[way] ?? 0))) continue;
        if (visits[cell] === stamp || !(directions & (1 << way))) continue;
        const isPinched =
          way & 1 && blocked[from + dx] && blocked[cell - dx] && seen[from + dx] && seen[cell - dx];
        if (isPinched) continue;
        visits[cell] = stamp;
        cameFrom[cell] = from;
        if (goals[cell] === stamp) return cell;
        if (seen[cell] === 0) {
          if (unseenBut && !unseenBut.has(cell)) return cell;
          continue;
        }
        const isTaken = taken[cell] === stamp;
        if (isTaken && mostHarm === 0) continue;
        const more = this.harmAt(cell) + (isTaken ? this.harmOfPassing(cell) : 0);
        const harm = start.harm + more;
        if (more === 0) queue[tail++] = cell;
        else if (harm <= mostHarm && harm < Infinity)
          waiting.splice(waiting.findLastIndex((one) => one.harm > harm) + 1, 0, { cell, harm });
      }
    }
    return undefined;
  }

  private harmOfPassing(cell: number): number {
    const { view, bot } = this;
    const idler = this.idlers.get(cell);
    if (idler?.kind === 'npcs') return Infinity;
    const isFought = idler && view.sideOf(idler) === 'foe' && view.game.content.combat === 'bump';
    // One that is out of sight may be gone, and cannot be tried.
    const cost = isFought && view.floor.creatures.includes(idler) ? sizeUp(bot, [idler]).cost : 0;
    return CROWDING + cost;
  }

  private harmAt(cell: number): number {
    const harm = this.harms[cell] ?? Infinity;
    return harm === UNWEIGHED ? (this.harms[cell] = this.weigh(cell)) : harm;
  }

  private weigh(cell: number): number {
    const { view, known } = this;
    if (known.walls.blocked[cell]) return Infinity;
    if (known.isPlain(cell)) return 0;
    const { flies } = view.statsOf(view.state.hero);
    if (known.stops(cell, flies)) return Infinity;
    const ground = known.groundAt(cell);
    let harm = ground === undefined || flies ? 0 : this.bot.knowledge.harmOf(ground);
    for (const fixture of known.fixturesAt(cell)) harm += this.harmOfFixture(fixture);
    return harm;
  }

  private harmOfFixture(fixture: MapObject): number {
    const { view, known, bot } = this;
    if (!bot.knowledge.isShown(fixture)) return view.game.classOf(fixture).isSolid ? Infinity : 0;
    const { isSolid, isBarrier, isSafe } = view.knowledgeOf(fixture);
    if (isSafe) return 0;
    if (isSolid || view.game.classOf(fixture).isWayOut) return Infinity;
    if (!isBarrier) return bot.knowledge.harmOf(fixture);
    const isShut = known.shutDoorAt(fixture)?.sealed || known.missingKey(fixture, view.heroItems());
    // Which door a key is used up on is for the guide to say.
    return isShut || !bot.mayUnlock(fixture) ? Infinity : 0;
  }

  /** Forgets what cells cost, if anything that it goes by has changed. */
  private refresh(): void {
    const { view, bot } = this;
    const { hero, floor } = view.state;
    this.known = view.knownTerrain();
    const { flies } = view.statsOf(hero);
    const { knowledge, isGuided } = bot;
    const now = [this.known, floor.memory, hero.inventory, flies, knowledge.version, isGuided];
    if (isSameList(now, this.weighedFor)) return;
    this.weighedFor = now;
    this.harms.fill(UNWEIGHED);
  }
}
