// Playing an action in a sandbox, and measuring what comes of it. All that a bot knows of rules
// comes from here.
import { fork, step, vitalsOf } from '../../engine';
import type { Action, Game, GameEvent, GameState } from '../../engine';
import { distance } from '../../grid/directions';
import { Luck } from '../../model/random';
import { strengthOf } from './strength';

export const WAIT: Action = { type: 'wait' };

/** Toward whatever a sandbox has put beside the hero. */
export const EAST: Action = { type: 'step', direction: 'e' };

const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19].map((prime) => Math.sqrt(prime) % 1);

/**
 * The luck of the nth step of a trial, which has nothing to do with the game's own. Over a few
 * steps each draw covers its range evenly (a Weyl sequence), so a few tell the mean well.
 */
class EvenLuck extends Luck {
  private draws = 0;

  constructor(private readonly nth: number) {
    super();
  }

  between(min: number, max: number): number {
    const draw = this.draws++;
    const share = ((this.nth + 1 + draw) * (STRIDES[draw % STRIDES.length] ?? 0)) % 1;
    return min + Math.floor(share * (max - min + 1));
  }
}

const NOTHING = {
  /** Hit points that the hero regained at once, and in all. */
  healed: 0,
  regained: 0,
  /** Hit points that it lost to blows, and to anything else. */
  struck: 0,
  hurt: 0,
  /** How much of `hurt` came in the second half, and so has no end in sight. */
  hurtLate: 0,
  /** The turns in which the hero's side was attacked, and those in which a foe did harm from afar. */
  attacks: 0,
  shots: 0,
  /** Hit points that the first foe lost, and the rest together. */
  dealt: 0,
  splash: 0,
  /** The share by which the hero was stronger after the action, and at the end. */
  boost: 0,
  lasting: 0,
  /** From here on each is the share of the plays in which it was so. */
  refused: 0,
  won: 0,
  /** The hero was moved by something other than its own step, or got a status. */
  disturbed: 0,
  /** The first foe ended up beside the hero. */
  closed: 0,
};

const MEANS = Object.keys(NOTHING) as (keyof typeof NOTHING)[];

/** Means over the plays of a trial, but for `worst`: the most hit points lost in any one turn. */
export type Result = typeof NOTHING & { worst: number };

export interface Trial {
  action: Action;
  /** The hero waits for the rest of them, if there is anything to wait for. */
  turns: number;
  plays: number;
}

/** The state after some actions, unless one of them is refused. */
export function tryOut(game: Game, sandbox: GameState, actions: Action[]): GameState | undefined {
  const state = fork(game, sandbox);
  const isTaken = (action: Action, nth: number): boolean =>
    step(game, state, action, new EvenLuck(nth))[0]?.type !== 'refused';
  return actions.every(isTaken) ? state : undefined;
}

/** Whether time alone may change anything for the hero. */
export function isTicking(game: Game, state: GameState): boolean {
  const { hero, floor } = state;
  return (
    hero.statuses.some(({ turnsLeft }) => turnsLeft !== null) ||
    vitalsOf(game, state, hero).stats.rules.turn.length > 0 ||
    [game.content, game.knownLevel(floor.level)].some(({ rules }) =>
      rules.some(({ on }) => on === 'turn'),
    )
  );
}

/** Hit points by id. */
function foesIn(game: Game, state: GameState): Map<number, number> {
  const foes = new Map<number, number>();
  for (const creature of state.floor.creatures) {
    const { isFoe, hp } = vitalsOf(game, state, creature);
    if (isFoe) foes.set(creature.id, hp);
  }
  return foes;
}

/** Plays up to the hero's next turn. In a battle, an ally may be asked first. */
function playTurn(game: Game, state: GameState, action: Action, nth: number): GameEvent[] {
  const { turn } = state;
  const events = step(game, state, action, new EvenLuck(nth));
  const isAllyAsked = (): boolean => {
    const mode = state.modes.at(-1);
    return mode?.type === 'battle' && mode.queue[0] !== state.hero.id && state.turn !== turn;
  };
  if (state.outcome === 'playing' && isAllyAsked())
    events.push(...step(game, state, WAIT, new EvenLuck(nth)));
  return events;
}

