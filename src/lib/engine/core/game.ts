import { floorMaker } from '../../generate/floor';
import { suppliesOf, type Supplies } from '../../generate/plan';
import type { Bundle, Choices } from '../../model/bundle';
import { mapValues, own, type Data, type DataMap } from '../../model/data';
import {
  HERO_FACTION,
  type CreatureDefinition,
  type HeroDefinition,
  type MonsterDefinition,
} from '../../model/definitions/creatures';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import type { ItemDefinition } from '../../model/definitions/items';
import type { MoveDefinition } from '../../model/definitions/moves';
import type { RuleDefinition } from '../../model/definitions/rules';
import type { Kind } from '../../model/fields';
import { floorKeyItem, isFloorKey } from '../../model/floor-keys';
import type { Fact } from '../../model/footprint';
import { classIn, type Format } from '../../model/format';
import { shownIn, type Shown } from '../../model/formula/braces';
import type { Formula } from '../../model/formula/formula';
import { parseFormula } from '../../model/formula/parser';
import { defaultOf, overlay } from '../../model/inherit';
import type { LevelMap, MapObject } from '../../model/level-map';
import { levelBeside, waysOfFloor } from '../../model/level-order';
import { withOwnTypes } from '../../model/own-types';
import { firstNamesIn, type Renamer } from '../../model/renames';
import { defaultDifficulty, resolve } from '../../model/resolve';
import { renamedPath } from '../../names/values';
import { blanksOfLine, phrasebook, type Phrasebook } from '../../text/phrasebook';
import type { Creature } from '../state/creature';
import { bonusOf } from '../systems/copies';
import { PartCompiler } from './compile';
import type { Inert } from './inert';
import type { Content, Library } from './library';
import type { ObjectClassDefinition } from './object';
import type { PartUse } from './part';
import type { Rule, Rules } from './queue';
import { compileStats, type Influence, type Stats } from './stats';

export interface GameOptions extends Choices {
  /** What the player calls the hero. Only texts read it. */
  heroName?: string;
  /** For testing a game: the hero loses no hit points. */
  invulnerable?: boolean;
  /** For testing a game: keeps why each creature did what it did, in `World.attempts`. */
  inspected?: boolean;
  /** For planning: picks the creatures whose behaviors do nothing on the map. */
  isFrozen?(definition: MonsterDefinition): boolean;
  /** For measuring what a thing is worth. */
  inert?: Inert;
}

interface FloorNumber {
  level: string;
  number: number;
}

/** With no `floor`, it is the one that was last left, or else the first. */
interface FloorAhead {
  level: string;
  floor?: number;
  /** The branch that the hero comes back out of. */
  outOf?: string;
}

/** Plans are kept for the floors that many plays come to, and not for all of an endless level. */
const MOST_PLANNED_FLOORS = 100;

/** The fields in which a creature differs from its definition, if it does. */
export function overrideOf(
  { kind, ref, override }: Pick<Creature, 'kind' | 'ref' | 'override'>,
  placement: MapObject | undefined,
): DataMap | undefined {
  const isAsPlaced = placement?.class === 'monster' && placement.ref === ref && kind === 'monsters';
  return isAsPlaced && Object.keys(placement.override ?? {}).length > 0
    ? placement.override
    : override;
}

/** Content with a player's choices applied. It never changes, so many plays can share one. */
export class Game {
  readonly format: Format;
  readonly content: Content;
  readonly difficulty: string | null;
  readonly say: Phrasebook;
  readonly supplies: Supplies;
  /** Luck is drawn by the names that things had first, so that a rename changes no game. */
  readonly firstName: Renamer;
  /** The game's own ways of working out a blow, where it has them. */
  readonly formulas: { damage?: Formula; hit?: Formula };
  /** The formulas in the lines of its own `text`. */
  readonly shownInLines: Shown;
  /** While this is set, it gains each definition that play asks for. No other can make a difference. */
  lookedUp: Set<object> | undefined;
  /** By the place in the content that each was compiled from. */
  private readonly compiled = new Map<string, { from: unknown; result: unknown }>();

  constructor(
    readonly library: Library,
    readonly bundle: Bundle,
    readonly options: GameOptions = {},
  ) {
    const format = withOwnTypes(library.format, bundle.types);
    this.format = format;
    this.content = resolve(bundle, options, format) as unknown as Content;
    this.difficulty =
      options.difficulty === undefined ? defaultDifficulty(bundle) : options.difficulty;
    this.firstName = firstNamesIn(bundle);
    this.say = phrasebook(this.content);
    this.formulas = mapValues(this.content.formulas, parseFormula);
    this.shownInLines = new Map(
      Object.entries(this.content.text).flatMap(([key, line = '']) => [
        ...shownIn(line, this.content.stats, blanksOfLine(key)),
      ]),
    );
    this.supplies = suppliesOf(format, bundle, this.content);
  }

