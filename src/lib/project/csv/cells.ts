// Cells as other games' tables write them: `135 (18d10+36)`, `30 ft.`, `+5`, a dash for nothing.
import { isAmount, type Field } from '../../model/fields';
import type { IdFinder } from './ids';

const NUMBER = String.raw`[-+−]?(?:\d[\d.,/ ]*)?[\d¼-¾⅐-⅞]`;
const WITH_NOTE = new RegExp(String.raw`^(${NUMBER}) *\(([^()]+)\)$`);
const WITH_UNIT = new RegExp(String.raw`^(${NUMBER}) *(\p{L}+\.?)$`, 'u');
const DICE = /^\d*d\d+(\s*[-+−–]\s*\d+)?$/i;

/** What stands where a column of numbers has none. */
export const isNothing = (cell: string): boolean => /^([-–—]*|n\/a)$/i.test(cell);

/** The number of `15 (natural armor)`. */
export const withoutNote = (cell: string): string => WITH_NOTE.exec(cell)?.[1] ?? cell;

export const noteOf = (cell: string): string => WITH_NOTE.exec(cell)?.[2]!.trim() ?? '';

/** The word that follows every number of a column, such as `ft.`. With two different ones, none. */
export function unitOf(cells: readonly string[]): string | undefined {
  let unit: string | undefined;
  for (const cell of cells) {
    if (isNothing(cell) || cell === '0') continue;
    const word = WITH_UNIT.exec(cell)?.[2]!.replace('.', '');
    // These make a number larger, and are no units.
    if (word === undefined || word !== (unit ??= word) || /^[kKMBx]$/.test(word)) return undefined;
  }
  return unit;
}

export const withoutUnit = (cell: string): string => WITH_UNIT.exec(cell)?.[1] ?? cell;

export const LIST_ENTRY = /[^,\s]([^,]*[^,\s])?/g;

export interface Tidying {
  /** Whether the column has a unit. */
  hasUnit: boolean;
  /** Else `+5` builds on a value, and a dash is a mistake. */
  isForeign: boolean;
}

/** A cell as our own tables would write it in this field. */
export function tidied(
  findId: IdFinder,
  field: Field,
  cell: string,
  { hasUnit, isForeign }: Tidying,
): string {
  if (field.type === 'text') return cell;
  const isOption = field.type === 'choice' && field.options.includes(cell);
  if (isForeign && isNothing(cell) && !isOption) return '';
  const entry = field.type === 'list' && !cell.startsWith('[') ? field.of : undefined;
  if (entry?.type === 'ref') return cell.replace(LIST_ENTRY, (one) => findId(entry.to, one) ?? one);
  if (field.type === 'ref') return findId(field.to, cell) ?? cell;
  if (!isAmount(field)) return cell;
  const note = noteOf(cell);
  // A mean stands before its dice.
  const amount = field.type === 'dice' ? (DICE.test(note) ? note : cell) : withoutNote(cell);
  const plain = (hasUnit ? withoutUnit(amount) : amount).replace(/[−–]/g, '-');
  return isForeign ? plain.replace(/^\+ ?(?=\d)/, '') : plain;
}
