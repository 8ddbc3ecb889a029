// What a plan keeps track of in a state, as text. States that differ in nothing else count as one.
import type { Creature, GameState, Item, WorldView } from '../../../engine';
import { isEmpty } from '../../../model/data';
import { keyOfObject, objectsOfClass } from '../../../model/level-map';
import { hasStairsBack } from '../../../model/level-order';
import { getOrInsert } from '../../../model/memoize';
import type { Fact } from '../../../model/footprint';
import { isCreature, type Model } from '../model';
import type { Relevance } from './relevance';

type Floor = GameState['floor'];

export class PlanKeys {
  private readonly ofLeft = new WeakMap<Floor, string>();
  /** By floor, the keys of the objects that count, but for those whose state follows from where things stand. */
  private readonly objects = new Map<string, Set<string>>();

  constructor(
    private readonly model: Model,
    private readonly relevance: Relevance,
  ) {}

  /** Whether it has a part in the win, or holds something that has. */
  counts(floor: Floor, creature: Creature): boolean {
    const { model, relevance } = this;
    const placement = model.objectOn(floor, creature.placement);
    return (
      (placement !== undefined && relevance.involves(placement)) ||
      relevance.involves(model.game.baseStats(creature, placement).definition) ||
      creature.inventory.some(({ ref }) => relevance.has({ what: 'item', id: ref }))
    );
  }

  /** All but where the hero and the blocks are. */
  factsOf(view: WorldView): string {
    const { outcome, hero, floor, left, story, modes } = view.state;
    if (outcome !== 'playing') return outcome;
    const talk = modes.at(-1);
    let key = `${this.ofFloor(floor)}|${this.ofCreature(hero)}|${this.ofTally('flag', story)}`;
    if (talk?.type === 'dialogue')
      key += `|${view.creatureWithId(talk.speaker)?.placement} ${talk.line}`;
    if (this.relevance.has({ what: 'time' })) key += `|${view.isNight()}`;
    const kept = left.filter(({ level }) => view.canReturnTo(level));
    if (kept.length === 0) return key;
    const others = kept.map((one) =>
      getOrInsert(this.ofLeft, one, () =>
        this.isAsNew(one) ? '' : `${this.ofFloor(one)}${JSON.stringify(one.moved)}`,
      ),
    );
    // An exit leads to the floor of its level that was left last.
    const lasts = new Map(kept.map(({ level, number }) => [level, number]));
    const ways = [...lasts].filter(([level, number]) => level !== floor.level && number > 1);
    const rest = [...others.filter(Boolean), ...ways.map(String)];
    return rest.length === 0 ? key : `${key}|${rest.sort()}`;
  }

  /**
   * Whether a floor between stairs up and down is, in all that counts, as if nobody had been there.
   * Otherwise each depth that the hero may have turned back at would make for other states.
   */
  private isAsNew(floor: Floor): boolean {
    const { model, relevance } = this;
    const made = model.floorAt(floor.level, floor.number);
    if (!made || !hasStairsBack(made.level) || !isEmpty(floor.moved)) return false;
    const hosts = made.map.objects.filter(isCreature).flatMap((one) => model.hostsAt(made, one));
    if (hosts.some(({ source }) => relevance.involves(source))) return false;
    const items = objectsOfClass(made.map, 'item').flatMap(({ ref, x, y, count }) =>
      Array.from({ length: count }, () => ({ ref, x, y })),
    );
    const untouched = { switched: [], creatures: [], changed: {}, covers: undefined, items };
    return this.ofFloor(floor) === this.ofFloor({ ...floor, ...untouched });
  }

  private ofTally(what: Fact['what'], tally: Readonly<Record<string, number>>): string {
    const { relevance } = this;
    let key = '';
    for (const id of Object.keys(tally).sort()) {
      const fact = { what, id };
      if (!relevance.has(fact)) continue;
      const amount = tally[id] ?? 0;
      key += `${id} ${relevance.isRemoved(fact) ? amount : Math.min(amount, relevance.plentyOf(fact))},`;
    }
    return key;
  }

  private ofStats({ stats }: Item): string {
    const counted = Object.entries(stats ?? {}).filter(([id]) =>
      this.relevance.has({ what: 'copy', id }),
    );
    return stats ? `(${counted.sort()})` : '';
  }

  private ofCreature({ inventory, equipped, statuses, stats, traded, readyAt }: Creature): string {
    const { relevance } = this;
    const counts = (what: Fact['what']) => (id: string) => relevance.has({ what, id });
    const items = inventory
      .filter(({ ref }) => counts('item')(ref))
      .map((copy, _, all) => {
        // Tasks count along the copies of a kind, where those differ.
        const place = copy.stats ? all.filter(({ ref }) => ref === copy.ref).indexOf(copy) : '';
        return `${copy.ref} ${copy.chargesUsed ?? ''}${this.ofStats(copy)}${place}`;
      });
    const done = Object.keys(readyAt).filter(
      (key) => readyAt[key] === Number.MAX_SAFE_INTEGER && relevance.hasOnceOnly,
    );
    const lasting = statuses.map(({ ref }) => ref).filter(counts('status'));
    return `${items.sort()};${equipped.filter(counts('item')).sort()};${lasting.sort()};${this.ofTally('stat', stats)};${traded.toSorted()};${done.sort()}`;
  }

  private ofFloor(floor: Floor): string {
    const { model, relevance } = this;
    const { level, number } = floor;
    const objects = getOrInsert(this.objects, `${number} ${level}`, () => {
      const all = model.floorAt(level, number)?.map.objects ?? [];
      return new Set(
        all
          .filter((one) => relevance.involves(one) && !model.game.classOf(one).heldDownBy)
          .map(keyOfObject),
      );
    });
    const among = (keys: readonly string[]): string[] =>
      keys.filter((key) => objects.has(key)).sort();
    const items = floor.items
      .filter(({ ref }) => relevance.has({ what: 'item', id: ref }))
      .map((item) => `${item.ref} ${item.x} ${item.y}${this.ofStats(item)}`);
    const creatures = floor.creatures
      .filter((one) => this.counts(floor, one))
      .map(
        (one) =>
          `${one.placement} ${one.ref} ${one.kind === 'npcs' ? `${one.home.x} ${one.home.y}` : ''} ${this.ofCreature(one)}`,
      );
    const ground = relevance.reshapes ? JSON.stringify([floor.changed, floor.covers]) : '';
    return `${level} ${number}:${among(floor.switched)}:${among(floor.absent)}:${items.sort()}:${creatures.sort()}:${ground}`;
  }
}
