// Actions as steps that a designer can read. It tells what bears on the win, however the actions were found.
import type { Action, Game, GameEvent } from '../../engine';
import { isAt, type Point } from '../../grid/directions';
import { mentions, type Fact } from '../../model/footprint';
import type { MapObject } from '../../model/level-map';
import { printAction } from '../../play/actions';
import { counted, listOf } from '../../text/grammar';
import { capitalize } from '../../text/phrasebook';
import type { Change } from './ledger';
import { keyOfFact, placeOf, type FloorMap } from './model';
import { momentsOf, type Moment } from './moments';
import type { Playthrough, Step } from './proof';
import type { Play, Solver } from './solver';
import { hasFloors, nameOfFact, nameOfFloor, nameOfObject, the, whereOn } from './words';

/** One thing that the hero does, which may take several actions. */
interface Deed {
  /** Such as "talk to the smith". */
  title: string;
  /** What follows the place, such as " to the cellar". */
  rest?: string;
  at?: Point;
  subject?: MapObject;
  /** The facts that its title tells already. */
  told?: Fact[];
}

export interface ToldStep extends Step {
  /** As a clause, such as "take the stairs at 4, 0 in hall to the cellar". */
  choice: string;
  lost: Change[];
  turn: number;
}

const VERBS: Partial<Record<string, string>> = {
  chest: 'open',
  lever: 'pull',
  stash: 'search',
  goal: 'step on',
  plate: 'step on',
  door: 'unlock',
  area: 'walk into',
  trap: 'step on',
};

/** The most doors and floors that are named on the way to one step. */
const MOST_PASSED = 4;

function find<T extends GameEvent['type']>(
  events: GameEvent[],
  ...types: T[]
): (GameEvent & { type: T })[] {
  return events.filter((event): event is GameEvent & { type: T } =>
    (types as string[]).includes(event.type),
  );
}

class Teller {
  readonly steps: ToldStep[] = [];
  private readonly game: Game;
  private readonly givers = new Map<string, number>();
  private readonly doors = new Set<string>();
  private passed: MapObject[] = [];
  private trail: Step['trail'] = [];
  /** The step that goes on while a talk lasts, a block is pushed or the hero waits. */
  private open:
    | {
        deed: Deed;
        first: Moment;
        answers: string[];
        gained: Change[];
        lost: Change[];
        passed: MapObject[];
      }
    | undefined;
  private waited = 0;
  private last: Moment | undefined;
  /** The last step that opened a way, and gave nothing. */
  private opener: number | undefined;
  private readonly clocks: Fact[];

  constructor(
    private readonly solver: Solver,
    private readonly usedItems: ReadonlySet<string>,
  ) {
    this.game = solver.model.game;
    this.clocks = [...solver.relevance.operators]
      .filter(({ occasion }) => occasion === 'turn')
      .flatMap(({ adds, removes }) => [...adds, ...removes].filter(({ range }) => range));
  }

  begin(cell: Step['trail'][number]): void {
    this.trail = [cell];
  }

  take(whole: Moment, count: number, isLast: boolean): void {
    // What is counted as time passes is no reward.
    const isNews = ({ fact }: Change): boolean => !mentions(this.clocks, fact.what, fact.id);
    const moment = {
      ...whole,
      gained: whole.gained.filter(isNews),
      lost: whole.lost.filter(isNews),
    };
    this.trail.push(...moment.trail);
    this.waited = moment.action.type === 'wait' ? this.waited + 1 : 0;
    const deed = this.continued(moment) ?? this.deedOf(moment, isLast);
    this.last = moment;
    if (!deed) {
      this.open = undefined;
      return this.pass(moment);
    }
    const earlier =
      deed.title === this.open?.deed.title && this.continued(moment, deed) ? this.open : undefined;
    const open = earlier ?? {
      deed,
      first: moment,
      answers: [],
      gained: [],
      lost: [],
      passed: this.passed,
    };
    this.open = open;
    this.passed = [];
    open.deed = deed;
    open.gained.push(...moment.gained);
    open.lost.push(...moment.lost);
    open.answers.push(...find(moment.events, 'answered').map(({ text }) => `“${text}”`));
    const trail = [...(earlier ? (this.steps.pop()?.trail ?? []) : []), ...this.trail];
    this.trail = [];
    this.tell(moment, count, trail);
  }

  /** The deed that is under way, if this is more of it. */
  private continued(moment: Moment, known?: Deed): Deed | undefined {
    const { open } = this;
    if (!open) return undefined;
    if (known) return known === open.deed || known.at === open.deed.at ? known : undefined;
    const { action, object, from, at } = moment;
    if (this.last?.isOpen && ['choose', 'leave', 'next'].includes(action.type) && !moment.onto)
      return open.deed;
    if (action.type === 'wait' && open.first.action.type === 'wait') return open.deed;
    const isSamePush = object && object.id === open.deed.subject?.id && this.isPush(moment);
    return isSamePush
      ? { ...open.deed, rest: ` to ${2 * at.x - from.x}, ${2 * at.y - from.y}` }
      : undefined;
  }

