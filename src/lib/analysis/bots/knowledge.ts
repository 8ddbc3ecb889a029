// What one bot has learned by trials, kept by item, ability, move, foe and terrain.
import { blowsOf, footprintOf, sandboxOf } from '../../engine';
import type { Action, Creature, GameState, Matchup, SandboxSetup } from '../../engine';
import { own } from '../../model/data';
import type { ItemDefinition } from '../../model/definitions/items';
import { isLiving, type TerrainDefinition } from '../../model/definitions/terrain';
import { mentions, type Fact } from '../../model/footprint';
import { variablesIn } from '../../model/formula/formula';
import type { MapObject } from '../../model/level-map';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { bestOf } from './best-of';
import type { Bot } from './bot';
import { sharedTrial } from './shared-trials';
import { beyond, EAST, measure, measureAlone, WAIT, type Result, type Trial } from './trial';

export const cachedFootprint = memoizeOne(footprintOf);

/** How one kind of foe fights the hero as it is now. Amounts are hit points in one turn. */
export interface Profile {
  threat: number;
  worst: number;
  /** What the hero's plain attack takes from it, and what that brings on the hero apart from blows. */
  damage: number;
  backlash: number;
  isRanged: boolean;
  /** Whether it comes up to a hero who waits. */
  chases: boolean;
}

/** Something to do with an item, an ability or a move, as it is done in a sandbox. */
export interface Option {
  name: string;
  action: Action;
  /** The definition whose rules it runs. */
  source: Parameters<typeof footprintOf>[0];
}

const AT_REST = { turns: 12, plays: 2 };
export const IN_A_FIGHT = { turns: 4, plays: 3 };

/** Foes that are farther off are tried at this distance. */
export const FAR = 3;

/** Even a foe that deals no damage is worth being rid of. */
const LEAST_THREAT = 0.2;

/** The harm of ground that only moves the hero or gives it a status: crossed only if it must be. */
const NUISANCE = 0.01;

/** What was refused in a trial may be possible after this many turns. */
const RETRY = 20;

const isStory = ({ what, id, isComputed = false }: Fact): boolean =>
  isComputed || (id !== undefined && (what === 'flag' || what === 'stat' || what === 'item'));

const storyNeedsOf = memoizeOne((source: Option['source']) =>
  cachedFootprint(source).needs.filter(isStory),
);

type Influence = Pick<ItemDefinition, 'bonus' | 'rules'>;

const isOffense = ({ bonus, rules }: Influence): boolean =>
  String(bonus.damage) !== '0' ||
  bonus.accuracy !== 0 ||
  bonus.tags.length > 0 ||
  rules.some(({ on }) => on === 'hit' || on === 'kill');

const isDefense = ({ bonus, rules }: Influence): boolean =>
  bonus.armor !== 0 ||
  !!bonus.resistBlows ||
  bonus.speed !== 0 ||
  bonus.tags.length + Object.keys(bonus.resist).length > 0 ||
  rules.some(({ on }) => on !== 'hit');

export class Knowledge {
  /** Counts the times that the hero has become another fighter, by equipment or a level. */
  version = 0;
  private build: unknown[] = [];
  private readonly results = new Map<string, Result & { until: number }>();
  /** These two go by a creature's definition. */
  private readonly profiles = new Map<object, Profile>();
  private readonly kinds = new Map<object, number>();
  private readonly harms = new Map<string | object, number>();

  constructor(private readonly bot: Bot) {}

  /** Call before each decision. */
  update(): void {
    const { game, state } = this.bot;
    const { hero, heroLevel, picks } = state;
    const { build } = this;
    const read = this.valuesOf(blowsOf(game).needs);
    const isSame = hero.equipped === build[0] && heroLevel === build[1] && picks === build[2];
    if (isSame && read === build[3]) return;
    this.build = [hero.equipped, heroLevel, picks, read];
    if (!isSame) this.version++;
    this.profiles.clear();
    this.harms.clear();
    // Moves build on the hero's own damage, which items seldom do.
    if (game.content.combat === 'battle' || heroLevel !== build[1]) this.results.clear();
  }

