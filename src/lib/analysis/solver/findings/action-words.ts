// What one moment of a replay was, in a few words. It tells only what bears on the win.
import type { Action, Game, GameEvent } from '../../../engine';
import { isAt, type Point } from '../../../grid/directions';
import type { Fact } from '../../../model/footprint';
import type { MapObject } from '../../../model/level-map';
import { leadsOn } from '../../../model/object-class';
import { listOf } from '../../../text/grammar';
import type { Moment } from './moments';
import { SIZES, type Solver } from '../solver';
import { hasFloors, nameOfFloor, nameOfObject, the } from '../words';

export interface Phrase {
  /** Such as "talk to the smith". */
  title: string;
  at?: Point;
  /** What follows the place, such as " to the cellar". */
  rest?: string;
  subject?: MapObject;
  /** The facts that it tells already. */
  told?: Fact[];
}

const VERBS: Partial<Record<string, string>> = {
  chest: 'open',
  lever: 'pull',
  stash: 'search',
  goal: 'step on',
  plate: 'step on',
  trap: 'step on',
  door: 'unlock',
  area: 'walk into',
  edge: 'walk off',
};

export const eventsOf = <T extends GameEvent['type']>(
  { events }: Moment,
  ...types: T[]
): (GameEvent & { type: T })[] =>
  events.filter((event): event is GameEvent & { type: T } =>
    (types as string[]).includes(event.type),
  );

/** Where a block goes, if it is a push. */
export function pushOf(
  game: Game,
  { object, action, trail, from, at }: Moment,
): string | undefined {
  const isPush =
    object && game.classOf(object).isPushed && action.type === 'step' && trail.length > 0;
  return isPush ? ` to ${2 * at.x - from.x}, ${2 * at.y - from.y}` : undefined;
}

function ofWayOut(game: Game, { object, onto, isWon, action, floor }: Moment): Phrase | undefined {
  if (!object || !leadsOn(game.classOf(object)) || !(onto || isWon) || action.type === 'drop')
    return undefined;
  const isDeeper = onto?.level === floor.level.id && hasFloors(floor.level);
  const next = onto && (isDeeper ? `floor ${onto.floor}` : nameOfFloor(game, onto));
  const title = `${VERBS[object.class] ?? 'take'} ${nameOfObject(game, object)}`;
  return { title, rest: next && ` to ${next}`, at: object, subject: object };
}

function ofCreature(
  { model, relevance, size }: Solver,
  moment: Moment,
  matters: boolean,
): Phrase | undefined {
  const { action, at, floor, placementOf } = moment;
  const counts = (id: number): boolean => {
    const placed = placementOf(id);
    return (
      matters ||
      (!!placed && model.hostsAt(floor, placed).some(({ source }) => relevance.involves(source)))
    );
  };
  for (const { type, target } of eventsOf(moment, 'traded', 'died', 'said', 'met')) {
    const isTalk = target.kind === 'npcs' && (action.type === 'talk' || isAt(target, at));
    const isTold =
      type === 'traded' ||
      ((type === 'died' ? target.kind === 'monsters' : isTalk) && counts(target.id));
    const isBoss = type === 'died' && model.game.content.monsters[target.ref]?.boss;
    // In a large game, fights are too many to tell.
    const isFight = type === 'died' && target.kind === 'monsters' && size < SIZES.hopeless;
    if (!isTold && !isBoss && !isFight) continue;
    const verb = { traded: 'trade with', died: 'beat', said: 'talk to', met: 'talk to' }[type];
    const subject = placementOf(target.id);
    return { title: `${verb} ${the(target)}`, at: subject ?? target, subject };
  }
  return undefined;
}

function ofItem(
  game: Game,
  moment: Moment,
  { type, item }: Extract<Action, { item: string }>,
): Phrase {
  const { at, object, lost } = moment;
  const name = the(game.item(item));
  const told: Fact[] = [{ what: 'item', id: item }];
  const onto = object ? ` on ${nameOfObject(game, object)}` : '';
  if (type === 'drop') return { title: `put ${name} down${onto}`, at, told, subject: object };
  if (type === 'throw' || eventsOf(moment, 'threw').length > 0)
    return { title: `throw ${name}`, told };
  if (eventsOf(moment, 'equipped').length > 0) return { title: `equip ${name}`, told };
  if (eventsOf(moment, 'unequipped').length > 0) return { title: `take off ${name}`, told };
  return { title: `${lost.some(({ fact }) => fact.id === item) ? 'use up' : 'use'} ${name}`, told };
}

/** `helpers` are the items that are worth telling of though no win hangs on them, such as a sword. */
export function phraseOf(
  solver: Solver,
  moment: Moment,
  helpers: ReadonlySet<string>,
): Phrase | undefined {
  const { mortal: game, relevance } = solver;
  const { action, object, floor, at, gained, lost } = moment;
  const isMoved = eventsOf(moment, 'teleported').some(({ target }) => target.kind === 'hero');
  const matters = isMoved || moment.isLast || moment.isWon || gained.length + lost.length > 0;
  const isNeeded = (id: string): boolean => relevance.has({ what: 'item', id });
  const isOfUse = (id: string): boolean =>
    isNeeded(id) || (floor.level.map !== undefined && helpers.has(id));
  const namesOf = (ids: string[]): string =>
    listOf(
      ids.map((id) => the(game.item(id))),
      'and',
    );
  const phrase = ofWayOut(game, moment) ?? ofCreature(solver, moment, matters);
  if (phrase) return phrase;
  if ('item' in action && (matters || isOfUse(action.item))) return ofItem(game, moment, action);
  const items = [...new Set(moment.picked)].filter(isOfUse);
  if (items.length > 0) {
    const told = items.flatMap((id): Fact[] => [
      { what: 'item', id },
      ...Object.keys(game.item(id).worth).map((stat): Fact => ({ what: 'stat', id: stat })),
    ]);
    return { title: `pick up ${namesOf(items)}`, at, told };
  }
  const name = object && nameOfObject(game, object);
  const rest = pushOf(game, moment);
  if (rest) return { title: `push ${name}`, at, rest, subject: object };
  if (eventsOf(moment, 'secretFound').length > 0)
    return { title: 'find the secret door', at, subject: object };
  if (action.type === 'restart') return { title: 'start the level over' };
  const gifts = eventsOf(moment, 'received').flatMap(({ item: { ref } }) =>
    isOfUse(ref) && !isNeeded(ref) ? ref : [],
  );
  if (!matters && gifts.length === 0) return undefined;
  if (action.type === 'next') return { title: 'let the scene play out', at };
  if (action.type === 'wait') return { title: 'wait' };
  if (action.type === 'ability') return { title: `use the ability "${action.ability}"`, at };
  const struck = eventsOf(moment, 'hit').find(({ attacker }) => attacker.kind === 'hero');
  if (struck) return { title: `strike ${the(struck.target)}`, at: struck.target };
  if (object) {
    const title = `${VERBS[object.class] ?? 'use'} ${name}`;
    return {
      title,
      at: object.cells ? at : object,
      subject: object,
      rest: gifts.length > 0 ? ` for ${namesOf(gifts)}` : '',
    };
  }
  const { terrain = {}, width } = floor.map;
  const [ground] =
    Object.entries(terrain).find(([, cells]) => cells.includes(at.y * width + at.x)) ?? [];
  return {
    title: ground ? `step onto the ${game.definition('terrain', ground).name}` : 'go to the cell',
    at,
  };
}
