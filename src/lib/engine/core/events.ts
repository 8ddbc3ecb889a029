import type { Point } from '../../grid/directions';
import type { Values } from '../../text/phrasebook';
import type { Creature } from '../state/creature';

/** A creature as it stood when something happened to it. */
export type Witnessed = Pick<Creature, 'id' | 'kind' | 'ref' | 'x' | 'y'> & {
  name: string;
  proper: boolean;
  /** Whether the hero could see it. */
  seen: boolean;
};

/** An item by the name that the hero knew it by. */
export interface KnownItem {
  ref: string;
  name: string;
  proper: boolean;
}

export type Refusal =
  | 'nothingHere'
  | 'notCarried'
  | 'keyInUse'
  | 'stuck'
  | 'notUsable'
  | 'noTrade'
  | 'cannotPay'
  | 'noChoice'
  | 'noTarget'
  | 'noAbility'
  | 'notReady'
  | 'cannotAfford'
  | 'noRestart'
  | 'sealed'
  | 'noPoints'
  | 'noLevelUp'
  | 'noBattle'
  | 'notInBattle'
  | 'noSuchMove'
  | 'outOfReach'
  | 'noEscape';

/** What a scene shows, and waits on. */
export type Beat =
  | { type: 'said'; target: Witnessed; text: string }
  | { type: 'told'; text: string }
  /** `from` is where the walker's feet were, in cells. */
  | { type: 'walked'; target: Witnessed; from: Point; seconds: number }
  | { type: 'paused' | 'faded'; seconds: number };

/** What a step brought about. Plain moves are not reported: they can be read from the state. */
export type GameEvent = Happening & {
  /** What the formulas in the game's own `text` came to at that moment, if it has any. */
  values?: Values;
};

type Happening =
  | { type: 'hit'; attacker: Witnessed; target: Witnessed; amount: number; verb?: string }
  | { type: 'missed' | 'shot'; attacker: Witnessed; target: Witnessed }
  | { type: 'threw'; attacker: Witnessed; item: KnownItem; to: Point }
  | { type: 'stole'; attacker: Witnessed; target: Witnessed; item: KnownItem }
  | { type: 'hurt' | 'healed'; target: Witnessed; amount: number }
  /** For the hero, `cause` is the path of what killed it: a creature, a rule or a rule's owner. */
  | { type: 'died'; target: Witnessed; cause?: string }
  | { type: 'woke' | 'resisted' | 'met' | 'traded' | 'swapped'; target: Witnessed }
  | { type: 'appeared' | 'vanished' | 'split' | 'pushed' | 'trapped'; target: Witnessed }
  | { type: 'transformed'; target: Witnessed; into: Witnessed }
  | { type: 'teleported'; target: Witnessed; to: Point }
  | { type: 'afflicted' | 'recovered' | 'compelled'; target: Witnessed; status: string }
  | Beat
  | { type: 'read' | 'answered'; text: string }
  | { type: 'looted'; target: Witnessed; item: KnownItem }
  | { type: 'pickedUp' | 'dropped' | 'received' | 'lost' | 'locked' | 'unlocked'; item: KnownItem }
  | { type: 'used' | 'spent' | 'equipped' | 'unequipped'; item: KnownItem }
  | { type: 'identified' | 'altered'; item: KnownItem; was: KnownItem }
  | { type: 'noticed'; items: KnownItem[] }
  | { type: 'usedAbility'; ability: string }
  /** The cells that an effect on a line or a radius covered, for drawing. */
  | { type: 'swept'; cells: Point[] }
  | { type: 'arrived'; level: string; depth: number }
  | { type: 'revealed' | 'won' | 'chestOpened' | 'leverPulled' | 'doorOpened' | 'doorClosed' }
  | { type: 'checkpointReached' | 'knockedOut' | 'restarted' }
  | { type: 'battleOpened'; foes: Witnessed[] }
  | { type: 'moved'; attacker: Witnessed; move: string }
  | { type: 'defended' | 'joined' | 'fainted'; target: Witnessed }
  | { type: 'timedBlow' | 'timedGuard' | 'fled' | 'cornered' | 'battleWon' }
  | { type: 'gainedXp' | 'leveledUp'; amount: number }
  | { type: 'rewarded'; stat: string; amount: number }
  | { type: 'jumped' | 'swung' | 'fell' | 'nightFell' | 'dayBroke' }
  | { type: 'secretFound' }
  | { type: 'stashUsed'; at: Point; isBroken: boolean }
  | { type: 'sounded'; sound: string }
  | { type: 'refused'; reason: Refusal }
  | { type: 'floorFull'; amount: number; owners: string[] }
  | { type: 'rulesCut'; owners: string[] };
