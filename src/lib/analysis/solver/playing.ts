// Looking for a win by playing: by the guide's plan, or by a bot. After a loss it goes back a little, and tries other luck.
import {
  fork,
  legalActions,
  step,
  viewOf,
  vitalsOf,
  type Action,
  type Game,
  type GameState,
} from '../../engine';
import { Random } from '../../model/random';
import { appendAction } from '../../play/actions';
import { Bot } from '../bots/bot';
import { BOTS, type Skill } from '../bots/skills';
import { killerOf } from '../../play/cause';
import { WAIT } from '../bots/trial';
import type { Budget } from './budget';
import type { Guide } from './guide';
import type { Model } from './model';
import { TaskRunner } from './plans/task-runner';

export interface Attempts {
  /** Those that won, or else the longest. */
  actions: Action[];
  isWon: boolean;
  /** The path of what killed the hero, for each death. */
  killers: string[];
}

/** A state to go back to is kept once in so many actions. */
const ACTIONS_A_MARK = 24;

/** A bot that has played so many actions without a turn passing is stuck. */
const MOST_IDLE = 1000;

/** A mark is kept only while the hero has this much of its hit points, which is what bots rest for. */
const HEALTHY = BOTS.average.rests;

/** Something else to do for a moment, so that luck falls otherwise. */
function dawdle(runner: TaskRunner, random: Random): void {
  const { game, state } = runner;
  if (game.content.movement === 'side')
    return void runner.play({ type: 'hold', keys: 0, steps: random.between(5, 90) });
  for (let left = random.between(1, 4); left > 0 && runner.settle(); left--) {
    const actions = legalActions(game, state, ({ type }) => type === 'step' || type === 'wait');
    runner.play(random.pick(actions) ?? { type: 'wait' });
  }
}

/**
 * `playOn` plays until it wins or gives up, and returns whether other luck might help. Each try
 * that gets no deeper goes further back, and `patience` such tries in a row are the last.
 */
function withRewinds(
  model: Model,
  game: Game,
  seed: number,
  budget: Budget,
  patience: number,
  playOn: (runner: TaskRunner, setbacks: number) => boolean,
): Omit<Attempts, 'killers'> {
  const first = { state: model.start(game, seed), length: 0 };
  const marks = [first];
  const random = Random.stream(seed, 'rewinds');
  let tape: Action[] = [];
  let best: Action[] = [];
  let record = 0;
  for (let setbacks = 0; setbacks < patience && !budget.isSpent; setbacks++) {
    const mark = marks.at(-1) ?? first;
    const state = fork(game, mark.state);
    tape = tape.slice(0, mark.length);
    const runner = new TaskRunner(game, state, budget, (action) => {
      if (tape.length >= (marks.at(-1)?.length ?? 0) + ACTIONS_A_MARK && state.modes.length === 1) {
        const { hp, stats } = vitalsOf(game, state, state.hero);
        if (hp >= HEALTHY * stats.hp) marks.push({ state: fork(game, state), length: tape.length });
      }
      tape.push(action);
    });
    if (record > 0) dawdle(runner, random);
    const mayHelp = playOn(runner, setbacks);
    if (model.isWon(state)) return { actions: joined(tape), isWon: true };
    if (state.depth > record) setbacks = 0;
    if (state.depth > record || (state.depth === record && tape.length > best.length)) best = tape;
    record = Math.max(record, state.depth);
    if (!mayHelp) break;
    // Mostly a little way, and now and then twice as far as the time before.
    const back = (setbacks + 1) & -(setbacks + 1);
    marks.length = Math.max(1, marks.length - (back === 1 ? 0 : 4 * back));
  }
  return { actions: joined(best), isWon: false };
}

function joined(tape: readonly Action[]): Action[] {
  const actions: Action[] = [];
  for (const action of tape) appendAction(actions, action);
  return actions;
}

/** So many tasks without a win are taken to go round in a circle. */
const MOST_TASKS = 5000;

/** Does the guide's tasks for as long as it has any. */
function followGuide(guide: Guide, runner: TaskRunner, budget: Budget): void {
  const { state, game } = runner;
  let failures = 0;
  for (let count = 0; count < MOST_TASKS && failures < 10 && !budget.isSpent; count++) {
    if (!runner.settle() || state.outcome !== 'playing' || guide.model.isWon(state)) return;
    const task = guide.next(state, game, budget);
    if (!task) return;
    if (!runner.run(task)) failures++;
  }
}

