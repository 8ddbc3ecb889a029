// Whether a game can be won and whether it can be lost for good, in stages that each tell more.
import { Game } from '../../engine';
import { ENDLESS } from '../../model/definitions/game';
import { parseAction } from '../../play/actions';
import { counted } from '../../text/grammar';
import { Budget, USUAL_SECONDS } from './budget';
import type { Cause } from './findings/cause';
import { findDeadEnds, type DeadEnds } from './findings/dead-ends';
import { causeOf, deathOn, nameOfKiller, type Death } from './findings/loss';
import { Model, placeOf } from './model';
import type { Finding, Proof, Question } from './proof';
import { findRepairs, heroPath, leastChange, type Test } from './findings/repairs';
import { findShortest } from './states/shortest';
import { findSkippable } from './findings/skippable';
import { Solver, type Play } from './solver';
import { unreachableIn } from './findings/unreachable';
import { playthroughOf } from './findings/walkthrough';
import { solve, type Answer } from './win';
import { nameOfFloor } from './words';

const STAGES = ['verdict', 'deadEnds', 'repairs', 'whole'] as const;

export type Stage = (typeof STAGES)[number];

export class Prover {
  private readonly solver: Solver;
  private readonly game: Game;
  private readonly seconds: number;
  private readonly budget: Budget;
  private readonly route: Answer;
  private readonly answer: Answer;
  private proof: Proof;
  private done = 0;
  private trouble: { cause?: Cause; death?: Death; deadEnds?: DeadEnds } = {};

  constructor({
    bundle,
    choices,
    seed = 1,
    invulnerable = false,
    budget = USUAL_SECONDS,
    level,
    hints = [],
  }: Question) {
    const solver = (this.solver = new Solver(new Model(new Game(bundle, choices), seed, level)));
    this.game = invulnerable ? solver.invulnerable : solver.mortal;
    this.seconds = budget;
    this.budget = Budget.ofSeconds(budget);
    const plays = hints.map((text) => ({
      seed,
      actions: text.split(' ').flatMap((word) => parseAction(word) ?? []),
    }));
    const { route, answer } = solve(solver, invulnerable, this.budget, plays);
    this.route = route;
    this.answer = answer;
    const endless = this.endless();
    const isByDesign = endless !== undefined && !solver.model.isWonByRule;
    const cause = endless ?? this.cause();
    this.proof = {
      verdict: isByDesign ? 'unwinnable' : answer.verdict,
      route: isByDesign ? 'unwinnable' : this.route.verdict,
      isEndless: endless !== undefined,
      ...(cause && { cause: { text: cause.text, place: cause.place } }),
      ...playthroughOf(
        solver,
        this.game,
        answer.verdict === 'unwinnable' ? { actions: [], seed } : answer.play,
      ),
      needsLuck: answer.verdict === 'winnable' && answer.play.seed !== seed,
      shortest: false,
      states: this.budget.states,
      isCutShort: answer.verdict === 'unknown' && answer.reason === 'budget',
      deadEnds: [],
      unreachable: [],
      skippable: [],
      repairs: [],
    };
  }

  /** The proof as it stands after a stage, and all those before it. */
  after(stage: Stage): Proof {
    const work = [() => this.deadEnds(), () => this.repairs(), () => this.finish()];
    for (const next of work.slice(this.done, STAGES.indexOf(stage))) {
      this.proof = { ...this.proof, ...next(), states: this.budget.states };
      this.done++;
    }
    return this.proof;
  }

  private endless(): Finding | undefined {
    const { whole, model } = this.solver;
    const floor = whole.victory ? undefined : whole.beyond?.floor;
    if (!floor || floor.level.floors !== ENDLESS) return undefined;
    const { name, id } = floor.level;
    const text = model.isWonByRule
      ? `No win was found as far as ${nameOfFloor(model.game, placeOf(floor))}, and deeper floors are not made.`
      : `The game is endless by design: ${name ?? id} has no last floor.`;
    return { text, place: placeOf(floor) };
  }

  private cause(): Finding | undefined {
    const { solver, route, answer } = this;
    if (answer.verdict === 'winnable') return undefined;
    if (answer.verdict === 'unknown') return this.doubtOf(answer);
    if (route.verdict === 'unwinnable')
      return (this.trouble.cause = causeOf(solver, solver.start, route.graph));
    const { simpler } = answer;
    const { route: way } = simpler ? solve(simpler, true, this.budget) : { route };
    const death = way.verdict === 'unwinnable' ? undefined : deathOn(simpler ?? solver, way.play);
    this.trouble.death = death;
    return this.deathInWords(death, '');
  }

  private deathInWords(death: Death | undefined, margin: string): Finding {
    if (!death && !this.solver.whole.strikes)
      return {
        text: 'The hero does no damage, and dies on every way that is left without a fight.',
      };
    const lead = this.route.verdict === 'winnable' ? 'The route is open, but' : 'On every way,';
    const killer = death
      ? `${nameOfKiller(this.solver, death.killer)} kills the hero`
      : 'the hero dies before the end';
    return { text: `${lead} ${killer}${margin}.`, place: death?.place };
  }

