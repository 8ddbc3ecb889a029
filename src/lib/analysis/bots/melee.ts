// Fighting on the grid.
import type { Action, Creature, GameEvent } from '../../engine';
import { distance, isAt, type Point } from '../../grid/directions';
import type { Bot } from './bot';
import { bestAttack, bestRescue, sizeUp, type Choice, type Fight } from './fight';
import { cachedFootprint, FAR, type Option } from './knowledge';
import { optionsOf } from './options';
import type { Pathfinder } from './pathfinding';
import { WAIT } from './trial';

/** A foe that has not been got at in this many turns is left alone until it comes close. */
const PATIENCE = 12;

/** How far it will back off to a corridor, run for the stairs, or go after a foe. */
const FALLBACK_STEPS = 3;
const ESCAPE_STEPS = 8;
const PURSUIT_STEPS = 14;

const SINGLE_TARGETS = [undefined, 'self', 'hero', 'target', 'other'];

/** Whether what it does hangs on where everyone stands. */
function coversArea({ source }: Option): boolean {
  const { adds, removes } = cachedFootprint(source);
  return [...adds, ...removes].some(({ of }) => !SINGLE_TARGETS.includes(of));
}

export class Melee {
  private readonly turnsSpent = new Map<number, number>();
  /** The id of the foe that the hero last struck at. */
  private engaged: number | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly paths: Pathfinder,
  ) {}

  hear(event: GameEvent): void {
    if ((event.type === 'hit' || event.type === 'missed') && event.attacker.kind === 'hero')
      this.engaged = event.target.id;
  }

  next(): Action | undefined {
    const { bot, paths } = this;
    const foes = paths.inSight.filter((one) => this.isMenace(one));
    if (foes.length === 0) return undefined;
    const { game, view, state, skill, knowledge, hp } = bot;
    const fight = sizeUp(bot, foes);
    const { hero } = state;
    const beside = fight.opponents.find((one) => view.terrain.isWithinReach(hero, one.creature));
    const near = foes.flatMap((foe) => (this.canStrikeNext(foe) ? knowledge.profileOf(foe) : []));
    const isInPeril = hp <= skill.margin * near.reduce((sum, { worst }) => sum + worst, 0);
    const hasAbilities = game.heroOf(hero.ref).abilities.length > 0;
    if (isInPeril || hasAbilities || fight.cost > skill.thrift * hp) {
      const choices = this.choicesIn(fight, isInPeril || fight.cost > skill.thrift * hp);
      const pressure = near.reduce((sum, { threat }) => sum + threat, 0);
      const action =
        (isInPeril && bestRescue(bot, choices, pressure)) ||
        bestAttack(bot, fight, choices, beside?.pressure);
      if (action) return action;
    }
    const isLost = skill.isWary && fight.cost > hp && !bot.isGuided;
    const escape = isLost && this.stepToward(paths.waysOn(), ESCAPE_STEPS);
    if (escape) return escape;
    if (!beside) return this.maneuver(foes, fight);
    this.turnsSpent.delete(beside.creature.id);
    return paths.stepOnto(paths.cellOf(beside.creature));
  }

  private isMenace(one: Creature): boolean {
    const { view, state, knowledge } = this.bot;
    if (view.sideOf(one) !== 'foe' || view.isAsleep(one)) return false;
    const { moves, tactics, rules } = view.statsOf(one);
    const isBeside = distance(state.hero, one) === 1;
    if (isBeside && (moves || one.id === this.engaged)) return true;
    if ((this.turnsSpent.get(one.id) ?? 0) >= PATIENCE) return false;
    if (moves || this.bot.leavesToGuide(one) || tactics.length + rules.turn.length === 0)
      return moves;
    const isFightable = (): boolean => sizeUp(this.bot, [one]).cost < this.bot.hp;
    return (isBeside || knowledge.profileOf(one).isRanged) && isFightable();
  }

  private canStrikeNext(foe: Creature): boolean {
    const { view, state, knowledge } = this.bot;
    const { moves, speed } = view.statsOf(foe);
    const steps = moves ? Math.ceil(speed / view.statsOf(state.hero).speed) : 1;
    return distance(state.hero, foe) <= steps || knowledge.profileOf(foe).isRanged;
  }

  private choicesIn({ opponents }: Fight, withItems: boolean): Choice[] {
    const { view, state, knowledge } = this.bot;
    const { hero } = state;
    const away = ({ creature }: { creature: Creature }): number => distance(hero, creature);
    const nearest = opponents.reduce((a, b) => (away(b) < away(a) ? b : a));
    return optionsOf(this.bot).flatMap((option): Choice[] => {
      const { action, price } = option;
      if (price === 'item' && !withItems) return [];
      const aim = view.aimOf(action);
      const atRest = aim ? undefined : knowledge.atRest(option);
      if (atRest && atRest.regained > 0)
        return [{ action, price, target: nearest, result: atRest }];
      const cells = aim && view.aimTargets(aim);
      const targets = opponents.filter((opponent) => {
        const { creature } = opponent;
        if (!cells) return opponent === nearest && away(opponent) <= FAR;
        const isOnIt = (cell: Point): boolean => isAt(cell, creature);
        return cells.some(isOnIt) && isOnIt(view.landingOf(hero, creature));
      });
      return targets.map((target) => {
        const { creature } = target;
        const neighbor = opponents.find((other) => distance(other.creature, creature) === 1);
        const isArea = coversArea(option);
        const others = isArea && neighbor ? [neighbor.creature] : [];
        const steps = isArea ? Math.min(FAR, away(target)) : 1;
        const result = knowledge.against(option, creature, others, steps);
        const aimed = aim ? { ...aim.action, aim: { x: creature.x, y: creature.y } } : action;
        return { action: aimed, price, target, result };
      });
    });
  }

  /** The first step of a way that nobody stands on. */
  private stepToward(goals: number[], mostSteps: number): Action | undefined {
    const { paths } = this;
    const cells = paths.route({ goals, mostSteps })?.cells;
    return paths.stepOnto(
      cells?.some((cell) => paths.creatureOn(cell)) ? undefined : cells?.at(-1),
    );
  }

  /** Toward a corridor that the hero can get to before any foe does. */
  private fallBack(foes: Creature[]): Action | undefined {
    const { paths } = this;
    const { hero } = this.bot.state;
    const { walls } = this.bot.view.terrain;
    const isNarrow = (cell: number): boolean =>
      walls.offsets.filter((offset) => paths.isFree(cell + offset)).length <= 3;
    if (isNarrow(paths.cellOf(hero))) return WAIT;
    const goals: number[] = [];
    for (let y = hero.y - FALLBACK_STEPS; y <= hero.y + FALLBACK_STEPS; y++) {
      for (let x = hero.x - FALLBACK_STEPS; x <= hero.x + FALLBACK_STEPS; x++) {
        const at = { x, y };
        const cell = walls.cellAt(at);
        if (!walls.contains(x, y) || !paths.isFree(cell)) continue;
        if (foes.every((foe) => distance(foe, at) > distance(hero, at) + 1) && isNarrow(cell))
          goals.push(cell);
      }
    }
    return this.stepToward(goals, FALLBACK_STEPS);
  }

  private maneuver(foes: Creature[], fight: Fight): Action | undefined {
    const { paths, turnsSpent } = this;
    const { state, skill, knowledge, hp } = this.bot;
    const waited = Math.max(...foes.map(({ id }) => turnsSpent.get(id) ?? 0));
    for (const { id } of foes) turnsSpent.set(id, (turnsSpent.get(id) ?? 0) + 1);
    const willCome = (foe: Creature): boolean => {
      const { chases, isRanged } = knowledge.profileOf(foe);
      return chases && !isRanged;
    };
    if (skill.isWary && waited < PATIENCE / 2 && foes.every(willCome)) {
      const retreat = foes.length > 1 && fight.cost > skill.thrift * hp && this.fallBack(foes);
      if (retreat) return retreat;
      // Whoever takes the last step gives the other the first blow.
      if (foes.some((foe) => distance(foe, state.hero) === 2)) return WAIT;
    }
    const goals = foes.map((foe) => paths.cellOf(foe));
    return paths.stepOnto(paths.route({ goals, mostSteps: PURSUIT_STEPS })?.cells.at(-1));
  }
}
