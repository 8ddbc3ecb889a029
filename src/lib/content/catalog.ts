import { dataAt, isMap } from '../model/data';
import { ASSETS, isAsset, isKind, KINDS, type Kind, type Named } from '../model/fields';
import { isFloorKey } from '../model/floor-keys';
import { DEFAULT_DIFFICULTY } from '../model/resolve';
import { didYouMean } from '../model/suggest';
import { NOUNS, withArticle } from '../schema/describe';
import { leavesRoot, type Tileset } from '../tiled';
import type { MapUnit } from './maps/map-unit';
import { isError, type Finding } from './problem';
import { GAME_OWNER, ownerOf, type Definition, type Unit, type YamlUnit } from './unit';
import type { Reference } from './validate';

export interface Use extends Reference {
  by: Unit;
}

/** Everything that a project defines, and what uses what. */
export class Catalog {
  private readonly byKind = new Map(KINDS.map((kind) => [kind, new Map<string, Definition>()]));
  private readonly uses = new Map<string, Use[]>();

  constructor(
    readonly game: YamlUnit,
    /** Duplicates included. */
    readonly definitions: readonly Definition[],
    readonly maps: ReadonlyMap<string, MapUnit>,
    /** Text that could not be read. */
    private readonly unread: string,
    private readonly icons: ReadonlySet<string> | undefined,
    /** By path. One that cannot be read has no value. */
    readonly tilesets: ReadonlyMap<string, Tileset | undefined>,
    /** Of every file in the project. */
    private readonly paths: readonly string[] = [],
  ) {
    for (const definition of definitions) {
      const known = this.byKind.get(definition.kind)!;
      if (!known.has(definition.id)) known.set(definition.id, definition);
    }
    for (const by of this.units) {
      for (const reference of by.references) {
        const key = `${reference.to}.${reference.id}`;
        if (!this.uses.has(key)) this.uses.set(key, []);
        this.uses.get(key)!.push({ ...reference, by });
      }
    }
  }

  get units(): Unit[] {
    return [this.game, ...this.definitions, ...this.maps.values()];
  }

  ofKind(kind: Kind): ReadonlyMap<string, Definition> {
    return this.byKind.get(kind)!;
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

  usesOf(to: Reference['to'], id: string): readonly Use[] {
    return this.uses.get(`${to}.${id}`) ?? [];
  }

  idsOf(to: Reference['to']): string[] {
    if (to === 'maps' || to === 'tilesets') return [...this[to].keys()];
    if (to === 'objects') return this.namesOf('object');
    if (to === 'icons') return [...(this.icons ?? [])];
    if (isAsset(to)) return this.paths.filter((path) => ASSETS[to].test(path));
    if (isKind(to)) return [...this.ofKind(to).keys()];
    if (to === 'flags')
      return [
        ...new Set(
          this.units.flatMap(({ references }) =>
            references.flatMap((one) => (one.to === to ? one.id : [])),
          ),
        ),
      ];
    const declared = (this.game.written ?? this.game.value)[to];
    if (Array.isArray(declared)) return declared.map((level) => String(dataAt(level, ['id'])));
    const names = isMap(declared) ? Object.keys(declared) : [];
    return to === 'difficulties' && names.length === 0 ? [DEFAULT_DIFFICULTY] : names;
  }

  /** The names of objects on one map or, for any other file, on all maps. */
  namesOf(named: Named, file = ''): string[] {
    const maps = this.maps.has(file) ? [this.maps.get(file)!] : [...this.maps.values()];
    const names = maps
      .flatMap(({ play }) => play?.level.objects ?? [])
      .flatMap((object) =>
        named === 'object' || object.class === named ? (object.name ?? []) : [],
      );
    return [...new Set(names)];
  }

  get hasUnread(): boolean {
    return this.unread.trim() !== '';
  }

  /** Whether text that could not be read might define this, so that its absence proves nothing. */
  mayBeUnread(id: string): boolean {
    return this.unread.includes(id);
  }

  private has({ to, id }: Reference): boolean {
    if (to === 'icons') return this.icons?.has(id) ?? true;
    if (to === 'maps' || to === 'tilesets') return this[to].has(id);
    if (to === 'items' && isFloorKey(id)) return true;
    if (to === 'flags' || (to === 'heroes' && id === 'hero')) return true;
    return (
      (isKind(to) ? this.ofKind(to).has(id) : this.idsOf(to).includes(id)) || this.mayBeUnread(id)
    );
  }

  /** What is wrong with a reference, if anything. */
  check(reference: Reference): Finding | undefined {
    const { to, id, path } = reference;
    // Names on maps are checked later, once every object is known to be sound.
    if (to === 'objects' || this.has(reference)) return undefined;
    const guess = didYouMean(id, this.idsOf(to));
    if (to === 'icons') {
      return { path, severity: 'warning', message: `There is no icon "${id}".${guess}` };
    }
    if (to === 'maps' && leavesRoot(id)) {
      return { path, message: `The map "${id}" is outside the project. Copy it in.` };
    }
    if (to === 'stats') {
      const dice =
        reference.within === 'dice'
          ? `"${id}" is not valid dice, and not a stat.`
          : `There is no stat "${id}".`;
      return {
        path,
        atKey: reference.within === 'key',
        message: dice + (guess || ' Stats are listed under "stats" in game.yaml.'),
      };
    }
    const otherKind = KINDS.find((kind) => this.ofKind(kind).has(id));
    const advice =
      guess || (otherKind ? ` That id belongs to ${withArticle(NOUNS[otherKind])}.` : '');
    return { path, message: `There is no ${NOUNS[to]} "${id}".${advice}` };
  }

  /** The game's own file, its heroes, and the owners of everything that `roots` lead to. */
  ownersFrom(roots: readonly Reference[]): Set<string> {
    const used = new Set([GAME_OWNER, this.game.file]);
    const heroes = this.idsOf('heroes').map((id): Reference => ({ to: 'heroes', id, path: [] }));
    const pending = [...heroes, ...roots];
    for (const { to, id } of pending) {
      const owner = isKind(to) ? ownerOf(to, id) : id;
      const unit = isKind(to) ? this.ofKind(to).get(id) : to === 'maps' && this.maps.get(id);
      if (to === 'tilesets') used.add(id);
      if (used.has(owner) || !(isKind(to) || unit)) continue;
      used.add(owner);
      if (unit) for (const reference of unit.references) pending.push(reference);
      if (to === 'maps') for (const path of this.maps.get(id)!.needs) used.add(path);
    }
    return used;
  }

  /** Whether any of these owners is a definition that could not be found or read. */
  isAnyLost(owners: ReadonlySet<string>): boolean {
    return [...owners].some((owner) => {
      const [kind = '', id = ''] = owner.split('.');
      if (!isKind(kind)) return false;
      const definition = this.ofKind(kind).get(id);
      return definition ? !definition.written && !definition.problems.length : this.mayBeUnread(id);
    });
  }
}
