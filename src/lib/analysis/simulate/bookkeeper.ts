// Follows one run, and notes what each monster in it costs the hero.
import { trackBlame } from '../../engine';
import type { Culprit, GameEvent, GameState, Witnessed } from '../../engine';
import { getOrInsert } from '../../model/memoize';
import { addLedgers, type Fight, type LedgerRow } from './ledger';

/** An item that is used this soon after a blow was spent on that fight. */
const FIGHT_TURNS = 3;

type Account = Omit<Fight, 'seed'> & { supplies: number };

export class Bookkeeper {
  private readonly blame;
  private readonly accounts = new Map<Culprit, Account>();
  private last: { account: Account; turn: number } | undefined;

  constructor(private readonly state: GameState) {
    this.blame = trackBlame(state);
  }

  /** Call after each step. */
  take(events: readonly GameEvent[]): void {
    const { blame, state } = this;
    let used = 0;
    for (const event of events) {
      if (event.type === 'used' || (event.type === 'threw' && event.attacker.kind === 'hero'))
        used++;
      const foe = foeIn(event, used > 0);
      if (foe?.kind === 'monsters') this.fight(blame.behind(foe, state.floor.depth));
    }
    for (const [index, { culprit, amount }] of blame.harms.entries()) {
      const account = culprit && this.fight(culprit);
      if (!account) continue;
      account.hpLost += amount;
      account.isFatal = state.outcome === 'dead' && index === blame.harms.length - 1;
    }
    blame.harms.length = 0;
    if (this.last && state.turn - this.last.turn <= FIGHT_TURNS) this.last.account.supplies += used;
  }

  rows(seed: number): LedgerRow[] {
    return addLedgers(
      [...this.accounts].map(([{ monster, depth }, { supplies, ...fight }]) => ({
        monster,
        depth,
        met: 1,
        hpLost: fight.hpLost,
        supplies,
        deaths: Number(fight.isFatal),
        fights: [{ seed, ...fight }],
        seeds: [seed],
      })),
    );
  }

  private fight(culprit: Culprit): Account {
    const { turn } = this.state;
    const opened = () => ({ turn, hpLost: 0, isFatal: false, supplies: 0 });
    const account = getOrInsert(this.accounts, culprit, opened);
    this.last = { account, turn };
    return account;
  }
}

/** Whom the hero fights, by this event. What an item does to a monster is part of a fight too. */
function foeIn(event: GameEvent, isAfterItem: boolean): Witnessed | undefined {
  switch (event.type) {
    case 'hit':
    case 'missed':
    case 'stole':
      if (event.attacker.kind === 'hero') return event.target;
      return event.target.kind === 'hero' ? event.attacker : undefined;
    case 'hurt':
    case 'afflicted':
    case 'teleported':
    case 'pushed':
      return isAfterItem && event.target.seen ? event.target : undefined;
    default:
      return undefined;
  }
}
