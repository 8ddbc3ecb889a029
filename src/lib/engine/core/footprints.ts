// The footprint of anything that holds rules: a definition, a line, a trade or a map object.
import { isEmpty, mapValues, type DataMap } from '../../model/data';
import type { ItemBonus } from '../../model/definitions/bonus';
import { hasExperience } from '../../model/definitions/experience';
import type { Trigger } from '../../model/definitions/rules';
import { isLiving, type TerrainLife } from '../../model/definitions/terrain';
import type { Family } from '../../model/fields';
import {
  computing,
  itemFacts,
  joined,
  optional,
  type Fact,
  type Footprint,
} from '../../model/footprint';
import { complete } from '../../model/inherit';
import type { LevelMap, MapObject } from '../../model/level-map';
import { LIMITS } from '../../model/limits';
import { memoize, memoizeOne } from '../../model/memoize';
import { partOf, whereOf } from './compile';
import type { Content, Library } from './library';
import type { Footprints, PartUse } from './part';

type Amounts = Readonly<Record<string, number | string>>;

/** A definition or any piece of one. Its values must be resolved, with their defaults filled in. */
export interface Ruled extends TerrainLife {
  on?: Trigger;
  if?: readonly PartUse[];
  when?: readonly PartUse[];
  reaches?: readonly PartUse[];
  do?: readonly PartUse[];
  behavior?: readonly PartUse[];

  rules?: readonly Ruled[];
  dialogue?: readonly Ruled[];
  choices?: readonly Ruled[];
  trades?: readonly Ruled[];
  abilities?: readonly Ruled[];
  instead?: readonly Ruled[];

  takes?: readonly string[];
  buys?: readonly string[];
  gives?: readonly string[];
  costs?: Amounts;
  worth?: Amounts;
  rewards?: Amounts;
  drops?: readonly { item: string; count: number; chance: number | string }[];
  loot?: { chance?: number | string; table: readonly { item: string }[] };
  bonus?: ItemBonus;
  slot?: string;
  points?: Amounts;
  sticks?: readonly PartUse[];
  /** A creature's and the game's mean something else: only beside `sticks` are they an item's. */
  stats?: object;
  time?: number;
}

function footprintOfPart(library: Library, family: Family, use: PartUse): Footprint {
  const { part, parameters } = partOf(library, family, use);
  const inner: Footprints = (of, uses) =>
    joined(...uses.map((one) => footprintOfPart(library, of, one)));
  // Every behavior has conditions of its own.
  const guard = family === 'behavior' ? inner('condition', parameters.if as PartUse[]) : {};
  const filters =
    family === 'effect'
      ? askedOf(String(parameters.to), inner('condition', whereOf(parameters)))
      : {};
  return joined(part.footprint(parameters, inner), guard, filters);
}

/** In a `where`, `self` is each of the targets in turn, and `other` is whose rule it is. */
function askedOf(to: string, conditions: Footprint): Footprint {
  const turned = (fact: Fact): Fact =>
    fact.of === 'self' ? { ...fact, of: to } : fact.of === 'other' ? { ...fact, of: 'self' } : fact;
  return {
    ...conditions,
    needs: conditions.needs.map((need) => ({ ...optional(turned(need)), isTested: true })),
  };
}

/** Those of `amounts` that may have this sign. A cost below 0 is a gain. */
const statFacts = (amounts: Amounts = {}, of: string, sign = 1): Fact[] =>
  Object.entries(amounts).flatMap(([id, amount]): Fact | [] => {
    if (typeof amount === 'string') return { what: 'stat', id, of, range: [0, LIMITS.amount] };
    return sign * amount > 0 ? { what: 'stat', id, of, range: [sign * amount, sign * amount] } : [];
  });

/** What changes hands by a field, and not by an effect. */
function exchangeOf({
  takes = [],
  buys = [],
  gives = [],
  costs,
  worth,
  rewards,
  drops = [],
  loot,
}: Ruled): Footprint {
  const sold = itemFacts(buys, 'hero').map((fact): Fact => ({ ...fact, range: [0, 1] }));
  const paid = [...itemFacts(takes, 'hero'), ...sold, ...statFacts(costs, 'self')];
  const dropped = [
    ...drops,
    ...(loot?.table ?? []).map(({ item }) => ({ item, count: 1, chance: 0 })),
  ].map(({ item, count, chance }): Fact => ({
    what: 'item',
    id: item,
    of: 'floor',
    range: [chance === 1 ? count : 0, count],
  }));
  const { needs: read = [] } = computing(
    loot?.chance,
    ...drops.map(({ chance }) => chance),
    ...Object.values(costs ?? {}),
    ...Object.values(worth ?? {}),
  );
  return {
    needs: [
      ...paid,
      ...read,
      ...(dropped.some(({ range }) => range?.[0] === 0) ? [{ what: 'luck' } as const] : []),
    ],
    removes: [...paid, ...statFacts(worth, 'hero', -1), ...statFacts(rewards, 'hero', -1)],
    adds: [
      ...itemFacts(gives, 'hero'),
      ...statFacts(worth, 'hero'),
      ...statFacts(rewards, 'hero'),
      ...statFacts(costs, 'self', -1),
      ...dropped,
    ],
  };
}