  sandbox(setup: SandboxSetup = {}): GameState {
    return sandboxOf(this.bot.game, this.bot.state, { isDrained: true, ...setup });
  }

  /** What it does with no foe about. An item need not be the hero's yet. */
  atRest(option: Option): Result {
    const { action, source } = option;
    return this.cached(this.keyOf(option), () => {
      const { game } = this.bot;
      const items = 'item' in action ? [action.item] : [];
      const trial = { ...AT_REST, action };
      return this.isGeneric([source]) && items.length > 0
        ? sharedTrial(game, { monsters: [], items, build: this.buildFor(() => false) }, trial)
        : measureAlone(game, this.sandbox({ items }), trial);
    });
  }

  /** What it does when aimed at `target`, with `others` near that one. An ally among them does it. */
  against(option: Option, target: Creature, others: Creature[], distance: number): Result {
    const { game, view } = this.bot;
    const { action, source } = option;
    // Two of one definition differ if a map or a generator gave one numbers of its own.
    const kind = getOrInsert(this.kinds, view.statsOf(target).definition, () => this.kinds.size);
    const scene = `${kind} ${others.map(({ ref }) => ref).join()} ${distance}`;
    return this.cached(`${this.keyOf(option)} at ${scene}`, () => {
      const trial = { ...IN_A_FIGHT, action };
      const idle = { ...IN_A_FIGHT, action: WAIT };
      if (this.isGeneric([source, view.statsOf(target).definition])) {
        // Others of its own kind tell as well what a blast does, and make for far fewer trials.
        const monsters = [target, ...others].map(() => this.monsterOf(target));
        const items = 'item' in action ? [action.item] : [];
        return beyond(
          sharedTrial(game, { monsters, distance, items }, trial),
          sharedTrial(game, { monsters, distance }, idle),
        );
      }
      const sandbox = this.sandbox({ others: [target, ...others].map(({ id }) => id), distance });
      return beyond(
        measure(game, sandbox, trial),
        this.cached(scene, () => measure(game, sandbox, idle)),
      );
    });
  }

  profileOf(foe: Creature): Profile {
    return getOrInsert(this.profiles, this.bot.view.statsOf(foe).definition, () => this.study(foe));
  }

  isShown(fixture: MapObject): boolean {
    const { glyph, isHidden } = this.bot.game.classOf(fixture);
    return !!glyph && !isHidden?.(fixture, this.bot.view.looksSwitched(fixture));
  }

  /** The hit points that a step onto a terrain or a fixture costs, as far as the hero can see. */
  harmOf(place: TerrainDefinition | MapObject): number {
    const { game } = this.bot;
    const fixture = 'class' in place ? place : undefined;
    if (fixture && !this.isShown(fixture)) return 0;
    if (!('class' in place) && place.rules.length === 0 && !isLiving(place)) return 0;
    const key = fixture ? JSON.stringify({ ...fixture, id: 0, x: 0, y: 0 }) : place;
    return getOrInsert(this.harms, key, () => {
      const sources = 'class' in place ? [place] : place.rules;
      const plays = sources.some((one) => mentions(cachedFootprint(one).needs, 'luck')) ? 10 : 1;
      const terrain = Object.entries(game.content.terrain).find(([, one]) => one === place)?.[0];
      const sandbox = this.sandbox({ terrain, fixture });
      const result = measureAlone(game, sandbox, { action: EAST, turns: 4, plays });
      return Math.max(0, result.hurt + result.struck) + (result.disturbed > 0 ? NUISANCE : 0);
    });
  }

