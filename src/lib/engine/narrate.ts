// Turns events into log lines. The words themselves come from the game's phrasebook.
import { nameFromId } from '../model/resolve';
import type { TextKey } from '../text/english';
import type { GameEvent, Witnessed } from './events';
import type { Game } from './game';

export const levelName = (game: Game, id: string): string => game.level(id)?.name ?? nameFromId(id);

const BY_TARGET = {
  hurt: ['heroHurt', 'monsterHurt'],
  healed: ['heroHealed', 'monsterHealed'],
  died: ['heroDies', 'monsterDies'],
  teleported: ['heroTeleported', 'monsterTeleported'],
} as const;

const ABOUT_OTHERS = {
  woke: 'monsterWakes',
  looted: 'monsterDrops',
  met: 'met',
  traded: 'traded',
} as const;

function keyOf(event: GameEvent): TextKey {
  switch (event.type) {
    case 'hit':
      return event.attacker.kind === 'hero' ? 'heroHits' : 'monsterHits';
    case 'missed':
      return event.attacker.kind === 'hero' ? 'heroMisses' : 'monsterMisses';
    case 'hurt':
    case 'healed':
    case 'died':
    case 'teleported':
      return BY_TARGET[event.type][event.target.kind === 'hero' ? 0 : 1];
    case 'woke':
    case 'looted':
    case 'met':
    case 'traded':
      return ABOUT_OTHERS[event.type];
    case 'refused':
      return event.reason;
    default:
      return event.type;
  }
}

function sentenceFor(game: Game, event: GameEvent): string {
  const name = (who: Witnessed): string => game.definitionOf(who).name;
  const itemName = (ref: string): string => game.content.items[ref]!.name;
  return game.say(keyOf(event), {
    ...('attacker' in event && { attacker: name(event.attacker) }),
    ...('target' in event && { target: name(event.target) }),
    ...('amount' in event && { amount: event.amount }),
    ...('item' in event && { item: itemName(event.item) }),
    ...('items' in event && { items: event.items.map(itemName).join(', ') }),
    ...('level' in event && { level: levelName(game, event.level), depth: event.depth }),
    ...('owners' in event && { rules: event.owners.join(', ') }),
  });
}

export interface LogLine {
  text: string;
  /** The last event that the line tells of. */
  event: GameEvent;
}

/** Tells only of what the hero saw. A death shares a line with the blow that caused it. */
export function narrate(game: Game, events: readonly GameEvent[]): LogLine[] {
  const lines: LogLine[] = [];
  for (const event of events) {
    if ('target' in event && !event.target.seen) continue;
    const text = sentenceFor(game, event);
    if (text === '') continue;
    const before = lines.at(-1);
    const isSameTarget =
      'target' in event &&
      before &&
      'amount' in before.event &&
      before.event.target.id === event.target.id;
    if (event.type === 'died' && isSameTarget)
      Object.assign(before, { text: `${before.text} ${text}`, event });
    else lines.push({ text, event });
  }
  return lines;
}
