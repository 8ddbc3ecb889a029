// The formulas of types.yaml, each over the fields of one definition: checks and computed columns.
import type { Content } from '../../engine';
import { dataAt, own, type Data, type DataMap, type KeyPath } from '../../model/data';
import { exactProduct } from '../../model/decimal';
import { isAmount, takesFormula, type Field, type Kind } from '../../model/fields';
import type { Format } from '../../model/format';
import { evaluate, hasDice, variablesIn } from '../../model/formula/formula';
import { formatVariable } from '../../model/formula/names';
import { FormulaError, parseFormula, tryParseFormula } from '../../model/formula/parser';
import { rangeOf } from '../../model/formula/range';
import { startingValue, type Numbers } from '../../model/formula/starting';
import { mentionsIn } from '../../model/formula/tokens';
import { memoize } from '../../model/memoize';
import { didYouMean } from '../../model/suggest';
import { fieldFault } from './names';
import type { Finding } from '../problem';

const isReadable = (field: Field): boolean =>
  isAmount(field) || field.type === 'switch' || field.type === 'list';

export const ownColumnsOf = ({ own: declared }: Format, kind: string): Record<string, string> =>
  (declared && own(declared.types.columns, kind)) ?? {};

/** All that such a formula can name. */
export const namesFor = (format: Format, kind: Kind): string[] => [
  ...Object.entries(format.kinds[kind].fields).flatMap(([key, field]) =>
    isReadable(field) ? key : [],
  ),
  ...Object.keys(ownColumnsOf(format, kind)),
];

function faultIn(format: Format, kind: Kind, text: string): Omit<Finding, 'path'> | undefined {
  const formula = tryParseFormula(text);
  if (formula instanceof FormulaError)
    return {
      message: `This is not a valid formula: ${formula.message}.`,
      after: text.slice(0, formula.offset),
    };
  if (hasDice(formula)) return { message: 'This formula has dice, which are not rolled here.' };
  const names = namesFor(format, kind);
  const stray = mentionsIn(text).find(
    ({ owner = 'self', id }) => owner !== 'self' || !names.includes(id),
  );
  if (!stray) return undefined;
  const field = stray.owner === undefined ? own(format.kinds[kind].fields, stray.id) : undefined;
  // A field whose declaration has an error is not held against its uses.
  if (field?.type === 'any') return { message: '' };
  const message = field
    ? `"${stray.id}" is no number, so a formula cannot read it.`
    : `The ${kind} have no number "${formatVariable(stray)}".${didYouMean(stray.id, names)}`;
  return { message, after: text.slice(0, stray.start) };
}

/** The columns that `name` is worked out from, in turn, until it comes to itself. */
function circleFrom(columns: Record<string, string>, name: string): string[] | undefined {
  const ways = new Map([[name, [name]]]);
  for (const [last, way] of ways) {
    for (const { id } of mentionsIn(own(columns, last) ?? '')) {
      if (id === name) return [...way, id];
      if (!ways.has(id)) ways.set(id, [...way, id]);
    }
  }
  return undefined;
}

export interface OwnFormulas {
  findings: Finding[];
  /** Whether the formula at a path of types.yaml can be worked out. */
  isSound(...path: KeyPath): boolean;
}

export const ownFormulasOf = memoize((format: Format): OwnFormulas => {
  const { checks = {}, columns = {} } = format.own?.types ?? {};
  const ofChecks = Object.entries(checks).flatMap(([kind, list]) =>
    list.flatMap(({ test }, index) => {
      const fault = faultIn(format, kind as Kind, test);
      return fault ? { ...fault, path: ['checks', kind, index, 'test'] } : [];
    }),
  );
  const ofColumns = Object.entries(columns).flatMap(([kind, table]) =>
    Object.entries(table).flatMap(([name, text]): Finding | [] => {
      const path = ['columns', kind, name];
      const clash = fieldFault(name, format.kinds[kind as Kind]);
      if (clash)
        return { path, atKey: true, message: clash.replace('a built-in field', 'a field already') };
      const circle = circleFrom(table, name);
      if (circle)
        return { path, message: `This column is worked out from itself: ${circle.join(' → ')}.` };
      const fault = faultIn(format, kind as Kind, text);
      return fault ? { ...fault, path } : [];
    }),
  );
  const all = [...ofChecks, ...ofColumns];
  const faulty = new Set(all.map(({ path }) => path.slice(0, 3).join('.')));
  return {
    findings: all.filter(({ message }) => message !== ''),
    isSound: (...path) => !faulty.has(path.join('.')),
  };
});

/** A definition's numbers as these formulas read them. One that it does not set has no value. */
export class DefinitionNumbers {
  constructor(
    private readonly format: Format,
    private readonly kind: Kind,
    private readonly resolved: DataMap,
    private readonly stats: Content['stats'],
  ) {}

  /** Dice count as their mean, a chance in percent, a switch as 1 or 0, and a list as its length. */
  valueOf(name: string): number | undefined {
    const { format, kind, resolved } = this;
    const field = own(format.kinds[kind].fields, name);
    if (!field) {
      const column = own(ownColumnsOf(format, kind), name);
      const isSound = column !== undefined && ownFormulasOf(format).isSound('columns', kind, name);
      return isSound ? this.resultOf(column) : undefined;
    }
    const value: Data | undefined = dataAt(resolved, [name]);
    if (field.type === 'switch') return Number(value === true);
    if (Array.isArray(value)) return value.length;
    if (typeof value === 'number')
      return field.type === 'chance' ? exactProduct(value, 100) : value;
    if (typeof value !== 'string' || !takesFormula(field)) return undefined;
    const numbers = { stats: {}, ...resolved } as object as Numbers;
    return rangeOf(parseFormula(value), (variable) => startingValue(this.stats, numbers, variable))
      .mean;
  }

  resultOf(text: string): number | undefined {
    const formula = parseFormula(text);
    const values = new Map(variablesIn(formula).map(({ id }) => [id, this.valueOf(id)]));
    if ([...values.values()].includes(undefined)) return undefined;
    return evaluate(formula, NO_DICE, ({ id }) => values.get(id) ?? 0);
  }
}

const NO_DICE = { roll: () => 0 };
