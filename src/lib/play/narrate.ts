// Turns events into log lines. The words themselves come from the game's phrasebook.
import type { Game } from '../engine';
import { type GameEvent, type Witnessed } from '../engine';
import { own } from '../model/data';
import { nameFromId } from '../model/resolve';
import type { TextKey } from '../text/english';
import type { Blanks, ProperName } from '../text/phrasebook';
import { depthKey } from './depth';

export const levelName = (game: Game, id: string): string => game.level(id)?.name ?? nameFromId(id);

export const statName = ({ content }: Game, id: string): string =>
  own(content.stats, id)?.name ?? nameFromId(id);

export function abilityName({ content }: Game, id: string): string {
  const all = [content.hero, ...Object.values(content.heroes)].flatMap(
    ({ abilities }) => abilities,
  );
  return all.find((ability) => ability.id === id)?.name ?? nameFromId(id);
}

/** The words for the hero, and for anyone else. `null` says nothing. */
const BY_TARGET = {
  hurt: ['heroHurt', 'monsterHurt'],
  healed: ['heroHealed', 'monsterHealed'],
  died: ['heroDies', 'monsterDies'],
  teleported: ['heroTeleported', 'monsterTeleported'],
  afflicted: ['heroAfflicted', 'monsterAfflicted'],
  recovered: ['heroRecovered', 'monsterRecovered'],
  compelled: ['heroCompelled', null],
  pushed: ['heroPushed', 'monsterPushed'],
  trapped: ['heroTrapped', 'monsterTrapped'],
  said: ['answered', 'monsterSays'],
  woke: [null, 'monsterWakes'],
  looted: ['dropped', 'monsterDrops'],
  appeared: [null, 'monsterAppears'],
  vanished: [null, 'monsterTeleported'],
  split: [null, 'monsterSplits'],
  transformed: [null, 'monsterTransforms'],
  resisted: ['heroResists', 'monsterResists'],
  defended: ['heroDefends', 'monsterDefends'],
} as const satisfies Partial<Record<GameEvent['type'], [TextKey | null, TextKey | null]>>;

/** The words for when the hero does it, suffers it, or only looks on. */
const BY_PARTIES = {
  hit: ['heroHits', 'monsterHits', 'otherHits'],
  missed: ['heroMisses', 'monsterMisses', 'otherMisses'],
  stole: ['heroSteals', 'monsterSteals', 'otherSteals'],
  threw: ['heroThrows', 'monsterThrows', 'monsterThrows'],
  moved: ['heroMoves', 'monsterMoves', 'monsterMoves'],
} as const satisfies Partial<Record<GameEvent['type'], TextKey[]>>;

/** These are seen or heard, or bring their own words. */
const WORDLESS: readonly GameEvent['type'][] = [
  'shot',
  'swept',
  'told',
  'walked',
  'paused',
  'faded',
  'jumped',
  'swung',
  'sounded',
];

const isIn = <T extends object, E extends GameEvent>(
  table: T,
  event: E,
): event is E & { type: keyof T } => event.type in table;

function keyOf(game: Game, event: GameEvent): TextKey | null {
  if (event.type === 'arrived') return depthKey(game.content, 'arrived', game.level(event.level));
  if (event.type === 'refused') return event.reason;
  if (WORDLESS.includes(event.type)) return null;
  if (event.type === 'stashUsed') return event.isBroken ? 'stashBroken' : 'stashSearched';
  if (isIn(BY_TARGET, event)) return BY_TARGET[event.type][event.target.kind === 'hero' ? 0 : 1];
  if (!isIn(BY_PARTIES, event)) return event.type as TextKey;
  const role =
    event.attacker.kind === 'hero' ? 0 : 'target' in event && event.target.kind === 'hero' ? 1 : 2;
  if (event.type === 'hit' && event.verb !== undefined && role > 0)
    return role === 1 ? 'monsterVerbs' : 'otherVerbs';
  return BY_PARTIES[event.type][role];
}

const nameOf = ({
  name,
  proper,
}: Witnessed | Pick<Witnessed, 'name' | 'proper'>): string | ProperName =>
  proper ? { proper: name } : name;

function blanksOf(game: Game, event: GameEvent): Blanks {
  return {
    ...('attacker' in event && { attacker: nameOf(event.attacker) }),
    ...('target' in event && { target: nameOf(event.target) }),
    ...('into' in event && { into: nameOf(event.into) }),
    ...('amount' in event && { amount: event.amount }),
    ...('verb' in event && { verb: event.verb }),
    ...('text' in event && { text: event.text }),
    ...('status' in event && { status: game.definition('statuses', event.status).name }),
    ...('ability' in event && { ability: abilityName(game, event.ability) }),
    ...('item' in event && { item: nameOf(event.item) }),
    ...('move' in event && { move: game.definition('moves', event.move).name }),
    ...('stat' in event && { stat: statName(game, event.stat) }),
    ...('foes' in event && { foes: event.foes.map(({ name }) => name).join(', ') }),
    ...('was' in event && { was: nameOf(event.was) }),
    ...('items' in event && { items: event.items.map(({ name }) => name).join(', ') }),
    ...('level' in event && { level: levelName(game, event.level), depth: event.depth }),
    ...('owners' in event && { rules: event.owners.join(', ') }),
  };
}

export interface LogLine {
  text: string;
  /** The last event that the line tells of. */
  event: GameEvent;
}

const isSeen = (event: GameEvent): boolean =>
  'target' in event ? event.target.seen : !('attacker' in event) || event.attacker.seen;

/** Tells only of what the hero saw. A death shares a line with the blow that caused it. */
export function narrate(game: Game, events: readonly GameEvent[]): LogLine[] {
  const lines: LogLine[] = [];
  for (const event of events.filter(isSeen)) {
    const key = keyOf(game, event);
    const text = key
      ? game.say(key, blanksOf(game, event), event.values)
      : event.type === 'told'
        ? event.text
        : '';
    if (text === '') continue;
    const before = lines.at(-1);
    const isFatalBlow =
      event.type === 'died' &&
      before &&
      'amount' in before.event &&
      'target' in before.event &&
      before.event.target.id === event.target.id;
    if (isFatalBlow) Object.assign(before, { text: `${before.text} ${text}`, event });
    else lines.push({ text, event });
  }
  return lines;
}