  /** The same game with other options for testing or planning. The two share all that is compiled. */
  with(options: Omit<GameOptions, keyof Choices>): this {
    const differences = { options: { ...this.options, ...options }, lookedUp: undefined };
    return Object.assign(Object.create(this) as this, differences);
  }

  /** For an id that the game is known to have, as it has every one that a fitted state names. */
  definition<K extends Kind>(kind: K, ref: string): Content[K][string] {
    const definition = own<object>(this.content[kind], ref);
    if (!definition) throw new Error(`The game has no ${kind}.${ref}.`);
    return this.asPlayed(definition) as Content[K][string];
  }

  /** As `definition`, and also for the keys that generators make, which no file defines. */
  item(ref: string): ItemDefinition {
    const definition = own(this.content.items, ref);
    if (definition) return this.asPlayed(definition);
    return this.once(`key ${ref}`, () =>
      isFloorKey(ref)
        ? floorKeyItem(ref, this.plain('items'), this.say)
        : this.definition('items', ref),
    );
  }

  /** As `definition`, and also for the plain attack of one who has no moves. */
  move(ref: string): MoveDefinition {
    return own(this.content.moves, ref) ?? { ...this.plain('moves'), name: this.say('attack') };
  }

  /** A definition with nothing but defaults. */
  plain<K extends Kind>(kind: K): Content[K][string] {
    const { kinds, vocabulary } = this.format;
    return this.once(
      `plain ${kind}`,
      () => defaultOf(kinds[kind], vocabulary) as Content[K][string],
    );
  }

  classOf(object: Pick<MapObject, 'class'>): ObjectClassDefinition {
    return classIn(this.library, object.class);
  }

  /** Whether it stays on the floor, and is neither a spawn nor a marker. */
  isFixture(object: MapObject): boolean {
    return this.classOf(object).role === undefined;
  }

  /** A floor of a level as it is before play. */
  mapFor(level: LevelDefinition, seed: number, floor: number): LevelMap {
    if (level.map !== undefined) return this.bundle.maps[level.map]!;
    const make = () => this.floorMaker(level, floor)(seed);
    // A search comes to the same floor again and again.
    return floor > MOST_PLANNED_FLOORS ? make() : this.once(`map ${floor} ${level.id}`, make, seed);
  }

  level(id: string): LevelDefinition | undefined {
    return this.content.levels.find((level) => level.id === id);
  }

  /** As `level`, for one that the game is known to have, as it has every one that a fitted state names. */
  knownLevel(id: string): LevelDefinition {
    const level = this.level(id);
    if (!level) throw new Error(`The game has no level ${id}.`);
    return level;
  }

  /** Where the stairs of a floor lead; nowhere, if they win the game. */
  floorAfter({ level, number }: FloorNumber): FloorAhead | undefined {
    const { levels } = this.content;
    const here = this.knownLevel(level);
    if (here.map === undefined && (here.floors === ENDLESS || number < here.floors))
      return { level, floor: number + 1 };
    const next = levelBeside(levels, here, 1);
    return next ? { level: next.id } : this.forkOf(here);
  }

  /** Where stairs up lead. No floor lies before the first, or at the end of an endless level. */
  floorBefore({ level, number }: FloorNumber): FloorAhead | undefined {
    if (number > 1) return { level, floor: number - 1 };
    const { levels } = this.content;
    const here = this.knownLevel(level);
    const before = levelBeside(levels, here, -1);
    if (!before) return this.forkOf(here);
    if (before.map !== undefined) return { level: before.id };
    return before.floors === ENDLESS ? undefined : { level: before.id, floor: before.floors };
  }

  /** The floor that a level branches from, if it does. */
  private forkOf({
    id,
    branchFrom = '',
    branchFloor = 1,
  }: LevelDefinition): FloorAhead | undefined {
    const from = this.level(branchFrom);
    return from && { level: from.id, floor: from.map === undefined ? branchFloor : 1, outOf: id };
  }

  /** Where a footprint's way to another floor leads from this one. */
  floorBeyond(from: FloorNumber, { id, isBack }: Fact): FloorAhead | undefined {
    if (id !== undefined) return { level: id };
    return isBack ? this.floorBefore(from) : this.floorAfter(from);
  }

  /** As `firstName`, for the path of a rule's owner. */
  firstPath(owner: string): string {
    if (!this.bundle.renames) return owner;
    return this.once(`first ${owner}`, () => renamedPath(this.format, owner, this.firstName));
  }

