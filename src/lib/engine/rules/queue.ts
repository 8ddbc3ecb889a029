import type { Trigger } from '../../model/definitions/rules';
import { LIMITS } from '../../model/limits';
import type { World } from '../grid/world';
import type { Condition, Effect, Scene } from './part';

export interface Rule {
  /** The path of the definition that it is written in. */
  owner: string;
  conditions: Condition[];
  effects: Effect[];
}

export type Rules = Record<Trigger, Rule[]>;

/** How many of the last rules are named when the limit is hit. */
const CULPRITS = 20;

/** Rules wait their turn here, so that those that set one another off cannot run for ever. */
export class RuleQueue {
  private waiting: { rule: Rule; scene: Scene }[] = [];
  private budget: number = LIMITS.rulesPerTurn;

  startTurn(): void {
    this.budget = LIMITS.rulesPerTurn;
  }

  add(rules: readonly Rule[], scene: Scene): void {
    if (this.budget > 0) for (const rule of rules) this.waiting.push({ rule, scene });
  }

  run(world: World): void {
    if (this.waiting.length === 0) return;
    let done = 0;
    for (; done < this.waiting.length && this.budget > 0; done++, this.budget--) {
      if (world.state.outcome !== 'playing') break;
      const { rule, scene } = this.waiting[done]!;
      if (!rule.conditions.every((holds) => holds(world, scene))) continue;
      for (const effect of rule.effects) effect(world, scene);
    }
    if (this.budget === 0) {
      const owners = this.waiting
        .slice(0, done)
        .slice(-CULPRITS)
        .map(({ rule }) => rule.owner);
      world.emit({ type: 'rulesCut', owners: [...new Set(owners)].sort() });
    }
    this.waiting = [];
  }
}
