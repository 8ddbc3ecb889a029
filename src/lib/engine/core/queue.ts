import { mapValues } from '../../model/data';
import { TRIGGERS, type Trigger } from '../../model/definitions/rules';
import { LIMITS } from '../../model/limits';
import type { World } from './world';
import type { Condition, Effect, RuleContext } from './part';

export interface Rule {
  /** The path of the definition that it is written in. */
  owner: string;
  /** Its own path, where the owner's would not tell what it is: the game, a level or the hero. */
  path?: string;
  /** For a rule of something worn. */
  item?: RuleContext['item'];
  conditions: Condition[];
  effects: Effect[];
}

export type Rules = Record<Trigger, Rule[]>;

export const rulesByTrigger = (pick: (trigger: keyof Rules) => Rule[]): Rules =>
  mapValues(TRIGGERS, (_, trigger) => pick(trigger as keyof Rules)) as Rules;

interface Waiting {
  rule: Rule;
  context: RuleContext;
  cause: Waiting | undefined;
  depth: number;
}

export const allHold = (
  world: World,
  conditions: readonly Condition[],
  context: RuleContext,
): boolean => conditions.every((holds) => holds(world, context));

/** A copy that has deferred nothing yet. Spelled out, since a spread takes many times as long. */
export const withDeferred = ({
  self,
  other,
  isReply,
  dealt,
  item,
  aim,
  from,
  random,
}: RuleContext): RuleContext =>
  ({ self, other, isReply, dealt, item, aim, from, random, deferred: [] }) satisfies Record<
    keyof RuleContext,
    unknown
  >;

/** Call once the thing that the context's conditions guarded really happens. */
export function runDeferred(context: RuleContext): void {
  if (context.deferred) for (const keep of context.deferred) keep();
}

/** Rules wait their turn here, so that those that set one another off cannot run for ever. */
export class RuleQueue {
  private waiting: Waiting[] = [];
  private running: Waiting | undefined;
  private budget: number = LIMITS.rulesPerTurn;
  private culprits: Set<string> | undefined;
  private crowders: Set<string> | undefined;

  /** Of the rule that is running. */
  get owner(): string | undefined {
    return this.running?.rule.owner;
  }

  get context(): RuleContext | undefined {
    return this.running?.context;
  }

  /** What to blame for what the running rule does. */
  get cause(): string | undefined {
    return this.running?.rule.path ?? this.owner;
  }

  startTurn(): void {
    this.budget = LIMITS.rulesPerTurn;
  }

  add(rules: readonly Rule[], context: RuleContext): void {
    if (rules.length === 0) return;
    const cause = this.running;
    const depth = (cause?.depth ?? 0) + 1;
    for (const rule of rules) {
      if (depth > LIMITS.ruleDepth || this.budget-- <= 0) return this.cutShort(rule.owner);
      this.waiting.push({ rule, context, cause, depth });
    }
  }

  /** Blames the running rule, and those that led to it, for reaching a limit. */
  cutShort(owner?: string): void {
    this.culprits ??= new Set();
    if (owner !== undefined) this.culprits.add(owner);
    for (let link = this.running; link; link = link.cause) this.culprits.add(link.rule.owner);
  }

  /** Notes that the floor has no room for a creature, against the running rule or else `path`. */
  turnAway(path: string): void {
    (this.crowders ??= new Set()).add(this.owner ?? path);
  }

  run(world: World): void {
    if (this.waiting.length === 0) return;
    for (const next of this.waiting) {
      if (world.state.outcome !== 'playing') break;
      this.running = next;
      const context = withDeferred(next.context);
      if (next.rule.item) context.item = next.rule.item;
      if (!allHold(world, next.rule.conditions, context)) continue;
      runDeferred(context);
      for (const effect of next.rule.effects)
        if (world.state.outcome === 'playing') effect(world, context);
    }
    this.running = undefined;
    this.waiting = [];
  }

  /** Runs `rules` and all that they set off before any that are waiting, even from within an effect. */
  interrupt(world: World, rules: readonly Rule[], context: RuleContext): void {
    const { waiting, running } = this;
    this.waiting = [];
    this.add(rules, context);
    this.run(world);
    this.waiting = waiting;
    this.running = running;
  }

  /** Warns once a turn of everything that was cut short in it. */
  endTurn(world: World): void {
    if (this.crowders) {
      const owners = [...this.crowders].sort();
      world.emit({ type: 'floorFull', amount: LIMITS.creatures, owners });
      this.crowders = undefined;
    }
    if (!this.culprits?.size) return;
    world.emit({ type: 'rulesCut', owners: [...this.culprits].sort() });
    this.culprits = undefined;
  }
}
