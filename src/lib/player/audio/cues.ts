// Which sounds the events of one action set off.
import type { Content, GameEvent } from '../../engine';
import type { Cue, SoundDefinition } from '../../model/definitions/sounds';

const PLAIN: Partial<Record<GameEvent['type'], Cue>> = {
  missed: 'miss',
  pickedUp: 'pickup',
  received: 'pickup',
  rewarded: 'coin',
  used: 'use',
  usedAbility: 'use',
  equipped: 'use',
  said: 'talk',
  read: 'talk',
  traded: 'trade',
  unlocked: 'open',
  doorOpened: 'open',
  secretFound: 'open',
  chestOpened: 'open',
  leverPulled: 'open',
  stashUsed: 'open',
  refused: 'refuse',
  locked: 'refuse',
  cornered: 'refuse',
  arrived: 'arrive',
  checkpointReached: 'checkpoint',
  jumped: 'jump',
  swung: 'swing',
  battleOpened: 'battle',
  timedBlow: 'timed',
  timedGuard: 'timed',
  battleWon: 'victory',
  leveledUp: 'levelUp',
  won: 'win',
  knockedOut: 'lose',
};

function cueOf(event: GameEvent): Cue | undefined {
  if ('target' in event && !event.target.seen) return undefined;
  const isHero = 'target' in event && event.target.kind === 'hero';
  if (event.type === 'hit' || event.type === 'hurt') return isHero ? 'hurt' : 'hit';
  if (event.type === 'died') return isHero ? 'lose' : 'defeat';
  return event.type === 'healed' ? (isHero ? 'heal' : undefined) : PLAIN[event.type];
}

/** Each sound once, however many events ask for it. */
export function soundsFor(
  { sounds }: Pick<Content, 'sounds'>,
  events: readonly GameEvent[],
): SoundDefinition[] {
  const cues = new Set(events.map(cueOf));
  const named = new Set(events.flatMap((event) => (event.type === 'sounded' ? event.sound : [])));
  return Object.entries(sounds).flatMap(([id, sound]) =>
    named.has(id) || sound.on.some((cue) => cues.has(cue)) ? sound : [],
  );
}
