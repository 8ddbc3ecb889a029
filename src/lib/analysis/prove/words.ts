// The prover's findings in a designer's words.
import type { Game } from '../../engine';
import { partName } from '../../engine/core/compile';
import { countOf } from '../../engine/systems/inventory';
import { levelName, statName } from '../../play/narrate';
import type { LevelDefinition } from '../../model/definitions/game';
import type { MapObject } from '../../model/level-map';
import { nameFromId } from '../../model/resolve';
import { listOf } from '../../text/grammar';
import { capitalize } from '../../text/phrasebook';
import { parametersOf } from '../library';
import { isWayOut } from './chart';
import type { Errand } from './errands';
import { itemFact, partsOfFact, statFact, type Facts } from './facts';
import { whereaboutsOf, type Site, type Spot, type Whereabouts } from './floors';
import { spotOfWay, type Move } from './moves';
import type { Quest } from './quest';

const the = ({ name, proper }: { name: string; proper: boolean }): string =>
  proper ? name : `the ${name}`;

const hasFloors = ({ map, floors }: LevelDefinition): boolean => map === undefined && floors !== 1;

export function nameOfFloor(game: Game, { level: id, floor }: Whereabouts): string {
  const level = game.level(id);
  return `${level && hasFloors(level) ? `floor ${floor} of ` : ''}${levelName(game, id)}`;
}

export const nameOfSite = (game: Game, site: Site): string =>
  nameOfFloor(game, whereaboutsOf(site));

export function nameOfFact(game: Game, fact: string, count = 1): string {
  const { kind, id } = partsOfFact(fact);
  if (kind === 'items') return count > 1 ? `${count} × ${game.item(id).name}` : the(game.item(id));
  if (kind === 'stats') return `${count} ${statName(game, id)}`;
  return kind === 'story'
    ? `the flag "${id}"`
    : `the opening of the door "${id.slice(id.indexOf(' ') + 1)}"`;
}

export function nameOfSpot(game: Game, { object }: Spot): string {
  const { content } = game;
  if (object.class === 'item') return the(game.item(object.ref));
  if (object.class === 'monster' || object.class === 'npc')
    return the(content[`${object.class}s`][object.ref]!);
  const scene =
    object.class === 'area' &&
    !object.name &&
    object.rules.flatMap((rule) => rule.do).find((use) => partName(use) === 'scene');
  if (scene) {
    const id = String(parametersOf('effect', scene).ref);
    return `the scene "${content.scenes[id]!.name ?? nameFromId(id)}"`;
  }
  if (object.class !== 'door')
    return `the ${object.class}${object.name ? ` "${object.name}"` : ''}`;
  // The door of the "red key" is the red door.
  const [, color] =
    /^(.+) key$/i.exec(object.key === undefined ? '' : game.item(object.key).name) ?? [];
  return color
    ? `the ${color} door`
    : object.name
      ? `the door "${object.name}"`
      : 'the locked door';
}

export const placeOfSpot = (game: Game, { site, object }: Spot): string =>
  `at ${object.x}, ${object.y} ${hasFloors(site.level) ? 'on' : 'in'} ${nameOfSite(game, site)}`;

export const spotInWords = (game: Game, spot: Spot): string =>
  `${nameOfSpot(game, spot)} ${placeOfSpot(game, spot)}`;

/** What a move is done to, or passes last. */
export const spotOfMove = ({ deed, way, from }: Move): Spot | undefined =>
  way ? spotOfWay(way) : deed?.object && { site: from.site, object: deed.object };

/** The items, stats and flags that went up, or with `sign` -1 down. */
function changesOf(game: Game, { course, deed }: Move, before: Facts, sign: 1 | -1): string[] {
  const isWaiting = deed?.verb === 'linger';
  return [...new Set(course.changed)].flatMap((fact) => {
    const change = sign * (course.get(fact) - (before.get(fact) ?? 0));
    const { kind, id } = partsOfFact(fact);
    // What is counted as time passes is no reward.
    return change > 0 &&
      !(kind === 'story' && isWaiting) &&
      (kind === 'items' || kind === 'stats' || (kind === 'story' && !id.includes(' ')))
      ? nameOfFact(game, fact, change)
      : [];
  });
}

/** What a trade takes and gives, whether or not that bears on winning. */
function termsOf(game: Game, { deed }: Move): [lost: string[], gained: string[]] | undefined {
  if (deed?.verb !== 'trade' || deed.object?.class !== 'npc') return undefined;
  const { takes, costs, gives } = game.content.npcs[deed.object.ref]!.trades[deed.index]!;
  const named = (items: readonly string[]): string[] =>
    [...new Set(items)].map((item) => nameOfFact(game, itemFact(item), countOf(items, item)));
  const sums = (sign: 1 | -1): string[] =>
    Object.entries(costs).flatMap(([stat, cost]) =>
      sign * cost > 0 ? nameOfFact(game, statFact(stat), sign * cost) : [],
    );
  return [
    [...named(takes), ...sums(1)],
    [...named(gives), ...sums(-1)],
  ];
}