  private study(foe: Creature): Profile {
    const { game, view, state } = this.bot;
    const { hero } = state;
    const isGeneric =
      variablesIn(view.statsOf(hero).damage).length === 0 &&
      this.isGeneric([foe, hero].map((one) => view.statsOf(one).definition));
    const tried = (trial: Trial, distance = 1): Result => {
      if (!isGeneric) return measure(game, this.sandbox({ others: [foe.id], distance }), trial);
      const build =
        distance === 1 ? this.buildFor(trial.action === WAIT ? isDefense : isOffense) : undefined;
      return sharedTrial(game, { monsters: [this.monsterOf(foe)], distance, build }, trial);
    };
    const idle = tried({ ...IN_A_FIGHT, action: WAIT });
    const afar = view.battle ? idle : tried({ ...IN_A_FIGHT, action: WAIT }, FAR);
    const attacks = view.battle
      ? view.moveOptions(hero).filter(({ move }) => Object.keys(move.costs).length === 0)
      : [{ action: EAST }];
    const best = (plays: number): Result | undefined =>
      bestOf(
        attacks.map(({ action }) => tried({ action, turns: 1, plays })),
        ({ dealt }) => dealt,
      );
    const attack = best(view.battle ? 2 : 6) ?? best(20);
    return {
      threat: Math.max(LEAST_THREAT, (idle.struck + idle.hurt) / IN_A_FIGHT.turns),
      worst: Math.max(idle.worst, attack?.worst ?? 0),
      damage: attack?.dealt ?? 0,
      backlash: Math.max(0, (attack?.hurt ?? 0) - idle.hurt / IN_A_FIGHT.turns),
      isRanged: afar.shots > 0,
      chases: afar.closed > 0.5,
    };
  }

  /** The hero with only what counts in a trial, so that more runs can share that. */
  private buildFor(counts: (influence: Influence) => boolean): Matchup['build'] {
    const { game, state, view } = this.bot;
    const { heroLevel, picks, hero } = state;
    const equipped = hero.equipped.filter((item) => counts(game.item(item))).sort();
    const copies = view.wornCopies().filter(({ ref }) => equipped.includes(ref));
    return {
      heroLevel,
      picks: picks?.toSorted(),
      equipped,
      copies: copies.length > 0 ? copies : undefined,
      statuses: hero.statuses.filter(
        ({ ref, turnsLeft }) => turnsLeft === null && counts(game.definition('statuses', ref)),
      ),
    };
  }

  /** Whether a trial of these would go the same at any point of any run. */
  private isGeneric(sources: Option['source'][]): boolean {
    return (
      !this.bot.view.battle &&
      blowsOf(this.bot.game).needs.length === 0 &&
      sources.every((source) => storyNeedsOf(source).length === 0)
    );
  }

  private monsterOf(foe: Creature): Matchup['monsters'][number] {
    return { ref: foe.ref, override: this.bot.view.overrideOf(foe) };
  }

  /** What its rules read is part of the key, so that it is tried again when that changes. */
  private keyOf({ name, source }: Option): string {
    return name + this.valuesOf(storyNeedsOf(source));
  }

  /** Hit points and the turn are left out, since they change too often to try all anew. */
  private valuesOf(needs: readonly Fact[]): string {
    if (needs.length === 0) return '';
    const { view, state } = this.bot;
    let key = '';
    for (const { what, id = '' } of needs) {
      if (what === 'stat') key += ` ${view.statOf(state.hero, id)}`;
      else if (what === 'flag') key += ` ${own(state.story, id)}`;
      else if (what === 'item') key += ` ${view.heroItems().includes(id)}`;
      else if (what === 'copy') key += ` ${JSON.stringify(view.wornCopies())}`;
      else if (what === 'level') key += ` ${state.floor.depth}`;
    }
    return key;
  }

  private cached(key: string, learn: () => Result): Result {
    const { turn } = this.bot.state;
    const known = this.results.get(key);
    if (known && turn <= known.until) return known;
    const result = learn();
    this.results.set(key, { ...result, until: result.refused === 1 ? turn + RETRY : Infinity });
    return result;
  }
}
