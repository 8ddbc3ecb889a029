// Guesses what other people's classes of object mean, from their names and their properties.
import { mapKey, type LevelName } from '../../content/maps/class-mapping';
import { isObjectClass } from '../../content/maps/game-objects';
import { FORMAT } from '../../engine';
import { own } from '../../model/data';
import { NO_CLASS, type ClassMapping } from '../../model/definitions/imported';
import { getOrInsert } from '../../model/memoize';
import { wordsOf } from '../../model/words';
import type { EffectiveObject, Property } from '../../tiled';

/** Some objects of the maps, and what they are taken for. */
export interface ClassRow {
  /** The same in every import. */
  key: string;
  mapping: ClassMapping;
  count: number;
}

type Objects = readonly EffectiveObject[];

/** By our class, the words that others use for it. The first that fits counts. */
const WORDS: [string, RegExp][] = [
  ['start', /^(player|hero|start|spawn)( (start|spawn|player))?( ?(point|position|pos))?$/],
  ['exit', /\b(warp|exit|portal|teleport(er)?|transition)\b/],
  ['stairs', /\b(stairs?|staircase)\b/],
  ['goal', /\b(goal|finish)\b/],
  ['door', /\b(door|gate)\b/],
  ['chest', /\bchest\b/],
  ['monster', /\b(monster|mob|enemy|foe|creature)\b/],
  ['npc', /\b(npc|character|villager)\b/],
  ['item', /\b(item|pickup|collectible|collectable|loot|coin|gem|key|potion)$/],
  ['sign', /\b(sign|signpost)\b/],
  ['lever', /\b(lever|switch|button)\b/],
  ['checkpoint', /\b(check|save) ?point\b/],
];

const WHERE = '((dest|destination|target|to|next|warp|spawn|arrival) ?)';

/** By our property, the names that others use for it. */
const NAMES: Record<string, RegExp> = {
  to: new RegExp(`^${WHERE}?(map|level|scene|room)?( (name|id|file))?$`),
  at: new RegExp(`^${WHERE}?(entrance|entry|marker|point|spawn|door|object)$`),
  toX: new RegExp(`^${WHERE}?(tile ?)?x$`),
  toY: new RegExp(`^${WHERE}?(tile ?)?y$`),
  ref: /^((monster|mob|enemy|spawn|item|npc) ?)?(type|kind|species|name|id)?$/,
  key: /^((requires?|required|needs) )?key( (name|id|type))?$|^locked (with|by)$/,
  items: /^(item|contents?|loots?)$/,
  text: /^(message|msg|dialog|dialogue)$/,
  opens: /^(targets?|doors?)$/,
  count: /^(amount|quantity)$/,
};

/** A map's file and a cell of it, as in "teleport cave.tmx,4,6". */
const MAP_AND_CELL = /^([^{}]*?)[^\s,]+\.(?:tm[xj]|json)\s*,\s*\d+\s*,\s*\d+/i;

/** A script that only notes a place for later, such as "set_teleport_faint inn.tmx,4,6". */
const NOTES_PLACE = /^(set|save|store|add|remember|is|not)\b|\b(respawn|faint)\b/;

/** By name, the first value that any of them has. */
function valuesOn(objects: Objects): Map<string, Property> {
  const entries = objects.flatMap(({ properties }) => [...properties]);
  return new Map(entries.filter(([, { value }]) => value !== '').reverse());
}

function wayOn(objects: Objects, levels: ReadonlySet<string>): Record<string, string> {
  const values = valuesOn(objects);
  // LDtk's references to another level come as a name and a level.
  const link = [...values.keys()].find((name) => values.has(`${name}Level`));
  if (link) return { to: `${link}Level`, at: link };
  const texts = objects.flatMap(({ properties }) => [...properties]);
  const leadsOn = ([name, { value }]: [string, Property]): boolean =>
    NAMES.to!.test(wordsOf(name)) && typeof value === 'string' && levels.has(mapKey(value));
  const [to] = texts.find(leadsOn) ?? [];
  return to ? { to } : {};
}

function fits(key: string, { type, value }: Property): boolean {
  if (key === 'toX' || key === 'toY' || key === 'count') return Number.isFinite(Number(`${value}`));
  if (key === 'opens' || key === 'at') return type === 'object' || type === 'string';
  // A number is an id only to the other game.
  return typeof value === 'string' && (key === 'to' || !/^\d+$/.test(value));
}

/** For each property of our class that they lack, the one of theirs that seems to hold it. */
function propertiesFor(
  is: string,
  objects: Objects,
  levels: readonly LevelName[],
): Record<string, string> {
  const values = valuesOn(objects);
  const found = is === 'exit' ? wayOn(objects, new Set(levels.map(({ map }) => mapKey(map)))) : {};
  for (const key of Object.keys(own(FORMAT.objects, is)?.fields ?? {})) {
    if (values.has(key) || key in found) continue;
    const isIt = ([name, property]: [string, Property]): boolean =>
      (wordsOf(name) === wordsOf(key) || !!own(NAMES, key)?.test(wordsOf(name))) &&
      (!(key in NAMES) || fits(key, property));
    const [theirs] = [...values].find(isIt) ?? [];
    if (theirs) found[key] = theirs;
    else if (key === 'ref') found.ref = objects.every(({ name }) => name !== '') ? 'name' : 'class';
  }
  const [link] = [...values].find(([, { type }]) => type === 'object') ?? [];
  if (is === 'exit' && link && !found.at && !found.to && !values.has('to')) found.at = link;
  return Object.fromEntries(Object.entries(found).filter(([ours, theirs]) => ours !== theirs));
}

