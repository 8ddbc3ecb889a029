// Words for the ids and numbers that content is written in.
import type { Game, GameEvent, WorldView } from '../engine';
import type { Bounds } from '../model/formula/bounds';
import { isLack, killerOf, ownNameOf } from '../play/cause';
import { statName } from '../play/narrate';
import { exactProduct } from '../model/decimal';
import { nameFromId } from '../model/resolve';
import { english, type TextKey } from '../text/english';
import { capitalize, type Phrasebook } from '../text/phrasebook';

/** The game's words, with the values that they show now. */
export const wordsOf =
  (world: WorldView): Phrasebook =>
  (key, blanks) =>
    world.say(key, blanks);

/** A common difficulty or slot has a text of its own; any other is the designer's own word. */
export function termFor(say: Phrasebook, kind: 'difficulty' | 'slot', id: string): string {
  const key = kind + capitalize(id);
  return Object.hasOwn(english, key) ? say(key as TextKey) : capitalize(nameFromId(id));
}

export const percent = (say: Phrasebook, chance: number): string =>
  say('percent', { amount: exactProduct(chance, 100) });

export { statName };

/** Such as "3 mana". */
export const amountsOf = (game: Game, amounts: [stat: string, amount: number][]): string[] =>
  amounts.map(([id, amount]) => game.say('statAmount', { amount, stat: statName(game, id) }));

export const rollRange = ({ min, max }: Bounds): string =>
  min === max ? `${min}` : `${min}–${max}`;

/** Such as 12:05. */
export const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function causeOfDeath(game: Game, events: readonly GameEvent[]): string | undefined {
  const death = events.findLast((event) => event.type === 'died' && event.target.kind === 'hero');
  if (death?.type !== 'died' || death.cause === undefined) return undefined;
  const killer = killerOf(game, death.target.ref, death.cause);
  if (/^levels\..+\.trap$/.test(killer)) return game.say('trap');
  const name = ownNameOf(game.content, killer);
  return name && isLack(game.content, killer) ? game.say('lackOf', { stat: name }) : name;
}