  defines(kind: Kind, ref: string): boolean {
    return (
      own<unknown>(this.content[kind], ref) !== undefined || (kind === 'items' && isFloorKey(ref))
    );
  }

  heroOf(ref: string): HeroDefinition {
    return own(this.content.heroes, ref) ?? this.content.hero;
  }

  /** The definition of the hero, a monster or a character. */
  definitionOf({ kind, ref }: Pick<Creature, 'kind' | 'ref'>): CreatureDefinition {
    return kind === 'hero' ? this.heroOf(ref) : this.definition(kind, ref);
  }

  /** A creature's stats before anything that it wears or suffers. */
  baseStats(creature: Pick<Creature, 'kind' | 'ref' | 'override'>, placement?: MapObject): Stats {
    const { kind, ref } = creature;
    const written = this.definitionOf(creature);
    const override = overrideOf(creature, placement);
    const owner = kind === 'hero' ? kind : `${kind}.${ref}`;
    const inert = this.inertAs(written);
    return this.once(
      `${owner} ${inert?.path} ${ref} ${override && JSON.stringify(override)}`,
      () => {
        const side = kind === 'hero' ? { behavior: [], faction: HERO_FACTION } : {};
        const plain = { ...this.plain('monsters'), ...side, ...written };
        const definition = override
          ? overlay(this.format.kinds.monsters, plain as Data, override, this.format.vocabulary)
          : plain;
        const monster = definition as MonsterDefinition;
        const compiler = new PartCompiler(this.library, owner);
        return inert?.disarm
          ? { ...compileStats(inert.disarm(monster), compiler), isInert: true }
          : compileStats(monster, compiler);
      },
    );
  }

  influenceOf(kind: 'items' | 'statuses', ref: string): Influence {
    const inert = kind === 'items' ? this.inertAs(this.item(ref)) : undefined;
    return this.once(`${kind}.${ref} ${inert?.path}`, () => {
      const compiler = new PartCompiler(this.library, `${kind}.${ref}`);
      if (kind === 'items') {
        const item = this.item(ref);
        return { bonus: bonusOf(item, { ref }), rules: compiler.rules(item.rules), tactics: [] };
      }
      const { bonus, rules, behavior } = this.definition(kind, ref);
      return { bonus, rules: compiler.rules(rules), tactics: compiler.tactics(behavior, ref) };
    });
  }

  /** The rules of the game, a level, a terrain or a map object, which `owner` names. */
  rulesOf(source: { rules: RuleDefinition[] }, owner: string): Rules {
    return this.once(
      `rules ${owner}`,
      () => new PartCompiler(this.library, owner).rules(source.rules),
      source.rules,
    );
  }

  /** The conditions and effects of a line, a trade, a trap or the like, which `owner` names. */
  ruleOf(source: { if?: PartUse[]; do?: PartUse[] }, owner: string): Rule {
    return this.once(
      `rule ${owner}`,
      () => new PartCompiler(this.library, owner).rule(source.do ?? [], source.if),
      source.do ?? source.if,
    );
  }

  /** For a value of the content that no part has compiled. */
  formula(written: number | string): Formula {
    return this.once(`formula ${written}`, () => parseFormula(written));
  }

  /** @throws GenerationError if the level's generator cannot meet its settings on that floor. */
  floorMaker({ id, generator = '' }: LevelDefinition, floor: number): (seed: number) => LevelMap {
    const make = () => {
      const ways = waysOfFloor(this.content.levels, id, floor);
      const address = { level: id, firstId: this.firstName('levels', id), floor, ways };
      return floorMaker(this.definition('generators', generator), address, this.supplies);
    };
    return floor > MOST_PLANNED_FLOORS ? make() : this.once(`floor ${floor} ${id}`, make);
  }

  private asPlayed<Definition extends object>(definition: Definition): Definition {
    const { inert } = this.options;
    this.lookedUp?.add(definition);
    return definition === inert?.original ? (inert.standIn as Definition) : definition;
  }

  /** What is compiled from a stand-in needs a place of its own, since other games share the rest. */
  private inertAs(definition: object): Inert | undefined {
    const { inert } = this.options;
    return definition === inert?.standIn ? inert : undefined;
  }

  /** `from` tells apart what shares a place, as two seeds' traps on one generated floor do. */
  private once<T>(source: string, compile: () => T, from?: unknown): T {
    let known = this.compiled.get(source);
    if (!known || known.from !== from)
      this.compiled.set(source, (known = { from, result: compile() }));
    return known.result as T;
  }
}
