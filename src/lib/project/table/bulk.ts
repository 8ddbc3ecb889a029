// One change to many rows: "hp × 1.2", "xp + 5", "faction = undead".
import { FORMAT } from '../../engine';
import { dataAt, isMap, mapValues, type Data, type DataMap } from '../../model/data';
import { exactProduct, exactSum } from '../../model/decimal';
import { isAmount, type Field } from '../../model/fields';
import { FormulaError, parseFormula, tryParseFormula } from '../../model/formula/parser';
import { rangeOf } from '../../model/formula/range';
import { overlay, type Modifier } from '../../model/inherit';
import { normalize } from '../../model/normalize';
import { didYouMean } from '../../model/suggest';
import { parseAmount } from '../amounts';
import { findColumn, type Column } from './columns';
import {
  CellError,
  parseCell,
  readCell,
  spelled,
  withPlainNumbers,
  type CellEdit,
} from './read-cell';
import type { Sheet } from './sheet';

const { vocabulary } = FORMAT;

const CHANGE = /^\s*(.+?)\s*(=|[×*/÷+−-]=?(?=\s*[\d.,])|\sx(?=\s*[\d.,]))\s*(.*)$/is;
const EXAMPLES = 'Write a column and a change, such as "hp × 1.2", "xp + 5" or "armor = 2".';

/** One modifier that does the work of both, where there is such a one. */
function composed(first: Modifier, then: Modifier): Modifier {
  const times = exactProduct(first.times ?? 1, then.times ?? 1);
  const plus = exactSum(exactProduct(first.plus ?? 0, then.times ?? 1), then.plus ?? 0);
  return { ...(times !== 1 && { times }), ...(plus !== 0 && { plus }) };
}

const meanOf = (value: Data | undefined): number =>
  typeof value === 'string' && !(tryParseFormula(value) instanceof FormulaError)
    ? rangeOf(parseFormula(value)).mean
    : Number(value);

/** `own` with its factor kept, and with as much added as makes `wanted` of the parent's `below`. */
function keptOver(
  field: Field,
  below: Data,
  { times }: Modifier,
  wanted: Data,
): Modifier | undefined {
  const factor: DataMap = times === undefined ? {} : { times };
  const gap = exactSum(meanOf(wanted), -meanOf(overlay(field, below, factor, vocabulary)));
  const plus = field.type === 'dice' ? Math.round(gap) : gap;
  return Number.isFinite(plus) ? { ...factor, ...(plus !== 0 && { plus }) } : undefined;
}

/**
 * Each row ends up changed once: an heir whose parent is changed too simply follows it, and one
 * that builds on its parent goes on doing so.
 */
function modifyRows(
  sheet: Sheet,
  ids: readonly string[],
  column: Column,
  modifier: Modifier,
): CellEdit[] {
  const { field } = column;
  const over = (base: Data | undefined, value: Data | undefined): Data | undefined =>
    value === undefined ? base : overlay(field, base, value, vocabulary);
  const chosen = new Set(ids);
  const after = new Map<string, Data | undefined>();
  const edits: CellEdit[] = [];

  function settle(id: string): Data | undefined {
    const parent = sheet.parentOf(id);
    const own = dataAt(sheet.definitions.get(id)!.value, column.path);
    const before = sheet.base(id, column);
    const builds = parent !== undefined && (own === undefined || isMap(own));
    const below = builds ? after.get(parent) : undefined;
    const left = builds ? over(below, own) : before;
    const wanted = over(before, modifier as DataMap);
    // Scaling twice differs from scaling once only by rounding.
    const follows =
      builds && below !== sheet.base(parent, column) && !modifier.plus && !(isMap(own) && own.plus);
    if (!chosen.has(id) || wanted === undefined || wanted === left || follows) return left;
    const ownModifier: Modifier = isMap(own) ? own : {};
    const both = composed(ownModifier, modifier);
    const kept = builds && below !== undefined && keptOver(field, below, ownModifier, wanted);
    const building = builds && over(below, both as DataMap) === wanted ? both : kept;
    const value = building
      ? mapValues(building as DataMap, (amount, key) =>
          key === 'plus' ? spelled(field, amount) : amount,
        )
      : spelled(field, wanted);
    edits.push({
      id,
      column,
      value: isMap(value) && !Object.keys(value).length ? undefined : value,
    });
    return wanted;
  }

  for (const id of ids) {
    for (const { id: next } of sheet.catalog.lineage(sheet.definitions.get(id)!).reverse())
      if (!after.has(next)) after.set(next, settle(next));
  }
  return edits;
}

/** Puts what was typed into one column of many rows. @throws CellError */
export function fillRows(
  sheet: Sheet,
  ids: readonly string[],
  column: Column,
  text: string,
): CellEdit[] {
  const { field } = column;
  const reading = { isTyped: true, decimal: '.' } as const;
  const value = isAmount(field) && ids.length > 1 ? parseCell(field, text.trim(), reading) : null;
  if (!isMap(value)) return ids.flatMap((id) => readCell(sheet, id, column, text, reading) ?? []);
  return modifyRows(sheet, ids, column, modifierOf(column, value));
}

function modifierOf({ field, key }: Column, written: DataMap): Modifier {
  const modifier = normalize(field, written, vocabulary) as DataMap;
  if (Object.values(modifier).every(Number.isFinite)) return modifier;
  throw new CellError(`"${key}" can be changed only by a number. ${EXAMPLES}`);
}

/** @throws CellError */
export function changeRows(
  sheet: Sheet,
  ids: readonly string[],
  columns: readonly Column[],
  change: string,
): CellEdit[] {
  const [, name, sign = '', rest = ''] = CHANGE.exec(change) ?? [];
  if (name === undefined) throw new CellError(EXAMPLES);
  const column = findColumn(columns, name);
  if (!column) {
    const guess = didYouMean(
      name,
      columns.map(({ key }) => key),
    );
    throw new CellError(`There is no column "${name}".${guess}`);
  }
  if (sign === '=')
    return ids.flatMap((id) => readCell(sheet, id, column, rest, { isTyped: true }) ?? []);
  if (!isAmount(column.field))
    throw new CellError(`"${column.key}" is no number. Use "=" to set it.`);
  const operator = sign.trim()[0]!;
  const isDivision = /[/÷]/.test(operator);
  const isSum = /[+−-]/.test(operator);
  // With "×1" before it, taking 2 away cannot pass for the number -2.
  const text = withPlainNumbers(isSum ? `×1 ${operator}${rest}` : `×${rest}`);
  const written = parseAmount(column.field, text);
  const { times = 1, plus } = modifierOf(column, isMap(written) ? written : { times: text });
  const factor = isDivision ? Number((1 / times).toPrecision(6)) : times;
  return modifyRows(
    sheet,
    ids,
    column,
    modifierOf(column, isSum ? { plus: plus ?? 0 } : { times: factor, ...(plus && { plus }) }),
  );
}