export function playByGuide(guide: Guide, game: Game, seed: number, budget: Budget): Attempts {
  const attempts = withRewinds(guide.model, game, seed, budget, 8, (runner) => {
    const luck = String(runner.state.random);
    followGuide(guide, runner, budget);
    return String(runner.state.random) !== luck || runner.state.floor.creatures.length > 0;
  });
  return { ...attempts, killers: [] };
}

/** What an action would lead to. A proof may know the luck to come. */
function tried(
  { game, state }: TaskRunner,
  action: Action,
  budget: Budget,
): { after: GameState; blows: string[] } {
  const after = fork(game, state);
  budget.spendOn(state);
  const blows = step(game, after, action).flatMap((event) =>
    (event.type === 'hit' || event.type === 'missed') && event.target.kind === 'hero'
      ? event.type
      : [],
  );
  return { after, blows };
}

const isInCompany = ({ game, state }: TaskRunner): boolean =>
  viewOf(game, state).creaturesInSight().length > 0;

/** Waits in place of a step that gets the hero hit, if the foes then miss. */
function dodging(runner: TaskRunner, action: Action, budget: Budget): Action {
  if (action.type !== 'step' || !isInCompany(runner)) return action;
  if (!tried(runner, action, budget).blows.includes('hit')) return action;
  const { blows } = tried(runner, WAIT, budget);
  return blows.length > 0 && !blows.includes('hit') ? WAIT : action;
}

/** Whether waiting now would roll dice, and cost the hero nothing. */
function isLuckInWaiting(runner: TaskRunner, budget: Budget): boolean {
  if (!isInCompany(runner)) return false;
  const { random, hero } = runner.state;
  const { after } = tried(runner, WAIT, budget);
  return String(after.random) !== String(random) && after.hero.wounds <= hero.wounds;
}

/** It rests less than the careful bot, since going back a little cannot undo a want of food. */
const THOROUGH = { ...BOTS.careful, rests: BOTS.average.rests };

/** A knockout counts as a loss, since a hero who cannot die would not follow the same actions. */
export function playByBot(
  model: Model,
  game: Game,
  guide: Guide | undefined,
  budget: Budget,
): Attempts {
  const { seed } = model;
  const killers: string[] = [];
  const random = Random.stream(seed, 'hesitations');
  const mayDodge = !game.options.invulnerable && model.hasGeneratedFloors;
  // A quest through generated floors is long, and what one try wastes is missed by all the later ones.
  const skillAfter = (setbacks: number): Skill =>
    guide && mayDodge ? BOTS.average : setbacks % 3 === 2 ? BOTS.reckless : THOROUGH;
  const attempts = withRewinds(
    model,
    game,
    seed,
    budget,
    game.options.invulnerable ? 8 : 1024,
    (runner, setbacks) => {
      const { state } = runner;
      const bot = new Bot(game, state, skillAfter(setbacks), guide);
      // Steps where nothing is awake roll no dice, and the try would end as the last one did.
      let toHesitate = mayDodge && killers.length > 0 ? random.between(1, 3) : 0;
      budget.spend(30, 0);
      for (let idle = 0; state.outcome === 'playing' && !model.isWon(state);) {
        const { turn } = state;
        const wanted = idle < MOST_IDLE && !budget.isSpent ? bot.next() : undefined;
        if (!wanted) return true;
        const hesitates = toHesitate > 0 && isLuckInWaiting(runner, budget);
        if (hesitates) toHesitate--;
        const action = hesitates ? WAIT : mayDodge ? dodging(runner, wanted, budget) : wanted;
        const events = runner.play(action);
        budget.spend(0.5, 0);
        bot.hear(action, events);
        for (const event of events) {
          if (event.type === 'knockedOut') return true;
          if (event.type === 'died' && event.cause !== undefined)
            killers.push(killerOf(game, event.target.ref, event.cause));
        }
        idle = state.turn === turn ? idle + 1 : 0;
      }
      return true;
    },
  );
  return { ...attempts, killers };
}
