import type { Point } from '../grid/directions';
import type { Creature } from './state';

/** A creature as it stood when something happened to it. */
export type Witnessed = Pick<Creature, 'id' | 'kind' | 'ref' | 'x' | 'y'> & {
  /** Whether the hero could see it. */
  seen: boolean;
};

export type Refusal = 'nothingHere' | 'notCarried' | 'notUsable' | 'noTrade' | 'cannotPay';

/** What a step brought about. Plain moves are not reported: they can be read from the state. */
export type GameEvent =
  | { type: 'hit'; attacker: Witnessed; target: Witnessed; amount: number }
  | { type: 'missed'; attacker: Witnessed; target: Witnessed }
  | { type: 'hurt' | 'healed'; target: Witnessed; amount: number }
  | { type: 'died' | 'woke' | 'met' | 'traded'; target: Witnessed }
  | { type: 'teleported'; target: Witnessed; to: Point }
  | { type: 'looted'; target: Witnessed; item: string }
  | { type: 'pickedUp' | 'dropped' | 'received' | 'locked'; item: string }
  | { type: 'used' | 'equipped' | 'unequipped'; item: string }
  | { type: 'noticed'; items: string[] }
  | { type: 'arrived'; level: string; depth: number }
  | { type: 'revealed' | 'won' }
  | { type: 'refused'; reason: Refusal }
  | { type: 'rulesCut'; owners: string[] };
