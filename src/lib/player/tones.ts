import type { GameEvent } from '../engine';

export type Tone = 'plain' | 'good' | 'bad' | 'news';

const NEWS: GameEvent['type'][] = [
  'arrived',
  'won',
  'woke',
  'looted',
  'noticed',
  'said',
  'told',
  'read',
  'afflicted',
  'identified',
  'checkpointReached',
];

export function toneOf(event: GameEvent): Tone {
  switch (event.type) {
    case 'hit':
    case 'hurt':
      return event.target.kind === 'hero' ? 'bad' : 'plain';
    case 'died':
      return event.target.kind === 'hero' ? 'bad' : 'good';
    case 'healed':
      return event.target.kind === 'hero' ? 'good' : 'plain';
    case 'trapped':
    case 'compelled':
    case 'stole':
      return event.target.kind === 'hero' ? 'bad' : 'plain';
    case 'knockedOut':
      return 'bad';
    default:
      return NEWS.includes(event.type) ? 'news' : 'plain';
  }
}
