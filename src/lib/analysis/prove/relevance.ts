// Which facts bear on winning. The prover follows those alone, so potions and pocket money cost it nothing.
import { footprintOf } from '../../engine';
import { partName } from '../../engine/core/compile';
import type { Content } from '../../engine/core/library';
import type { PartUse } from '../../engine/core/part';
import { own, type DataMap } from '../../model/data';
import type { Subject } from '../../model/footprint';
import { memoize } from '../../model/memoize';
import { parametersOf } from '../library';
import { changing, rulesOn, spoilsOf, type Clause } from './clauses';
import { doorFact, itemFact, statFact, storyFact } from './facts';
import type { Site } from './floors';

/** A fact that a condition asks about. */
export interface Reading {
  fact: string;
  /** Whether more of it can make the condition fail. */
  isAgainst: boolean;
  amount: number;
  /** Where it is asked; else anywhere. */
  site?: Site;
}

export function readingsOf(uses: readonly PartUse[], isNegated = false): Reading[] {
  return uses.flatMap((use): Reading[] => {
    const [name, parameters] = [partName(use), parametersOf('condition', use)];
    const {
      item,
      count = 1,
      min = 1,
      max,
      of,
    } = parameters as { item?: string; count?: number; min?: number; max?: number; of: PartUse[] };
    const bounded = (fact: string): Reading[] => [
      { fact, isAgainst: isNegated || max !== undefined, amount: Math.max(min, max ?? 0) },
    ];
    if (name === 'carries')
      return item === undefined
        ? []
        : [{ fact: itemFact(item), isAgainst: isNegated, amount: count }];
    if (name === 'flag' || name === 'counter') return bounded(storyFact(String(parameters.name)));
    if (name === 'stat') return bounded(statFact(String(parameters.name)));
    return ['all', 'any', 'not'].includes(name)
      ? readingsOf(of, isNegated !== (name === 'not'))
      : [];
  });
}

/** The clauses that an effect sets off in turn: a scene's, a gained item's, or those of monsters that it brings. */
function consequencesOf(
  content: Content,
  name: string,
  parameters: DataMap,
  cause: Clause,
): Clause[] {
  const { ref, item, into, party } = parameters as {
    ref: string;
    item: string;
    into: string;
    party: string[];
  };
  if (name === 'scene')
    return [
      {
        ...cause,
        if: [],
        do: content.scenes[ref]!.do,
        key: `scenes.${ref}`,
        isRequired: false,
        gamble: undefined,
      },
    ];
  if (name === 'give' || name === 'drop') {
    const { worth = {}, rules = [] } = content.items[item] ?? {};
    return [
      { ...cause, if: [], do: changing(worth), isRequired: false, gamble: undefined },
      ...rulesOn(rules, ['pickup'], `items.${item}`),
    ];
  }
  const brought = { battle: party, summon: [ref], transform: [into] }[name] ?? [];
  return brought.flatMap((monster) =>
    spoilsOf(own(content.monsters, monster)!, `monsters.${monster}`),
  );
}

/** Stands for the effects that always matter: winning, and whatever the prover cannot follow. */
const DECISIVE = 'decisive';
const WINNING = 'winning';

/** The effects that are followed exactly, or that the engine's own play sorts out. */
const FOLLOWED = new Set(
  'give drop take steal flag count change open win scene battle summon transform split vanish join teleport push walk'.split(
    ' ',
  ),
);

const QUESTING: readonly Subject[] = [
  'item',
  'stat',
  'flag',
  'creature',
  'door',
  'ground',
  'victory',
];

/** Whether an effect declares that it changes something that a quest may hang on, and is not followed. */
export function isBeyond(use: PartUse): boolean {
  if (FOLLOWED.has(partName(use))) return false;
  const { adds, removes } = footprintOf({ do: [use] });
  return [...adds, ...removes].some(({ what }) => QUESTING.includes(what));
}

function factsWrittenBy(name: string, parameters: DataMap, sites: readonly Site[]): string[] {
  if (name === 'win') return [DECISIVE, WINNING];
  if (isBeyond({ [name]: parameters }) || (name === 'teleport' && parameters.at !== undefined))
    return [DECISIVE];
  if (['give', 'drop', 'take'].includes(name)) return [itemFact(String(parameters.item))];
  if (name === 'flag' || name === 'count') return [storyFact(String(parameters.name))];
  if (name === 'change') return [statFact(String(parameters.stat))];
  if (['vanish', 'transform', 'walk'].includes(name)) return [MAKES_WAY];
  return name === 'open' ? sites.map(({ key }) => doorFact(key, String(parameters.door))) : [];
}

/** Stands for a character's going away, which matters if any stands in the way. */
export const MAKES_WAY = 'makes way';

export interface Group {
  clauses: readonly Clause[];
  /** The conditions under which its object is there at all. */
  when?: readonly PartUse[];
  /** Where it happens; else anywhere. */
  site?: Site;
}

export class Relevance {
  /** By fact, how much of it could ever be wanted. */
  readonly wanted = new Map<string, number>();
  /** The facts of which more can be worse. */
  readonly risky = new Set<string>();
  /** The facts that some rule subtracts from. */
  readonly lowered = new Set<string>();
  /** By fact, where it is asked about. A missing floor stands for anywhere. */
  readonly askers = new Map<string, Set<Site | undefined>>();
  private readonly written = new WeakMap<Clause, string[]>();
  private readonly followers = memoize<Clause, [Site], Map<PartUse, Clause[]>>(() => new Map());

