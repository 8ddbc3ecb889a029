// What the prover knows of a game in progress: numbers by name, and nothing of cells or hit points.
import type { Point } from '../../grid/directions';

/** What is missing is 0. Never changed in place. */
export type Facts = ReadonlyMap<string, number>;

export const itemFact = (id: string): string => `items ${id}`;
export const statFact = (id: string): string => `stats ${id}`;
export const storyFact = (id: string): string => `story ${id}`;

/** That the doors of a floor with this name are open. */
export const doorFact = (floor: string, name: string): string => `doors ${floor} ${name}`;

/** That something has been taken, opened or done. Only the thing itself asks. */
export const doneFact = (what: string): string => `done ${what}`;

export function partsOfFact(fact: string): { kind: string; id: string } {
  const space = fact.indexOf(' ');
  return { kind: fact.slice(0, space), id: fact.slice(space + 1) };
}

export const isItemFact = (fact: string): boolean => fact.startsWith('items ');
export const isDoneFact = (fact: string): boolean => fact.startsWith('done ');

/** One way that something can turn out. */
export class Course {
  /** False if it takes luck, timing or skill that the prover cannot vouch for. */
  isSure = true;
  isWon = false;
  /** Set if it ran a rule that is beyond the prover, after which anything may follow. */
  beyond: { reason: string; mayHarm: boolean } | undefined;
  /** The item that did or did not drop, where that was left to chance. */
  gamble: { item: string; isLucky: boolean } | undefined;
  /** Whether a rule was passed over, which might have fired at another time. */
  isPartial = false;
  /** Where a rule put the hero. */
  movedTo: Point | undefined;
  /** The facts that it relied on. */
  needs: readonly string[] = [];
  /** The facts that it set. */
  changed: readonly string[] = [];

  constructor(public facts: Facts) {}

  get(fact: string): number {
    return this.facts.get(fact) ?? 0;
  }

  set(fact: string, value: number): void {
    if (this.get(fact) === value) return;
    const facts = new Map(this.facts);
    if (value === 0) facts.delete(fact);
    else facts.set(fact, value);
    this.facts = facts;
    this.changed = [...this.changed, fact];
  }

  rely(fact: string): void {
    this.needs = [...this.needs, fact];
  }

  /** A copy that cannot be counted on. */
  doubtful(): Course {
    const copy = new Course(this.facts);
    copy.isSure = false;
    copy.isWon = this.isWon;
    copy.beyond = this.beyond;
    copy.gamble = this.gamble;
    copy.isPartial = this.isPartial;
    copy.movedTo = this.movedTo;
    copy.needs = this.needs;
    copy.changed = this.changed;
    return copy;
  }
}
