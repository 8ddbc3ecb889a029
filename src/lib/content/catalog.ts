import { dataAt, isMap, tableOf } from '../model/data';
import { ASSETS, isAsset, type Kind, type Named } from '../model/fields';
import { isFloorKey } from '../model/floor-keys';
import { isKindOf, kindsOf, type Format } from '../model/format';
import { ITEM_VALUES } from '../model/formula/names';
import { memoize } from '../model/memoize';
import { ownNumbersOf } from '../model/own-types';
import { DEFAULT_DIFFICULTY } from '../model/resolve';
import { didYouMean, MOST_GUESSES } from '../model/suggest';
import { nounFor } from '../schema/describe';
import { withArticle } from '../text/grammar';
import { leavesRoot, type Tileset } from '../tiled';
import { explainName, guessAt } from './formulas';
import type { Conventions } from './maps/conventions';
import type { Edges } from './maps/edges';
import type { MapUnit } from './maps/map-unit';
import { isError, type Finding } from './problem';
import { DefinitionTable } from './definition-table';
import { inReadingOrder, type Definition, type Unit, type YamlUnit } from './unit';
import { UseIndex, type Use } from './use-index';
import type { Reference } from './validate';
import type { YamlFile } from './yaml-units';

export type { Use };

export interface Contents {
  format: Format;
  game: YamlUnit;
  types: YamlUnit | undefined;
  /** By kind, in the order of their paths. */
  definitionFiles: Readonly<Record<Kind, readonly YamlFile<Definition>[]>>;
  maps: ReadonlyMap<string, MapUnit>;
  conventions: Conventions;
  edges: Edges;
  /** By path. One that cannot be read has no value. */
  tilesets: ReadonlyMap<string, Tileset | undefined>;
  /** Text that could not be read. */
  unread: string;
  icons: ReadonlySet<string> | undefined;
  /** Of every file in the project. */
  paths: readonly string[];
}

const listed = memoize((names: ReadonlySet<string>) => [...names]);

const guessesAmong = memoize<readonly string[], [], Map<string, string>>(() => new Map());

const missingFrom = memoize(
  (used: ReadonlyMap<string, unknown>, defined: ReadonlyMap<string, unknown>) =>
    [...used.keys()].filter((id) => !defined.has(id)),
);

const namesOn = memoize((maps: MapUnit | Contents['maps'], named: Named) => {
  const names = ('file' in maps ? [maps] : [...maps.values()])
    .flatMap(({ play }) => play?.level.objects ?? [])
    .flatMap((object) => (named === 'object' || object.class === named ? (object.name ?? []) : []));
  return [...new Set(names)];
});

/** Everything that a project defines, and what uses what. */
export class Catalog {
  /** What the project's files may say. */
  readonly format: Format;
  readonly game: YamlUnit;
  /** types.yaml, if the project has one. */
  readonly types: YamlUnit | undefined;
  readonly maps: Contents['maps'];
  readonly conventions: Conventions;
  readonly edges: Edges;
  readonly tilesets: Contents['tilesets'];
  readonly shelves: Readonly<Record<Kind, DefinitionTable>>;
  /** Duplicates included. */
  readonly definitions: readonly Definition[];
  /** The definitions that have a problem of their own, or cannot be read. */
  readonly faulty: readonly Definition[];
  readonly uses: UseIndex;
  private readonly ids = new Map<Reference['to'], readonly string[]>();

  /** It shares with `previous` all that has not changed since. */
  constructor(
    private readonly contents: Contents,
    previous?: Catalog,
  ) {
    const { game, definitionFiles, maps, tilesets } = contents;
    this.format = contents.format;
    this.game = game;
    this.types = contents.types;
    this.maps = maps;
    this.conventions = contents.conventions;
    this.edges = contents.edges;
    this.tilesets = tilesets;
    this.shelves = tableOf(kindsOf(this.format), (kind) =>
      DefinitionTable.of(definitionFiles[kind], previous?.shelves[kind]),
    );
    this.definitions = ([] as Definition[]).concat(
      ...kindsOf(this.format).map((kind) => this.shelves[kind].all),
    );
    this.faulty = kindsOf(this.format).flatMap((kind) =>
      definitionFiles[kind].flatMap(({ faulty }) => faulty),
    );
    const units = ([game] as Unit[]).concat(this.types ?? [], this.definitions, [...maps.values()]);
    this.uses = new UseIndex(units, previous?.uses);
  }

  get units(): readonly Unit[] {
    return this.uses.units;
  }

  ofKind(kind: Kind): ReadonlyMap<string, Definition> {
    return this.shelves[kind].byId;
  }

  parentOf({ kind, value }: Definition): Definition | undefined {
    return typeof value.extends === 'string' ? this.ofKind(kind).get(value.extends) : undefined;
  }

  /** The definition, then what it extends, and so on, each once. */
  lineage(definition: Definition): Definition[] {
    const line = new Set<Definition>();
    let next: Definition | undefined = definition;
    for (; next && !line.has(next); next = this.parentOf(next)) line.add(next);
    return [...line];
  }

  /** Whether a definition and all that it inherits were read without fault. */
  isSound(definition: Definition): boolean {
    const line = this.lineage(definition);
    const isWhole = ({ written, problems }: Definition) => written && !problems.some(isError);
    const root = line.at(-1)!.value.extends;
    return (
      line.every(isWhole) &&
      (root === undefined || (definition.kind === 'heroes' && root === 'hero'))
    );
  }

  /** In reading order. */
  usesOf(to: Reference['to'], id: string): readonly Use[] {
    return (this.uses.of(to).get(id) ?? []).toSorted((a, b) => inReadingOrder(a.by, b.by));
  }