  /** `asked` are the facts that doors and other things in the way ask about. */
  constructor(
    private readonly content: Content,
    private readonly sites: readonly Site[],
    groups: readonly Group[],
    asked: readonly Reading[],
  ) {
    this.note([...asked, { fact: DECISIVE, isAgainst: false, amount: 1 }]);
    const noted = new Set<Clause | Group>();
    const noteOnce = (source: Clause | Group, uses: readonly PartUse[], site?: Site): void => {
      if (!noted.has(source)) this.note(readingsOf(uses).map((reading) => ({ ...reading, site })));
      noted.add(source);
    };
    const expanded = groups.map((group) => ({
      group,
      clauses: this.expand(group.clauses, group.site),
    }));
    for (let before = -1; before !== noted.size;) {
      before = noted.size;
      for (const { group, clauses } of expanded) {
        if (!clauses.some((one) => this.writes(one))) continue;
        noteOnce(group, group.when ?? [], group.site);
        for (const one of clauses) {
          // A rule that loses something is worse for whatever makes it fire.
          if (!noted.has(one) && !one.isRequired && this.writes(one) && mayLose(one))
            for (const { fact } of readingsOf(one.if)) this.risky.add(fact);
          if (one.isRequired || this.writes(one)) noteOnce(one, one.if, group.site);
        }
      }
    }
  }

  has(fact: string): boolean {
    return this.wanted.has(fact);
  }

  /** Whether anything that it or its consequences do bears on winning. */
  matters(clauses: readonly Clause[], site?: Site): boolean {
    for (const one of clauses) if (!this.written.has(one)) this.expand([one], site);
    return clauses.some((one) => this.writes(one));
  }

  /** What one effect of a clause sets off. The same clauses come each time, so that they are expanded once. */
  following(use: PartUse, cause: Clause, site: Site): Clause[] {
    const known = this.followers(cause, site);
    if (!known.has(use))
      known.set(
        use,
        consequencesOf(this.content, partName(use), parametersOf('effect', use), cause),
      );
    return known.get(use)!;
  }

  /** Whether they can raise a fact. */
  gives(clauses: readonly Clause[], fact: string): boolean {
    return (
      this.matters(clauses) &&
      clauses.some((one) => this.written.get(one)!.includes(fact)) &&
      !this.spends(clauses).includes(fact)
    );
  }

  wins(clauses: readonly Clause[]): boolean {
    return this.gives(clauses, WINNING);
  }

  /** The items and stats that bear on winning and that they take away. */
  spends(clauses: readonly Clause[]): string[] {
    const losses = clauses.flatMap((one) =>
      one.do.filter(
        (use) => ['take', 'change'].includes(partName(use)) && mayLose({ ...one, do: [use] }),
      ),
    );
    return losses
      .flatMap((use) => factsWrittenBy(partName(use), parametersOf('effect', use), []))
      .filter((fact) => this.has(fact));
  }

  private writes(one: Clause): boolean {
    return this.written.get(one)!.some((fact) => this.has(fact));
  }

  private note(readings: readonly Reading[]): void {
    for (const { fact, isAgainst, amount, site } of readings) {
      this.askers.set(fact, (this.askers.get(fact) ?? new Set<Site | undefined>()).add(site));
      this.wanted.set(fact, (this.wanted.get(fact) ?? 0) + Math.max(1, amount));
      if (isAgainst) this.risky.add(fact);
    }
  }

  /** The clauses with all that they set off. Each is taken to write what its consequences do. */
  private expand(
    clauses: readonly Clause[],
    site: Site | undefined,
    trail: readonly string[] = [],
  ): Clause[] {
    return clauses.flatMap((one) => {
      const effects = one.do.map((use) => [partName(use), parametersOf('effect', use)] as const);
      const following = effects.flatMap(([name, parameters]) => {
        const step = JSON.stringify([
          name,
          parameters.ref,
          parameters.item,
          parameters.into,
          parameters.party,
        ]);
        return trail.includes(step)
          ? []
          : this.expand(consequencesOf(this.content, name, parameters, one), site, [
              ...trail,
              step,
            ]);
      });
      for (const [name, parameters] of effects)
        if (String(parameters.by).includes('-'))
          for (const fact of factsWrittenBy(name, parameters, [])) this.lowered.add(fact);
      const direct = effects.flatMap(([name, parameters]) =>
        factsWrittenBy(name, parameters, site ? [site] : this.sites),
      );
      this.written.set(one, [
        ...new Set([...direct, ...following.flatMap((next) => this.written.get(next)!)]),
      ]);
      return [one, ...following];
    });
  }
}

const mayLose = ({ do: effects }: Clause): boolean =>
  effects.some((use) => {
    const [name, { value, how, by }] = [partName(use), parametersOf('effect', use)];
    return (
      name === 'take' ||
      name === 'scene' ||
      value === false ||
      (how ?? 'open') !== 'open' ||
      String(by).includes('-')
    );
  });