  private doubtOf({
    reason,
    killers = [],
    play,
  }: Extract<Answer, { verdict: 'unknown' }>): Finding {
    const { solver, route, budget } = this;
    const { floor, hero } = solver.replay(this.game, play);
    const place = { level: floor.level, floor: floor.number, x: hero.x, y: hero.y };
    if (reason === 'luck')
      return { text: 'A win needs luck that this seed was not found to give.' };
    if (reason === 'depth') return { text: 'The game has more floors than are made to prove it.' };
    const deaths = (killer: string): number => killers.filter((other) => other === killer).length;
    const [worst] = killers.toSorted((a, b) => deaths(b) - deaths(a));
    const far = nameOfFloor(solver.mortal, place);
    if (route.verdict === 'winnable' && worst !== undefined) {
      this.trouble.death = { killer: worst, source: worst, place };
      const killer = nameOfKiller(solver, worst);
      return {
        text: `The route is open, but no try got the hero through alive: ${killer} ended ${deaths(worst)} of ${killers.length} tries${solver.whole.floors.size > 1 ? `, and the best came as far as ${far}` : ''}.`,
        place,
      };
    }
    const [foe] = solver.guide().planner.space.toughFoes;
    const stop =
      foe === undefined
        ? ''
        : ` The hero found no way to beat ${nameOfKiller(solver, `monsters.${foe}`)}.`;
    return {
      text: `The search ran out of its budget after ${counted(budget.states, 'state')}, and came as far as ${far}.${stop}`,
      place,
    };
  }

  private deadEnds(): Partial<Proof> {
    const { solver, budget, route, answer } = this;
    const unreachable = unreachableIn(solver.whole);
    if (route.verdict !== 'winnable' || answer.verdict === 'unwinnable') return { unreachable };
    const share = budget.share(0.7);
    const { deadEnds, doubt } = (this.trouble.deadEnds = findDeadEnds(solver, share));
    return {
      unreachable,
      deadEnds: deadEnds.map(({ suspects: _, ...deadEnd }) => deadEnd),
      ...(doubt && { doubt, isCutShort: true }),
    };
  }

  private repairs(): Partial<Proof> {
    const { solver, budget, game, answer } = this;
    const { cause, deadEnds } = this.trouble;
    const known = [answer, this.route].flatMap((one) =>
      one.verdict === 'winnable' ? one.play : [],
    );
    const isInvulnerable = !!game.options.invulnerable;
    /** The last win that a test found. */
    let latest: Play | undefined;
    const wins: Test = (edited, share) => {
      const { answer: found } = solve(
        edited,
        isInvulnerable,
        share,
        latest ? [latest, ...known] : known,
      );
      if (found.verdict !== 'winnable') return found.verdict === 'unwinnable' ? false : undefined;
      if (found.play.seed !== solver.model.seed) return undefined;
      latest = found.play;
      return true;
    };
    const [deadEnd] = deadEnds?.deadEnds ?? [];
    if (deadEnds && deadEnd) {
      const isRid: Test = (edited, share) => {
        const left = wins(edited, share) ? findDeadEnds(edited, share) : undefined;
        return (
          !!left &&
          !left.doubt &&
          left.deadEnds.length < deadEnds.deadEnds.length &&
          left.deadEnds.every(({ text }) => text !== deadEnd.text)
        );
      };
      return {
        repairs: findRepairs(
          solver,
          { suspects: deadEnd.suspects.toReversed(), isDeadEnd: true },
          isRid,
          budget.share(0.5),
        ),
      };
    }
    if (answer.verdict === 'unknown' && this.trouble.death) {
      // The verdict has used up the budget.
      const trouble = { suspects: [], death: this.trouble.death };
      return { repairs: findRepairs(solver, trouble, wins, Budget.ofSeconds(this.seconds / 3)) };
    }
    if (answer.verdict !== 'unwinnable' || this.proof.isEndless) return {};
    if (cause) return { repairs: findRepairs(solver, cause, wins, budget) };
    // The first to kill the hero on a win that takes the fewest more hit points is the one to blame.
    const path = `${heroPath(solver)}.hp`;
    const fresh = Budget.ofSeconds(this.seconds);
    const lack = leastChange(solver, { path, limit: 1_000_000 }, wins, fresh.share(0.5));
    const death =
      (lack && latest && !answer.simpler ? deathOn(solver, latest) : undefined) ??
      this.trouble.death;
    const margin = lack
      ? `: ${lack.isLeast ? '' : 'at most '}${counted(lack.by, 'hit point')} short`
      : '';
    return {
      cause: this.deathInWords(death, margin),
      repairs: findRepairs(
        solver,
        { suspects: [], death, isFight: true, known: { [path]: lack } },
        wins,
        fresh,
      ),
    };
  }

  private finish(): Partial<Proof> {
    const { solver, budget, game, answer, route } = this;
    if (answer.verdict !== 'winnable') return {};
    const shortest = findShortest(solver, game, answer.play, budget.share(0.7));
    // Wherever one list of actions can, it also wins for a hero who cannot die.
    const plays = [
      shortest ?? [],
      answer.play,
      route.verdict === 'winnable' ? route.play : [],
    ].flat();
    const winsBoth = (one: Play): boolean =>
      one.seed === answer.play.seed &&
      solver.wins(game, one) &&
      solver.wins(solver.invulnerable, one);
    const play = plays.find(winsBoth) ?? shortest ?? answer.play;
    return {
      ...(play !== answer.play && playthroughOf(solver, game, play)),
      shortest:
        shortest !== undefined &&
        solver.replay(game, play).turn === solver.replay(game, shortest).turn,
      skippable: findSkippable(solver, game, play, budget),
    };
  }
}

export const prove = (question: Question): Proof => new Prover(question).after('whole');
