// A footprint says what a rule, a part or a map object might do, for reasoning without playing.
import { variablesIn } from './formula/formula';
import { needsOf } from './formula/needs';
import { parseFormula } from './formula/parser';
import { rangeOf } from './formula/range';
import { LIMITS } from './limits';

export type Subject =
  | 'hp'
  | 'item'
  /** A stat of one copy of an item. */
  | 'copy'
  /** That an item cannot be taken off. The id is its slot, and is empty if it has none. */
  | 'stuck'
  | 'status'
  | 'stat'
  /** A flag or a counter of the story. */
  | 'flag'
  | 'creature'
  | 'position'
  /** That doors of a name are open. */
  | 'door'
  /** That a map object is switched or moved. */
  | 'object'
  /** What terrain a cell has. */
  | 'ground'
  | 'wall'
  | 'flight'
  /** Whatever else makes one better in a fight, such as damage, armor or a tag. */
  | 'strength'
  /** What the hero has seen or identified. */
  | 'knowledge'
  /** What the hero has beaten, and the levels that it has gained by that. */
  | 'experience'
  /** The time of day or, with the id `turn`, the turns spent. */
  | 'time'
  /** A cooldown, or that something has happened once. */
  | 'timer'
  | 'luck'
  | 'difficulty'
  | 'battle'
  | 'scene'
  /** Which floor the hero is on. */
  | 'level'
  | 'checkpoint'
  | 'victory';

/** One thing in a game, as narrowly as can be told. What is left out may be anything. */
export interface Fact {
  what: Subject;
  id?: string;
  /** Whose: a target such as `self`, `hero` or `foes`, `floor` for an item that lies there, or `supply` for one that a monster throws. */
  of?: string;
  /**
   * How many or how much, before armor, resistance and bounds. Nothing happens with less than the
   * least of a need. An item that is added with no range is one that changes hands.
   */
  range?: readonly [least: number, most: number];
  /** For a need of a number: all values above this are alike to it. */
  threshold?: number;
  /** For a need of a number: whatever meets it, less meets it too. */
  isCeiling?: boolean;
  /** For a need of an effect: it decides what the effect does, as a condition would, so more of it may be worse. */
  isTested?: boolean;
  /** For a need: its exact value counts, as it does in a formula. */
  isComputed?: boolean;
  /** For a level, the name of the object that the hero arrives at, or the cells that it may. */
  at?: string | readonly { x: number; y: number }[];
  /** For a level with no id: it is the floor before this one, at its stairs, and not the next. */
  isBack?: boolean;
  /** For a victory: it comes only by leading on from the last floor. */
  isAtEnd?: boolean;
  /** For a position: it is walked to, and so never lies past a wall, a door or a drop. */
  onFoot?: boolean;
}

/**
 * It holds what the thing does by itself. What follows has a footprint of its own: the rules that
 * are set off, a status or an item that is given (with its `worth`), or a monster that dies.
 */
export interface Footprint {
  needs: readonly Fact[];
  adds: readonly Fact[];
  removes: readonly Fact[];
}

/** In loops, because `flatMap` took a tenth of a large game's verdict. */
export function joined(...footprints: Partial<Footprint>[]): Footprint {
  const all: Record<keyof Footprint, Fact[]> = { needs: [], adds: [], removes: [] };
  for (const { needs, adds, removes } of footprints) {
    if (needs) for (const fact of needs) all.needs.push(fact);
    if (adds) for (const fact of adds) all.adds.push(fact);
    if (removes) for (const fact of removes) all.removes.push(fact);
  }
  return all;
}

/** Whether one of `facts` may be about this subject and, if it is given, this id. */
export const mentions = (facts: readonly Fact[], what: Subject, id?: string): boolean =>
  facts.some((fact) => fact.what === what && (id === undefined || (fact.id ?? id) === id));

/** Whether a creature with this footprint neither walks nor leaves by its own rules. */
export const staysPut = ({ adds, removes }: Footprint): boolean =>
  !mentions(adds, 'position') && !mentions(removes, 'creature');

export const needing = (...subjects: Subject[]): Partial<Footprint> => ({
  needs: subjects.map((what) => ({ what })),
});

/** For a number that must lie within bounds, as a condition's `min` and `max` give them. */
export function needingWithin(
  fact: Fact,
  { min, max }: { min?: number; max?: number },
): Partial<Footprint> {
  const least = min ?? (max === undefined ? 1 : 0);
  const tested = { ...fact, threshold: Math.max(least, max ?? 0) };
  return {
    needs: [
      least > 0
        ? { ...tested, range: [least, least] }
        : { ...tested, ...(min === undefined && { isCeiling: true }) },
    ],
  };
}

/** A need that is looked at, and without which something may still happen. */
export const optional = (fact: Fact): Fact => ({ ...fact, range: undefined, isCeiling: undefined });

/** For what may go either way. */
export const changing = (...facts: Fact[]): Partial<Footprint> => ({ adds: facts, removes: facts });

/** One of each, for a list of ids. */
export const itemFacts = (ids: readonly (string | undefined)[], of: string): Fact[] =>
  [...new Set(ids)].flatMap((id) => {
    const count = ids.filter((other) => other === id).length;
    return id === undefined ? [] : { what: 'item', id, of, range: [count, count] };
  });

/** What some amounts or chances read and roll. */
export const computing = (...written: (number | string | undefined)[]): Partial<Footprint> => ({
  needs: written.flatMap((one) => (typeof one === 'string' ? needsOf(parseFormula(one)) : [])),
});

/** Adding a roll of `written` to `fact`. With a `sign` of -1, it is taken away. */
export function rolling(fact: Fact, written: number | string, sign: 1 | -1 = 1): Footprint {
  const formula = parseFormula(written);
  const needs = needsOf(formula);
  // The range tells a counter that is counted down from one that is only cleared.
  if (variablesIn(formula).length > 0)
    return { needs, adds: [fact], removes: [{ ...fact, range: [0, LIMITS.amount] }] };
  const { min, max } = rangeOf(formula);
  const up: Fact[] = max > 0 ? [{ ...fact, range: [Math.max(0, min), max] }] : [];
  const down: Fact[] = min < 0 ? [{ ...fact, range: [Math.max(0, -max), -min] }] : [];
  return sign > 0 ? { needs, adds: up, removes: down } : { needs, adds: down, removes: up };
}
