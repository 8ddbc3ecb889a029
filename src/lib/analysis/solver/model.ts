// All that is known of a game on one seed before it is played: its floors, and their operators.
import {
  footprintOf,
  growthIn,
  ruledIn,
  startGame,
  type Destination,
  type Game,
  type GameState,
} from '../../engine';
import type { Point } from '../../grid/directions';
import { HERO_FACTION, type MonsterDefinition } from '../../model/definitions/creatures';
import { ENDLESS, type LevelDefinition } from '../../model/definitions/game';
import { joined, type Fact, type Subject } from '../../model/footprint';
import { keyOfObject, type LevelMap, type MapObject } from '../../model/level-map';
import { isBranch } from '../../model/level-order';
import { getOrInsert, memoizeOne } from '../../model/memoize';
import { operatorsOf, operatorsOfObject, type Operator } from './operators';
import type { Place } from './proof';

/** A level that is endless, or has more floors than this, is followed only so far. */
const MOST_FLOORS = 100;
const ENDLESS_FLOORS = 10;

export interface FloorMap {
  level: LevelDefinition;
  number: number;
  /** With its creatures and items, also if it is generated. */
  map: LevelMap;
}

/** An object on a floor. */
export interface Spot {
  floor: FloorMap;
  object: MapObject;
}

/** Whose operators they are. A creature that a map places is a `spot` as well. */
export interface Host {
  kind:
    | 'game'
    | 'hero'
    | 'level'
    | 'object'
    | 'monsters'
    | 'npcs'
    | 'items'
    | 'statuses'
    | 'terrain'
    | 'scenes'
    | 'moves';
  id: string;
  operators: readonly Operator[];
  /** The definition or the object that they come from. */
  source: object;
  spot?: Spot;
}

export type Placed = MapObject<'monster' | 'npc'>;

export const isCreature = (object: MapObject): object is Placed =>
  object.class === 'monster' || object.class === 'npc';

export const placeOf = (
  { level, number }: Pick<FloorMap, 'level' | 'number'>,
  at?: Point,
): Place => ({
  level: level.id,
  floor: number,
  ...(at && { x: at.x, y: at.y }),
});

export const keyOfFact = ({ what, id = '' }: Fact): string => `${what} ${id}`;

/** The kinds of definition that come into play when a fact is added. */
const KINDS: Partial<Record<Subject, 'items' | 'statuses' | 'scenes' | 'monsters'>> = {
  item: 'items',
  status: 'statuses',
  scene: 'scenes',
  creature: 'monsters',
};

/** The other way round. */
export const BRINGERS: Partial<Record<Host['kind'], Subject>> = Object.fromEntries(
  Object.entries(KINDS).map(([what, kind]) => [kind, what]),
);

/** What holds of a game's content as a whole, whatever comes into play. */
const overviewOf = memoizeOne(({ content, bundle }: Game) => {
  const objects = Object.values(bundle.maps).flatMap((map) => map.objects);
  const everything = [...ruledIn(content), ...objects];
  const { adds } = joined(...everything.map(footprintOnce));
  const bonuses = [
    ...Object.values(content.items),
    ...Object.values(content.statuses),
    ...growthIn(content).rules,
  ];
  const factions = new Set([
    ...Object.values(content.monsters).map(({ faction }) => faction),
    ...objects.flatMap((object) => (object.class === 'monster' && object.override?.faction) || []),
    ...bonuses.flatMap(({ bonus }) => bonus.faction ?? []),
  ]);
  return {
    hasClones: adds.some(({ what, id }) => what === 'creature' && id === undefined),
    hasInfighting: factions.size > 1 || factions.has(HERO_FACTION),
    isWonByRule: everything.some(
      (one) =>
        !('class' in one && one.class === 'goal') &&
        footprintOnce(one).adds.some(({ what, isAtEnd }) => what === 'victory' && !isAtEnd),
    ),
    hasWayBack:
      content.levels.some((one) => one.twoWay || isBranch(one)) ||
      adds.some(({ isBack }) => isBack),
    destinations: new Set(adds.flatMap(({ what, id }) => (what === 'level' && id) || [])),
  };
});

const objectsByKey = memoizeOne(
  ({ objects }: LevelMap) =>
    new Map<string | null, MapObject>(objects.map((one) => [keyOfObject(one), one])),
);

export const footprintOnce = memoizeOne(footprintOf);

export class Model {
  private readonly made = new Map<string, FloorMap>();
  private readonly hosts = new Map<object, Host>();
  private readonly placed = new Map<FloorMap, Map<MapObject, Host[]>>();

  /** With `onlyLevel` the game begins there, and getting to any other level wins it. */
  constructor(
    readonly game: Game,
    readonly seed: number,
    readonly onlyLevel?: string,
  ) {}

  /** `game` may have other options than the model's. */
  start(game = this.game, seed = this.seed): GameState {
    return startGame(game, seed, this.destination);
  }

  get destination(): Destination | undefined {
    return this.onlyLevel === undefined ? undefined : { level: this.onlyLevel };
  }

  isWon({ outcome, floor }: GameState): boolean {
    return (
      outcome === 'won' ||
      (outcome === 'playing' && floor.level !== (this.onlyLevel ?? floor.level))
    );
  }

  get hasGeneratedFloors(): boolean {
    return this.game.content.levels.some(({ map }) => map === undefined);
  }

  /** Whether a monster can be made of another, and then leaves its drops a second time. */
  get hasClones(): boolean {
    return overviewOf(this.game).hasClones;
  }

