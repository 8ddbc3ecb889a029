import type { Bundle, Choices } from '../model/bundle';
import { own } from '../model/data';
import type {
  CreatureDefinition,
  HeroDefinition,
  MonsterDefinition,
} from '../model/definitions/creatures';
import type { LevelDefinition } from '../model/definitions/game';
import { defaultOf } from '../model/inherit';
import { resolve } from '../model/resolve';
import { phrasebook, type Phrasebook } from '../text/phrasebook';
import { FORMAT, type Content } from './format';
import { PARTS } from './parts';
import { compilePart, compileRules, partName, rulesByTrigger } from './rules/compile';
import type { Rules } from './rules/queue';
import { combatStats, withBonuses, type Stats } from './rules/stats';
import type { Creature } from './state';

export interface GameOptions extends Choices {
  /** For testing a game: the hero loses no hit points. */
  invulnerable?: boolean;
}

export const resolveContent = (bundle: Bundle, choices: Choices = {}): Content =>
  resolve(bundle, choices, FORMAT) as unknown as Content;

const BYSTANDER = defaultOf(
  FORMAT.kinds.monsters,
  FORMAT.vocabulary,
) as unknown as MonsterDefinition;

function compileStats(owner: string, definition: MonsterDefinition | HeroDefinition): Stats {
  const behavior = 'behavior' in definition ? definition.behavior : [];
  return {
    ...combatStats(definition),
    sight: definition.sight,
    behaviors: behavior.map((use) => compilePart('behavior', use)),
    moves: behavior.some((use) => PARTS.behavior[partName(use)]!.gains?.includes('position')),
    rules: compileRules(owner, definition.rules),
  };
}

function remember<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

/** Content with a player's choices applied. It never changes, so many plays can share one. */
export class Game {
  readonly content: Content;
  readonly say: Phrasebook;
  private readonly stats = new Map<string, Stats>();
  private readonly rules = new Map<string, Rules>();

  constructor(
    readonly bundle: Bundle,
    readonly options: GameOptions = {},
  ) {
    this.content = resolveContent(bundle, options);
    this.say = phrasebook(this.content.language, this.content.text);
  }

  level(id: string): LevelDefinition | undefined {
    return this.content.levels.find((level) => level.id === id);
  }

  defines(kind: 'monsters' | 'npcs' | 'items', ref: string): boolean {
    return own<unknown>(this.content[kind], ref) !== undefined;
  }

  /** The definition of the hero, a monster or a character. */
  definitionOf({ kind, ref }: Pick<Creature, 'kind' | 'ref'>): CreatureDefinition {
    return kind === 'hero' ? this.content.hero : this.content[kind][ref]!;
  }

  creatureStats(kind: 'monsters' | 'npcs', ref: string): Stats {
    const path = `${kind}.${ref}`;
    return remember(this.stats, path, () =>
      compileStats(path, { ...BYSTANDER, ...this.content[kind][ref]! }),
    );
  }

  heroStats(equipped: readonly string[]): Stats {
    const base = remember(this.stats, 'hero', () => compileStats('hero', this.content.hero));
    const sources = [base.rules, ...equipped.map((item) => this.itemRules(item))];
    const bonuses = equipped.map((item) => this.content.items[item]!.bonus);
    return {
      ...withBonuses(base, bonuses),
      rules: rulesByTrigger((trigger) => sources.flatMap((rules) => rules[trigger])),
    };
  }

  itemRules(ref: string): Rules {
    return remember(this.rules, ref, () =>
      compileRules(`items.${ref}`, this.content.items[ref]!.rules),
    );
  }
}
