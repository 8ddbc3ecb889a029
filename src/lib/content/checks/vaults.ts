// Whether a drawn map can serve as a vault: all of it must be open to a hero who brings only what it `needs`.
import { footprintOf, type Content, type Ruled } from '../../engine';
import type { Point } from '../../grid/directions';
import { own } from '../../model/data';
import { mentions, type Fact } from '../../model/footprint';
import { OPEN, type LevelMap, type MapObject } from '../../model/level-map';
import { cellsReached, type MapWalker } from '../maps/map-walker';

export interface VaultFault {
  message: string;
  object?: MapObject;
}

/** What helps the hero from outside the vault. */
interface Outside {
  /** The items that the floor places for it. */
  given?: readonly string[];
  /** Whether a rule that runs anywhere opens the doors with a name. */
  opensByRule?(name: string): boolean;
}

type Creatures = Partial<Pick<Content, 'monsters' | 'npcs'>>;

/** The orders in which keys may be used up are many. Past this many, a vault gets the benefit of the doubt. */
const MOST_TRIES = 200;

const moved = <T extends Point>(at: T): T => ({ ...at, x: at.x + 1, y: at.y + 1 });

/** The vault with a cell of open floor all round it. */
function surrounded({ width, height, rows, objects, terrain = {} }: LevelMap): LevelMap {
  const edge = OPEN.repeat(width + 2);
  const movedCell = (cell: number): number => cell + width + 3 + 2 * Math.floor(cell / width);
  return {
    width: width + 2,
    height: height + 2,
    rows: [edge, ...rows.map((row) => OPEN + row + OPEN), edge],
    objects: objects.map((one) => ({ ...moved(one), cells: one.cells?.map(moved) })),
    terrain: Object.fromEntries(
      Object.entries(terrain).map(([ref, cells]) => [ref, cells.map(movedCell)]),
    ),
  };
}

const keyOf = (object: MapObject): string | undefined => ('key' in object ? object.key : undefined);
const isSealed = (object: MapObject): boolean => 'sealed' in object && object.sealed;

const countOf = (facts: readonly Fact[], key: string | undefined): number =>
  facts
    .filter((fact) => mentions([fact], 'item', key))
    .reduce((sum, { range }) => sum + (range?.[1] ?? 1), 0);

class VaultWalk {
  private readonly map: LevelMap;
  private readonly locks: MapObject[];
  private readonly tried = new Set<string>();

  constructor(
    private readonly vault: LevelMap,
    private readonly walker: MapWalker,
    private readonly creatures: Creatures,
    private readonly outside: Outside,
  ) {
    this.map = surrounded(vault);
    this.locks = vault.objects.filter((one) => keyOf(one) !== undefined || isSealed(one));
  }