function addPlay(game: Game, sandbox: GameState, trial: Trial, play: number, sum: Result): void {
  const state = fork(game, sandbox);
  const { hero, floor } = state;
  const strength = (): number => strengthOf(vitalsOf(game, state, hero));
  const { x, y, statuses } = hero;
  const before = { x, y, statuses, strength: strength(), foes: foesIn(game, state) };
  const [first] = before.foes.keys();
  const foe = floor.creatures.find(({ id }) => id === first);
  const lowest = new Map(before.foes);
  for (let turn = 0; turn < trial.turns; turn++) {
    const { wounds } = hero;
    const events = playTurn(game, state, turn ? WAIT : trial.action, play + turn * trial.plays);
    if (events[0]?.type === 'refused') return void sum.refused++;
    if (state.outcome === 'won') return void sum.won++;
    if (state.floor !== floor) return void sum.disturbed++;
    let struck = 0;
    let hurt = Math.max(0, hero.wounds - wounds);
    let isAttacked = false;
    for (const event of events) {
      if (event.type === 'hit' || event.type === 'missed')
        isAttacked ||= event.attacker.id === first;
      if (event.type === 'hit' && event.target.kind === 'hero') struck += event.amount;
      if (event.type === 'hurt' && event.target.kind === 'hero') hurt += event.amount;
    }
    sum.struck += struck;
    sum.hurt += hurt;
    if (2 * turn >= trial.turns) sum.hurtLate += hurt;
    sum.worst = Math.max(sum.worst, struck + hurt);
    sum.attacks += Number(isAttacked);
    const hasStatus = hero.statuses.length > before.statuses.length;
    if (foe && distance(foe, hero) > 1 && (isAttacked || hurt > 0 || hasStatus)) sum.shots++;
    sum.regained += Math.max(0, wounds - hero.wounds);
    if (turn === 0) {
      const steps = Number(trial.action.type === 'step');
      sum.healed += Math.max(0, wounds - hero.wounds);
      sum.boost += strength() / before.strength - 1;
      sum.disturbed += Number(distance(hero, before) > steps || hasStatus);
    }
    const foes = foesIn(game, state);
    for (const [id, hp] of lowest) lowest.set(id, Math.min(hp, foes.get(id) ?? 0));
    if (foe ? foes.size === 0 : !isTicking(game, state)) break;
  }
  for (const [id, hp] of lowest)
    sum[id === first ? 'dealt' : 'splash'] += (before.foes.get(id) ?? 0) - hp;
  sum.closed += Number(foe !== undefined && distance(foe, hero) === 1);
  if (!hero.statuses.some(({ turnsLeft }) => turnsLeft !== null))
    sum.lasting += strength() / before.strength - 1;
}

export function measure(game: Game, sandbox: GameState, trial: Trial): Result {
  const sum = { ...NOTHING, worst: 0 };
  for (let play = 0; play < trial.plays; play++) addPlay(game, sandbox, trial, play, sum);
  for (const name of MEANS) sum[name] /= trial.plays;
  return sum;
}

/** What an action did over and above `idle`, the same trial with none. */
export function beyond(result: Result, idle: Result): Result {
  const more = { ...result, worst: result.worst - idle.worst };
  for (const name of MEANS) more[name] -= idle[name];
  return more;
}

/** With `measure` alone, hunger or regeneration would be put down to whatever was tried. */
export function measureAlone(game: Game, sandbox: GameState, trial: Trial): Result {
  const result = measure(game, sandbox, trial);
  if (!isTicking(game, sandbox)) return result;
  return beyond(result, measure(game, sandbox, { ...trial, action: WAIT }));
}