  /** Whether monsters may fight one another. */
  get hasInfighting(): boolean {
    return overviewOf(this.game).hasInfighting;
  }

  get isWonByRule(): boolean {
    return overviewOf(this.game).isWonByRule;
  }

  /** Whether the hero may return to it: by name, by stairs from a level that is named, or by stairs up. */
  isComeBackTo(level: LevelDefinition): boolean {
    const { destinations, hasWayBack } = overviewOf(this.game);
    const { levels } = this.game.content;
    const upTo = levels.slice(0, levels.indexOf(level) + 1);
    return hasWayBack || upTo.some(({ id }) => destinations.has(id));
  }

  /** Whether it is a branch that nothing but its own stairs leads out of. */
  isLeftOnlyByStairs(level: LevelDefinition): boolean {
    const named = this.game.content.levels.filter(({ id }) =>
      overviewOf(this.game).destinations.has(id),
    );
    return isBranch(level) && named.every((one) => one === level);
  }

  /** Where a way leads from a floor. */
  beyond({ level, number }: FloorMap, way: Fact): Destination | undefined {
    return this.game.floorBeyond({ level: level.id, number }, way);
  }

  /** Nothing for a floor that lies too deep to be made. */
  floorAt(id: string, number = 1): FloorMap | undefined {
    const level = this.game.knownLevel(id);
    if (number > (level.floors === ENDLESS ? ENDLESS_FLOORS : MOST_FLOORS)) return undefined;
    return getOrInsert(this.made, `${number} ${id}`, () => ({
      level,
      number,
      map: this.game.mapFor(level, this.seed, number),
    }));
  }

  /** An object as the map has it. A state may hold a copy, or have moved it. */
  objectOn(
    { level, number }: { level: string; number: number },
    key: string | null,
  ): MapObject | undefined {
    const floor = key === null ? undefined : this.floorAt(level, number);
    return floor && objectsByKey(floor.map).get(key);
  }

  floorsOf({ id, map, floors }: LevelDefinition): FloorMap[] {
    const length =
      map !== undefined ? 1 : floors === ENDLESS ? ENDLESS_FLOORS : Math.min(floors, MOST_FLOORS);
    return Array.from({ length }, (_, index) => this.floorAt(id, index + 1) ?? []).flat();
  }

  get floors(): FloorMap[] {
    return this.game.content.levels.flatMap((level) => this.floorsOf(level));
  }

  private hostOf(kind: Host['kind'], id: string, source: object): Host {
    return getOrInsert(this.hosts, source, () => ({
      kind,
      id,
      source,
      operators: operatorsOf(source),
    }));
  }

  definition(kind: 'items' | 'statuses' | 'scenes' | 'terrain' | 'moves', id: string): Host {
    return this.hostOf(
      kind,
      id,
      kind === 'items' ? this.game.item(id) : this.game.definition(kind, id),
    );
  }

  creature(kind: 'monsters' | 'npcs', id: string, definition?: MonsterDefinition): Host {
    return this.hostOf(kind, id, definition ?? this.game.baseStats({ kind, ref: id }).definition);
  }

  /** The definition that a fact brings into play, if it brings one. */
  broughtBy({ what, id }: Fact): Host | undefined {
    const kind = KINDS[what];
    if (!kind || id === undefined || !this.game.defines(kind, id)) return undefined;
    return kind === 'monsters' ? this.creature(kind, id) : this.definition(kind, id);
  }

  level(level: LevelDefinition): Host {
    return getOrInsert(this.hosts, level, () => {
      const adds = level.encounters.table.flatMap(({ party }) =>
        party.map((id): Fact => ({ what: 'creature', id })),
      );
      const encounters: Operator[] =
        adds.length > 0
          ? [
              {
                occasion: 'turn',
                needs: [{ what: 'luck' }],
                tests: [],
                adds,
                removes: [],
                isOnce: false,
              },
            ]
          : [];
      return {
        kind: 'level',
        id: level.id,
        source: level,
        operators: [...operatorsOf(level), ...encounters],
      };
    });
  }

  /** Those that are in play from the start, wherever the hero is. */
  get everywhere(): Host[] {
    const { content, options } = this.game;
    const hasBattles = content.combat === 'battle' || Object.keys(content.moves).length > 0;
    return [
      this.hostOf('game', '', content),
      this.hostOf('hero', '', this.game.heroOf(options.hero ?? '')),
      this.hostOf('hero', '', growthIn(content)),
      ...content.experience.choices.map((choice) => this.hostOf('hero', choice.id, choice)),
      ...(hasBattles ? Object.keys(content.moves) : []).map((id) => this.definition('moves', id)),
    ];
  }

  /** The object's own host and then, if it places a creature, that one's. */
  hostsAt(floor: FloorMap, object: MapObject): Host[] {
    const known = getOrInsert(this.placed, floor, () => new Map<MapObject, Host[]>());
    return getOrInsert(known, object, () => {
      const spot = { floor, object };
      const operators = operatorsOfObject(object, this.game);
      const host: Host = { kind: 'object', id: object.class, source: object, operators, spot };
      if (!isCreature(object)) return [host];
      const kind = `${object.class}s` as const;
      const { definition } = this.game.baseStats({ kind, ref: object.ref }, object);
      // Its own operator would bring its definition into play anywhere, and without end.
      const party = operators.map((one) => ({ ...one, adds: one.adds.slice(1) }));
      return [
        { ...host, operators: party },
        { ...this.creature(kind, object.ref, definition), spot },
      ];
    });
  }
}