export function mappingOf(
  fitting: Pick<ClassMapping, 'class' | 'name' | 'reads'>,
  is: string,
  objects: Objects,
  levels: readonly LevelName[],
): ClassMapping {
  const properties = fitting.reads && is === 'exit' ? {} : propertiesFor(is, objects, levels);
  return { ...fitting, is, ...(Object.keys(properties).length > 0 && { properties }) };
}

function meaningOf(name: string, objects: Objects, levels: readonly LevelName[]): string {
  if (isObjectClass(name)) return name;
  const values = valuesOn(objects);
  const words = wordsOf(name);
  const [named = NO_CLASS] = WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  const way = propertiesFor('exit', objects, levels);
  if (named === 'exit')
    return way.to || way.at || values.has('to') ? 'exit' : words === 'exit' ? 'stairs' : NO_CLASS;
  const isKnownWay = 'to' in wayOn(objects, new Set(levels.map(({ map }) => mapKey(map))));
  if (isKnownWay && (named === 'door' || named === 'stairs' || (named === NO_CLASS && !way.at)))
    return 'exit';
  const breeds = [...values.keys()].some((key) => /\b(monster|mob|enemy)\b/.test(wordsOf(key)));
  return words === 'spawn' && breeds ? 'monster' : named;
}

function groupBy(objects: Objects, keyOf: (object: EffectiveObject) => string | undefined) {
  const groups = new Map<string, EffectiveObject[]>();
  for (const object of objects) {
    const key = keyOf(object);
    if (key !== undefined) getOrInsert(groups, key, () => []).push(object);
  }
  return [...groups];
}

function patternOn({ properties }: EffectiveObject): string | undefined {
  const patterns = [...properties.values()].flatMap(({ value }) => {
    const found = typeof value === 'string' && MAP_AND_CELL.exec(value.trim());
    return found ? `${found[1]}{to},{toX},{toY}` : [];
  });
  return patterns.find((one) => !NOTES_PLACE.test(wordsOf(one))) ?? patterns[0];
}

/** A row for every class, and for names and scripts that say more. */
export function suggestClasses(objects: Objects, levels: readonly LevelName[]): ClassRow[] {
  const rowOf = (
    fitting: Parameters<typeof mappingOf>[0],
    is: string,
    these: Objects,
  ): ClassRow => ({
    key: ['objects', ...Object.values(fitting)].join(' '),
    mapping: mappingOf(fitting, is, these, levels),
    count: these.length,
  });
  const rows = groupBy(objects, (one) => one.class).flatMap(([name, these]) => {
    const is = name === '' ? NO_CLASS : meaningOf(name, these, levels);
    const whole = rowOf({ class: name }, is, these);
    if (is !== NO_CLASS) return [whole];
    const isStart = (one: EffectiveObject): boolean => WORDS[0]![1].test(wordsOf(one.name));
    return [
      ...groupBy(these, patternOn).map(([reads, some]) =>
        rowOf({ class: name, reads }, NOTES_PLACE.test(wordsOf(reads)) ? NO_CLASS : 'exit', some),
      ),
      ...groupBy(these.filter(isStart), (one) => one.name).map(([called, some]) =>
        rowOf({ class: name, name: called }, 'start', some),
      ),
      ...(name === '' ? [] : [whole]),
    ];
  });
  // A locked door stays shut only where something is there to open it.
  const isOpened = rows.some(({ mapping }) => mapping.properties?.opens);
  for (const { mapping } of isOpened ? rows : []) {
    const these = mapping.is === 'door' ? objects.filter((one) => one.class === mapping.class) : [];
    const [sealed] =
      [...valuesOn(these)].find(
        ([name, { type }]) => type === 'bool' && /^(is )?(locked|closed)$/.test(wordsOf(name)),
      ) ?? [];
    if (sealed && !mapping.properties?.key) mapping.properties = { sealed, ...mapping.properties };
  }
  const rankOf = ({ mapping }: ClassRow): number => Number(mapping.is === NO_CLASS);
  return rows.sort((a, b) => rankOf(a) - rankOf(b));
}

/** Such as `warp`, or `event that reads "teleport {to}"`. */
export function objectsInWords({ class: name, name: called, reads }: ClassMapping): string {
  if (called !== undefined) return `${name || 'object'} named "${called}"`;
  return reads === undefined ? `${name}` : `${name || 'object'} with "${reads}"`;
}

export const propertiesInWords = ({ properties = {} }: ClassMapping): string =>
  Object.entries(properties)
    .map(([ours, theirs]) => `${theirs} as "${ours}"`)
    .join(', ');

export const mappingInWords = (mapping: ClassMapping): string =>
  `Read ${objectsInWords(mapping)} as ${[mapping.is, propertiesInWords(mapping)].filter(Boolean).join(', with ')}.`;