  /** The ids that are used, and that nothing defines. */
  undefinedIds(kind: Kind): readonly string[] {
    return missingFrom(this.uses.of(kind), this.ofKind(kind));
  }

  idsOf(to: Reference['to']): readonly string[] {
    if (!this.ids.has(to)) this.ids.set(to, this.listIds(to));
    return this.ids.get(to)!;
  }

  private listIds(to: Reference['to']): readonly string[] {
    const { icons, paths } = this.contents;
    if (to === 'maps' || to === 'tilesets') return [...this[to].keys()];
    if (to === 'objects') return this.namesOf('object');
    if (to === 'icons') return icons ? listed(icons) : [];
    // Tiled's files may be JSON, as atlases are.
    const isTiled = (path: string): boolean => this.maps.has(path) || this.tilesets.has(path);
    if (isAsset(to)) return paths.filter((path) => ASSETS[to].test(path) && !isTiled(path));
    if (isKindOf(this.format, to)) return this.shelves[to].ids;
    if (to === 'flags') return [...this.uses.of(to).keys()].sort();
    if (to === 'itemStats' || to === 'slots') {
      const ofItems = this.shelves.items.all.flatMap(({ value: { slot, stats } }) =>
        to === 'slots' ? (slot === undefined ? [] : String(slot)) : Object.keys(stats ?? {}),
      );
      return [...new Set(ofItems)].sort();
    }
    const declared = (this.game.written ?? this.game.value)[to];
    if (Array.isArray(declared)) return declared.map((level) => String(dataAt(level, ['id'])));
    const names = isMap(declared) ? Object.keys(declared) : [];
    return to === 'difficulties' && names.length === 0 ? [DEFAULT_DIFFICULTY] : names;
  }

  /** The names of objects on one map or, for any other file, on all maps. */
  namesOf(named: Named, file = ''): readonly string[] {
    return namesOn(this.maps.get(file) ?? this.maps, named);
  }

  get hasUnread(): boolean {
    return this.contents.unread.trim() !== '';
  }

  /** Whether text that could not be read might define this, so that its absence proves nothing. */
  mayBeUnread(id: string): boolean {
    return this.contents.unread.includes(id);
  }

  has({ to, id }: Pick<Reference, 'to' | 'id'>): boolean {
    if (to === 'icons') return this.contents.icons?.has(id) ?? true;
    if (to === 'maps' || to === 'tilesets') return this[to].has(id);
    if (to === 'items' && isFloorKey(id)) return true;
    if (to === 'itemStats' && ITEM_VALUES.includes(id)) return true;
    // Names on maps are checked later, once every object is known to be valid.
    if (to === 'flags' || to === 'objects' || (to === 'heroes' && id === 'hero')) return true;
    return (
      (isKindOf(this.format, to) ? this.ofKind(to).has(id) : this.idsOf(to).includes(id)) ||
      this.mayBeUnread(id)
    );
  }

  /** A formula may read an own number where it does a stat. No rule can change one. */
  private ownNumbersFor({ to, after }: Reference): readonly string[] {
    const isRead = after !== undefined && (to === 'stats' || to === 'itemStats');
    return isRead ? ownNumbersOf(this.format, to === 'stats' ? 'creatures' : 'items') : [];
  }

  private guessFor(to: Reference['to'], id: string): string {
    if (isKindOf(this.format, to) && this.undefinedIds(to).length > MOST_GUESSES) return '';
    const guesses = guessesAmong(this.idsOf(to));
    if (!guesses.has(id)) guesses.set(id, didYouMean(id, this.idsOf(to)));
    return guesses.get(id)!;
  }

  /** What is wrong with a reference, if anything. */
  check(reference: Reference): Finding | undefined {
    const { to, id, path, after, variable, given } = reference;
    if (to === 'objects' || variable?.builtIn || this.has(reference)) return undefined;
    const readable = this.ownNumbersFor(reference);
    if (readable.includes(id)) return undefined;
    if (variable && reference.within === 'text') {
      const guess = guessAt(variable, [...this.idsOf(to), ...readable], given);
      const advice = guess ? ` Did you mean "${guess}"?` : '';
      const message = `There is no stat "${id}", so these braces are shown as they are.${advice}`;
      return guess || variable.owner ? { path, after, message, severity: 'warning' } : undefined;
    }
    if (variable)
      return {
        path,
        after,
        message: explainName(variable, [...this.idsOf(to), ...readable], given, reference.wanted),
      };
    const guess = this.guessFor(to, id);
    if (to === 'itemStats') {
      const advice = guess || didYouMean(id, ITEM_VALUES) || ' Give it one under "stats".';
      const severity = reference.within === 'text' ? ({ severity: 'warning' } as const) : {};
      return { path, after, message: `No item has a stat "${id}".${advice}`, ...severity };
    }
    if (to === 'slots') return { path, message: `No item has the slot "${id}".${guess}` };
    if (to === 'icons') {
      return { path, severity: 'warning', message: `There is no icon "${id}".${guess}` };
    }
    if (to === 'maps' && leavesRoot(id)) {
      return { path, message: `The map "${id}" is outside the project. Copy it in.` };
    }
    if (to === 'stats') {
      const advice = guess || ' Stats are listed under "stats" in game.yaml.';
      return {
        path,
        atKey: reference.within === 'key',
        message: `There is no stat "${id}".${advice}`,
      };
    }
    const otherKind = kindsOf(this.format).find((kind) => this.ofKind(kind).has(id));
    const advice =
      guess ||
      (otherKind ? ` That id belongs to ${withArticle(nounFor(this.format, otherKind))}.` : '');
    return { path, message: `There is no ${nounFor(this.format, to)} "${id}".${advice}` };
  }
}