  wallFault(): VaultFault | undefined {
    const isReached = this.reach([], { ...this.map, objects: [], terrain: {} });
    const open = this.vault.rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === OPEN ? { x, y } : [])),
    );
    if (!open.some(isReached))
      return {
        message: 'A vault needs a way in. Open a cell in its outer wall, or put a door there.',
      };
    const cutOff = open.find((cell) => !isReached(cell));
    return (
      cutOff && {
        message: `The cell at ${cutOff.x}, ${cutOff.y} is walled off from this vault's ways in.`,
      }
    );
  }

  /** Nothing if the locks that are left can be opened in some order, and all is then reached. */
  faultAfter(opened: readonly MapObject[]): VaultFault | undefined {
    const isReached = this.reach(opened);
    const shut = this.locks.filter((lock) => !opened.includes(lock));
    const helpers = this.vault.objects.filter((one) => isReached(one) && !shut.includes(one));
    const ready = shut.filter((lock) => isReached(lock) && this.canOpen(lock, helpers, opened));
    const free = ready.filter((lock) => !this.usesUpKey(lock));
    if (free.length > 0) return this.faultAfter([...opened, ...free]);
    if (ready.length === 0) return this.faultAtEnd(shut, opened, isReached);
    let first: VaultFault | undefined;
    for (const next of ready.map((lock) => [...opened, lock])) {
      const name = String(next.map(({ id }) => id).sort());
      if (this.tried.has(name)) continue;
      this.tried.add(name);
      const fault = this.faultAfter(next);
      if (!fault) return undefined;
      first ??= fault;
      if (this.lacksKeys()) break;
      if (this.tried.size > MOST_TRIES) return undefined;
    }
    return first ?? this.faultAtEnd(shut, opened, isReached);
  }

  private faultAtEnd(
    shut: readonly MapObject[],
    opened: readonly MapObject[],
    isReached: (at: Point) => boolean,
  ): VaultFault | undefined {
    const { vault, walker } = this;
    const name = (one: MapObject): string => `${one.class} at ${one.x}, ${one.y}`;
    const lock = shut.find(isReached);
    if (lock) {
      const taker = opened.findLast((one) => this.usesUpKey(one) && keyOf(one) === keyOf(lock));
      const cure = taker
        ? `, since the ${name(taker)} uses up its key. Put another key in the vault, or in its "needs"`
        : `. Put its key or lever in the vault, on the near side of it, or ${isSealed(lock) ? 'open it by a rule' : `give the vault "needs: [${keyOf(lock)}]" in the generator`}`;
      return { object: lock, message: `The ${name(lock)} cannot be opened${cure}.` };
    }
    const isMissed = (isIn: typeof isReached) => (one: MapObject) =>
      !isIn(one) && !walker.game.classOf(one).isOptional;
    const object = vault.objects.find(isMissed(isReached));
    if (!object) return undefined;
    const isInTheWay = ({ id, class: kind }: MapObject): boolean =>
      kind === 'npc' &&
      this.reach(opened, {
        ...this.map,
        objects: this.map.objects.filter((one) => one.id !== id),
      })(object);
    const blocker = vault.objects.find(isInTheWay);
    const why = blocker ? `, since the character at ${blocker.x}, ${blocker.y} is in the way` : '';
    return {
      object,
      message: `The ${name(object)} cannot be reached from outside the vault${why}.`,
    };
  }

  private reach(opened: readonly MapObject[], map = this.map): (at: Point) => boolean {
    const { walker } = this;
    const passages = walker.passagesOf(map, ({ id }) => opened.some((one) => one.id === id));
    const reached = new Set(cellsReached(walker.regionFrom(passages, 0)));
    return (at) => reached.has(passages.barriers.cellAt(moved(at)));
  }

  private usesUpKey(lock: MapObject): boolean {
    return !isSealed(lock) && countOf(footprintOf(lock).removes, keyOf(lock)) > 0;
  }

  private canOpen(lock: MapObject, helpers: MapObject[], opened: readonly MapObject[]): boolean {
    if (!isSealed(lock)) return this.keysLeft(keyOf(lock), helpers, opened) > 0;
    if ('when' in lock && lock.when.length > 0) return true;
    const { name } = lock;
    const creatures = helpers.flatMap((one) =>
      one.class === 'monster' || one.class === 'npc'
        ? (own<Ruled>(this.creatures[`${one.class}s`] ?? {}, one.ref) ?? [])
        : [],
    );
    const opens = (one: Ruled | MapObject): boolean =>
      mentions(footprintOf(one).adds, 'door', name);
    return (
      name !== undefined &&
      ([...helpers, ...creatures].some(opens) || !!this.outside.opensByRule?.(name))
    );
  }

  /** Whether too few lie in the whole vault, so that no order can help. */
  private lacksKeys(): boolean {
    return this.locks.some(
      (lock) => this.keysLeft(keyOf(lock), this.vault.objects, this.locks) < 0,
    );
  }

  private keysLeft(
    key: string | undefined,
    givers: readonly MapObject[],
    opened: readonly MapObject[],
  ): number {
    const gifts = givers.flatMap((one) => footprintOf(one).adds);
    const drops = givers
      .flatMap((one) =>
        one.class === 'monster' ? (own(this.creatures.monsters ?? {}, one.ref)?.drops ?? []) : [],
      )
      .filter(({ item, chance }) => item === key && chance === 1);
    const used = opened.filter((one) => this.usesUpKey(one) && keyOf(one) === key);
    const given = this.outside.given?.filter((item) => item === key) ?? [];
    return countOf(gifts, key) + drops.length + given.length - used.length;
  }
}

/** `walker` should take no diagonals, since any level may use the vault. */
export function vaultFault(
  vault: LevelMap,
  walker: MapWalker,
  creatures: Creatures,
  outside: Outside = {},
): VaultFault | undefined {
  const walk = new VaultWalk(vault, walker, creatures, outside);
  return walk.wallFault() ?? walk.faultAfter([]);
}
