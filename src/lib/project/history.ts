import { rebase } from './rebase';
import { invert, type Change, type Transaction } from './transaction';

/** The steps of a project, and how many of them are in effect. */
export class History {
  private all: Transaction[] = [];
  private done = 0;
  private lastBurst: string | undefined;

  get steps(): readonly Transaction[] {
    return this.all;
  }

  get position(): number {
    return this.done;
  }

  /** Transactions in a row that name the same `burst`, such as a run of typing, become one step. */
  record(transaction: Transaction, burst?: string): void {
    this.all.length = this.done;
    const previous = burst !== undefined && burst === this.lastBurst ? this.all.pop() : undefined;
    const changes = [...(previous?.changes ?? []), ...transaction.changes];
    this.done = this.all.push({ ...transaction, changes });
    this.lastBurst = burst;
  }

  /** Fits the steps round changes that are not its own. Returns those that had to be given up. */
  admit(outside: readonly Change[]): Transaction[] {
    const undos = this.all.slice(0, this.done).map(({ changes }) => invert(changes));
    const redos = this.all.slice(this.done).map(({ changes }) => changes);
    const past = rebase(undos.reverse(), outside).map((changes) => changes && invert(changes));
    const fitted = [...past.toReversed(), ...rebase(redos, outside)];
    const lost = this.all.filter((_, index) => !fitted[index]);
    this.all = this.all.flatMap((step, i) => (fitted[i] ? { ...step, changes: fitted[i] } : []));
    this.done = past.filter(Boolean).length;
    this.lastBurst = undefined;
    return lost;
  }

  back(): Transaction | undefined {
    this.lastBurst = undefined;
    return this.done > 0 ? this.all[--this.done] : undefined;
  }

  forward(): Transaction | undefined {
    this.lastBurst = undefined;
    return this.done < this.all.length ? this.all[this.done++] : undefined;
  }
}