/** Such as "trade with Q at 3, 4 in volcano, giving up the plans for the rocket body". */
export function choiceInWords(quest: Quest, { move, before }: Errand): string {
  const { game } = quest;
  const [takes = [], gives = []] = termsOf(game, move) ?? [];
  const usedUp = move.deed?.verb === 'use' && nameOfFact(game, itemFact(move.deed.item));
  const [lost, gained] = [
    [...new Set([...takes, ...changesOf(game, move, before, -1)])].filter(
      (name) => name !== usedUp,
    ),
    move.deed?.verb === 'take' ? [] : [...new Set([...gives, ...changesOf(game, move, before, 1)])],
  ];
  const results = [
    lost.length > 0 && `giving up ${listOf(lost, 'and')}`,
    gained.length > 0 && `for ${listOf(gained, 'and')}`,
  ].filter(Boolean);
  const doors = [...new Set(move.course.changed)].flatMap((fact) => {
    const { kind, id } = partsOfFact(fact);
    return kind === 'doors'
      ? `${move.course.get(fact) > 0 ? 'opens' : 'shuts'} the door "${id.slice(id.indexOf(' ') + 1)}"`
      : [];
  });
  return [
    moveInWords(quest, move),
    results.join(' '),
    doors.length > 0 && `which ${listOf(doors, 'and')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function wayInWords(quest: Quest, move: Move): string {
  const { game } = quest;
  const spot = spotOfMove(move);
  if (!spot)
    return `go on to ${move.to?.at.x}, ${move.to?.at.y} in ${nameOfSite(game, move.from.site)} with no way back`;
  if (spot.object.class === 'door' && move.course.changed.length === 0)
    return `go through ${spotInWords(game, spot)}`;
  if (!isWayOut(spot.object))
    return `${spot.object.class === 'door' ? 'unlock' : 'walk into'} ${spotInWords(game, spot)}`;
  const next = quest.siteBeyond(spot);
  const onward =
    next &&
    (next.level === spot.site.level && hasFloors(next.level)
      ? `floor ${next.number}`
      : nameOfSite(game, next));
  return `${spot.object.class === 'goal' ? 'step on' : 'take'} ${spotInWords(game, spot)}${next ? ` to ${onward}` : ''}`;
}

/** Such as "trade with Q at 3, 4 in volcano". */
export function moveInWords(quest: Quest, move: Move): string {
  const { game } = quest;
  const [{ deed }, spot] = [move, spotOfMove(move)];
  const it = spot ? spotInWords(game, spot) : '';
  switch (deed?.verb) {
    case undefined:
      return wayInWords(quest, move);
    case 'take':
      return `pick up ${it}`;
    case 'beat':
      return `beat ${it}`;
    case 'work':
      return `${{ chest: 'open', lever: 'pull' }[spot!.object.class as string] ?? 'search'} ${it}`;
    case 'talk':
      return `talk to ${it}${deed.answers.length > 0 ? `, answering ${deed.answers.map((text) => `“${text}”`).join(', then ')}` : ''}`;
    case 'trade':
      return `trade with ${it}`;
    case 'use':
      return `${deed.isThrown ? 'throw' : 'use up'} ${the(game.item(deed.item))}`;
    case 'deliver':
      return `put ${listOf(
        [...new Set((spot!.object as { needs: string[] }).needs)].map((item) =>
          the(game.item(item)),
        ),
        'and',
      )} down on ${it}`;
    case 'linger':
      return spot ? `wait in ${it}` : 'wait';
    case 'happen':
      return deed.how ?? `set off a rule of ${deed.owner}`;
  }
}

/** The most floors and doors that are named on the way to one step. */
const MOST_PASSED = 4;

/** Each as a sentence. A door is named only the first time that it is passed. */
export function errandsInWords(quest: Quest, errands: readonly Errand[]): string[] {
  const { game } = quest;
  const told = new Set<MapObject>();
  return errands.map((errand) => {
    const { move, walk } = errand;
    const passed = new Set<string>();
    for (const { way, course, from, to } of walk) {
      for (const { object, trigger } of way!.through) {
        if (trigger !== 'enter' || object.class !== 'door' || course.needs.length === 0) continue;
        if (!told.has(object)) passed.add(nameOfSpot(game, { site: from.site, object }));
        told.add(object);
      }
      if (to!.site !== from.site && to!.site !== move.from.site)
        passed.add(nameOfSite(game, to!.site));
    }
    const unlocked = move.way && spotOfMove(move);
    if (unlocked) told.add(unlocked.object);
    const through =
      passed.size > 0 ? `go through ${listOf([...passed].slice(-MOST_PASSED), 'and')}, and ` : '';
    return `${capitalize(through + choiceInWords(quest, errand))}.${move.course.isWon ? ' That wins the game.' : ''}`;
  });
}

/** Such as "Trade with Q", or "Take the stairs to floor 2". */
export function titleOf(quest: Quest, move: Move): string {
  const [words, spot] = [moveInWords(quest, move), spotOfMove(move)];
  const [what, rest = ''] = spot ? words.split(` ${placeOfSpot(quest.game, spot)}`) : [words];
  return capitalize(move.way ? what + rest : what!);
}