  private isPush({ object, action, trail }: Moment): boolean {
    return (
      !!object && !!this.game.classOf(object).isPushed && action.type === 'step' && trail.length > 0
    );
  }

  private pass({ object, floor, trail }: Moment): void {
    const isThrough = object && trail.some((cell) => isAt(cell, object));
    if (!isThrough || !this.game.classOf(object).isBarrier?.(object, false)) return;
    if (this.doors.size < this.doors.add(`${floor.level.id} ${floor.number} ${object.id}`).size)
      this.passed.push(object);
  }

  private deedOf(moment: Moment, isLast: boolean): Deed | undefined {
    const { game, solver } = this;
    const { action, events, object, floor, at, from, onto, gained, lost, isWon, placements } =
      moment;
    const matters = isLast || isWon || gained.length + lost.length > 0;
    const isDrawn = floor.level.map !== undefined;
    const name = object && nameOfObject(game, object);
    if (object && game.classOf(object).isWayOut && (onto || isWon) && action.type !== 'drop') {
      const next =
        onto &&
        (onto.level === floor.level.id && hasFloors(floor.level)
          ? `floor ${onto.floor}`
          : nameOfFloor(game, onto));
      return {
        title: `${VERBS[object.class] ?? 'take'} ${name}`,
        rest: next && ` to ${next}`,
        at: object,
        subject: object,
      };
    }
    const counts = (id: number): boolean => {
      const placed = placements.get(id);
      const hosts = placed ? solver.model.hostsAt(floor, placed) : [];
      return hosts.some(({ source }) => solver.relevance.involves(source));
    };
    const [met] = [
      ...find(events, 'traded').map(({ target }) => ({ verb: 'trade with', target })),
      ...find(events, 'died').flatMap(({ target }) =>
        target.kind === 'monsters' && (matters || counts(target.id))
          ? { verb: 'beat', target }
          : [],
      ),
      ...find(events, 'said', 'met').flatMap(({ target }) =>
        target.kind === 'npcs' &&
        (action.type === 'talk' || isAt(target, at)) &&
        (matters || counts(target.id))
          ? { verb: 'talk to', target }
          : [],
      ),
    ];
    if (met) {
      const subject = placements.get(met.target.id);
      return { title: `${met.verb} ${the(met.target)}`, at: subject ?? met.target, subject };
    }
    const isOfUse = (id: string): boolean =>
      solver.relevance.has({ what: 'item', id }) || (isDrawn && this.usedItems.has(id));
    if ('item' in action && (matters || isOfUse(action.item))) return this.handDeed(action, moment);
    const items = [...new Set(moment.picked)].filter(isOfUse);
    if (items.length > 0) {
      const told = items.flatMap((id): Fact[] => [
        { what: 'item', id },
        ...Object.keys(game.item(id).worth).map((stat): Fact => ({ what: 'stat', id: stat })),
      ]);
      return {
        title: `pick up ${listOf(
          items.map((id) => the(game.item(id))),
          'and',
        )}`,
        at,
        told,
      };
    }
    if (object && this.isPush(moment))
      return {
        title: `push ${name}`,
        at: { x: at.x, y: at.y },
        rest: ` to ${2 * at.x - from.x}, ${2 * at.y - from.y}`,
        subject: object,
      };
    const isGiven = find(events, 'received').some(({ item }) => isOfUse(item.ref));
    if (action.type === 'restart') return { title: 'start the level over' };
    if (!matters && !isGiven) return undefined;
    if (action.type === 'wait') return { title: 'wait' };
    if (action.type === 'ability') return { title: `use the ability "${action.ability}"`, at };
    const [struck] = find(events, 'hit').filter(({ attacker }) => attacker.kind === 'hero');
    if (struck) return { title: `strike ${the(struck.target)}`, at: struck.target };
    if (object)
      return {
        title: `${VERBS[object.class] ?? 'use'} ${name}`,
        at: object.cells ? at : object,
        subject: object,
      };
    const ground = Object.entries(floor.map.terrain ?? {}).find(([, cells]) =>
      cells.includes(at.y * floor.map.width + at.x),
    );
    return {
      title: ground
        ? `step onto the ${game.definition('terrain', ground[0]).name}`
        : 'go to the cell',
      at,
    };
  }

