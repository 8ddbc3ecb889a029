import type { Transaction } from './transaction';

/** The steps of a project, and how many of them are in effect. */
export class History {
  private readonly all: Transaction[] = [];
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

  back(): Transaction | undefined {
    this.lastBurst = undefined;
    return this.done > 0 ? this.all[--this.done] : undefined;
  }

  forward(): Transaction | undefined {
    this.lastBurst = undefined;
    return this.done < this.all.length ? this.all[this.done++] : undefined;
  }
}