/** What lasts while an item is worn or a status is had. */
function footprintOfBonus({
  flies,
  stats,
  limits,
  sight: _,
  ...rest
}: ItemBonus): Partial<Footprint> {
  const isSet = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? !isEmpty(value) : Boolean(value);
  const changed = Object.keys({ ...stats, ...limits }).map((id): Fact => ({
    what: 'stat',
    id,
    of: 'self',
  }));
  const isLess = ({ id = '' }: Fact): boolean =>
    [stats[id] ?? 0, limits[id] ?? 0].some((amount) => typeof amount === 'string' || amount < 0);
  const { hp, armor, speed, damage, accuracy } = rest;
  const amounts = [hp, armor, speed, damage, accuracy, ...[stats, limits].flatMap(Object.values)];
  return {
    needs: computing(...amounts).needs?.filter(({ what }) => what === 'copy'),
    adds: [
      ...changed,
      ...(flies ? [{ what: 'flight', of: 'self' } as const] : []),
      ...(Object.values(rest).some(isSet) ? [{ what: 'strength', of: 'self' } as const] : []),
    ],
    removes: changed.filter(isLess),
  };
}

/** Where it is worn. Nothing can be put on there while something else is stuck. */
const placesOf = ({ slot, points = {} }: Ruled): Fact[] =>
  [...(slot === undefined ? [] : [slot]), ...(isEmpty(points) ? [] : [''])].map((id) => ({
    what: 'stuck',
    id,
  }));

/** What comes of an item's being made, and of its sticking. */
function footprintOfItem(item: Ruled): Footprint {
  const { stats = {}, sticks } = item;
  const rolls = Object.entries<number | string>(sticks ? (stats as Amounts) : {});
  const places = placesOf(item);
  const stuck: Fact[] = places.length > 0 ? places : [{ what: 'stuck', id: '' }];
  return joined(computing(...rolls.map(([, written]) => written)), {
    needs: places,
    adds: [...rolls.map(([id]): Fact => ({ what: 'copy', id })), ...(sticks?.length ? stuck : [])],
  });
}

/** What living terrain does as turns pass, wherever anyone is. */
function footprintOfLife({ lasts, spreads, becomes }: TerrainLife): Footprint {
  return joined(computing(lasts, spreads), {
    needs: [
      { what: 'ground', isComputed: true },
      { what: 'timer' },
      ...(spreads && spreads !== 1 ? [{ what: 'luck' } as const] : []),
    ],
    adds: [
      { what: 'ground' },
      ...(becomes === undefined ? [] : [{ what: 'ground', id: becomes } as const]),
    ],
    removes: [{ what: 'ground' }],
  });
}

/** The fields that a map's monster has of its own, and no others. */
function overriddenIn({ format }: Library, { override = {} }: MapObject<'monster'>): Ruled {
  const whole = complete(format.kinds.monsters, override, format.vocabulary) as DataMap;
  return mapValues(override, (_, field) => whole[field]);
}

/** What must come about for a rule to be set off, where nothing else tells that. */
const NEEDS_OF_TRIGGERS: Partial<Record<Trigger, Fact[]>> = {
  dying: [{ what: 'hp', of: 'self' }],
  kill: [{ what: 'experience', isComputed: true }],
  levelUp: [{ what: 'experience', isComputed: true }],
};

export function footprintIn(library: Library, thing: Ruled | MapObject): Footprint {
  const ruled = thing as Ruled;
  const ofParts = (
    family: Family,
    ...fields: ('if' | 'when' | 'reaches' | 'sticks' | 'do' | 'behavior')[]
  ): Footprint[] =>
    fields
      .flatMap((field) => ruled[field] ?? [])
      .map((use) => footprintOfPart(library, family, use));
  const pieces = (
    ['rules', 'dialogue', 'choices', 'trades', 'abilities', 'instead'] as const
  ).flatMap((field) => ruled[field] ?? []);
  if ('class' in thing && thing.class === 'monster') pieces.push(overriddenIn(library, thing));
  return joined(
    'class' in thing ? (library.objects[thing.class]?.footprint?.(thing) ?? {}) : exchangeOf(ruled),
    { needs: ruled.on && NEEDS_OF_TRIGGERS[ruled.on] },
    ruled.bonus ? footprintOfBonus(ruled.bonus) : {},
    ruled.bonus && ruled.time !== undefined ? { adds: [{ what: 'strength', of: 'self' }] } : {},
    footprintOfItem(ruled),
    isLiving(ruled) ? footprintOfLife(ruled) : {},
    ...ofParts('condition', 'if', 'when', 'reaches', 'sticks'),
    ...ofParts('effect', 'do'),
    ...ofParts('behavior', 'behavior'),
    ...pieces.map((piece) => footprintIn(library, piece)),
  );
}

/** What levels add to the hero's stats, as rules that a new level sets off. */
export const growthIn = memoizeOne(({ experience }: Content) => ({
  rules: (hasExperience(experience)
    ? [experience, ...experience.table, ...experience.choices]
    : []
  ).map(({ bonus }) => ({ on: 'levelUp', bonus }) as const),
}));

/** All that holds rules apart from the maps: the game, its levels and its definitions. */
export const ruledIn = (content: Content): Ruled[] => [
  content,
  content.hero,
  ...content.levels,
  ...content.experience.choices,
  growthIn(content),
  ...(
    ['monsters', 'npcs', 'items', 'statuses', 'terrain', 'scenes', 'moves', 'heroes'] as const
  ).flatMap((kind) => Object.values<Ruled>(content[kind])),
  ...Object.values(content.generators).flatMap(({ traps }) => traps.table),
];

/** The ways to other floors that a thing may open. */
export const waysOf = memoize((thing: Ruled | MapObject, library: Library): Fact[] =>
  footprintIn(library, thing).adds.filter(({ what }) => what === 'level'),
);

/** Whether a map has a way to the floor before it. */
export const leadsBack = ({ library }: { library: Library }, { objects }: LevelMap): boolean =>
  objects.some((one) => waysOf(one, library).some(({ isBack }) => isBack));