  private handDeed(
    action: Extract<Action, { item: string }>,
    { events, at, object, lost }: Moment,
  ): Deed {
    const name = the(this.game.item(action.item));
    const told: Fact[] = [{ what: 'item', id: action.item }];
    if (action.type === 'drop')
      return {
        title: `put ${name} down${object ? ` on ${nameOfObject(this.game, object)}` : ''}`,
        at,
        told,
        subject: object,
      };
    if (action.type === 'throw' || find(events, 'threw').length > 0)
      return { title: `throw ${name}`, told };
    if (find(events, 'equipped').length > 0) return { title: `equip ${name}`, told };
    if (find(events, 'unequipped').length > 0) return { title: `take off ${name}`, told };
    return {
      title: `${lost.some(({ fact }) => fact.id === action.item) ? 'use up' : 'use'} ${name}`,
      told,
    };
  }

  private tell({ floor: now, isWon, turn }: Moment, actions: number, trail: Step['trail']): void {
    const { game, open, steps } = this;
    if (!open) return;
    const { deed, first, answers, passed } = open;
    const { floor } = first;
    const named = (changes: Change[]): string[] =>
      changes
        .filter(
          ({ fact }) => fact.what !== 'door' && !mentions(deed.told ?? [], fact.what, fact.id),
        )
        .map(({ fact, amount }) => nameOfFact(game, fact, amount));
    const clause = (lead: string, words: string[], joint = 'and'): string =>
      words.length > 0
        ? `${lead} ${joint === 'and' ? listOf(words, joint) : words.join(joint)}`
        : '';
    const doors = (verb: string, changes: Change[]): string[] =>
      changes.flatMap(({ fact }) => (fact.what === 'door' ? `${verb} the door "${fact.id}"` : []));
    const title =
      deed.title === 'wait' && this.waited > 1
        ? `wait ${counted(this.waited, 'turn')}`
        : deed.title;
    const choice = [
      `${title}${deed.at ? ` ${whereOn(game, floor, deed.at)}` : ''}${deed.rest ?? ''}`,
      clause('answering', answers, ', then '),
      [clause('giving up', named(open.lost)), clause('for', named(open.gained))].join(' ').trim(),
      clause('which', [...doors('opens', open.gained), ...doors('shuts', open.lost)]),
    ]
      .filter(Boolean)
      .join(', ');
    const through = clause(
      'go through',
      [...new Set(passed.map((door) => nameOfObject(game, door)))].slice(-MOST_PASSED),
    );
    steps.push({
      title: capitalize(title + (first.onto ? (deed.rest ?? '') : '')),
      text: `${capitalize(through ? `${through}, and ${choice}` : choice)}.${isWon ? ' That wins the game.' : ''}`,
      choice,
      lost: open.lost,
      turn,
      place: placeOf(floor, deed.at ?? first.from),
      trail,
      actions,
      after: this.needed(
        now,
        [...passed, ...(deed.subject ? [deed.subject] : [])],
        [...open.lost.map(({ fact }) => fact), ...(deed.told ?? [])],
      ),
    });
    for (const { fact } of open.gained) this.givers.set(keyOfFact(fact), steps.length - 1);
    if (open.gained.length === 0) this.opener = steps.length - 1;
  }

  /** The earlier steps that gave what these objects ask for, and the last that opened a way. */
  private needed(floor: FloorMap, objects: MapObject[], spent: Fact[]): number[] {
    const needs = objects
      .flatMap((object) => this.solver.model.hostsAt(floor, object))
      .flatMap(({ operators }) => operators.flatMap((one) => one.needs));
    const givers = [...needs, ...spent].flatMap((fact) => this.givers.get(keyOfFact(fact)) ?? []);
    const earlier = [...givers, ...(this.opener === undefined ? [] : [this.opener])];
    return [...new Set(earlier)].filter((index) => index < this.steps.length).sort((a, b) => a - b);
  }
}

/** Its last action is always told. */
export function stepsOf(solver: Solver, game: Game, play: Play): ToldStep[] {
  const { actions, seed } = play;
  const teller = new Teller(
    solver,
    new Set(actions.flatMap((action) => ('item' in action ? action.item : []))),
  );
  const { floor, hero } =
    seed === solver.model.seed ? solver.start : solver.model.start(game, seed);
  teller.begin({ level: floor.level, floor: floor.number, x: hero.x, y: hero.y });
  let count = 0;
  for (const moment of momentsOf(solver, game, play))
    teller.take(moment, ++count, count === actions.length);
  return teller.steps;
}

export const playthroughOf = (
  solver: Solver,
  game: Game,
  play: Play,
  steps = stepsOf(solver, game, play),
): Playthrough => ({
  actions: play.actions.map(printAction).join(' '),
  seed: play.seed,
  invulnerable: !!game.options.invulnerable,
  turns: steps.at(-1)?.turn ?? 0,
  steps: steps.map(({ choice, lost, turn, ...step }) => step),
});
