// One kind's definitions as rows and columns.
import type { Catalog } from '../../content/catalog';
import type { Definition } from '../../content/unit';
import { FORMAT, type Content } from '../../engine';
import { dataAt, isMap, type Data } from '../../model/data';
import { formatPercent } from '../../model/decimal';
import { isAmount, takesFormula, type Field, type Kind } from '../../model/fields';
import { parseFormula } from '../../model/formula/parser';
import { rangeOf } from '../../model/formula/range';
import { startingValue } from '../../model/formula/starting';
import { normalize } from '../../model/normalize';
import { formatAmount } from '../amounts';
import { inline } from '../yaml/print';
import { isSame } from '../yaml/target';
import { ID, isNested, type Column } from './columns';

/** A value as one cell holds it. A list goes without its brackets. */
export function cellText(field: Field, value: Data | undefined): string {
  if (value === undefined || value === null) return '';
  if (isAmount(field) && isMap(value)) {
    const { plus, times = Number(plus) < 0 ? 1 : undefined } = value;
    const added = field.type === 'chance' && typeof plus === 'number' ? formatPercent(plus) : plus;
    // With "×1" before it, taking 2 away cannot pass for the number -2.
    return formatAmount(field, { times, plus: added } as Data, true);
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object')
    return isAmount(field) ? formatAmount(field, value, false) : String(value);
  const text = inline(value, false);
  return Array.isArray(value) && /^\[[^[\]]/.test(text) ? text.slice(1, -1) : text;
}

export class Sheet {
  readonly definitions: ReadonlyMap<string, Definition>;

  constructor(
    readonly catalog: Catalog,
    readonly kind: Kind,
    /** With no difficulty applied. */
    private readonly plain: Content,
    /** What the cells show. */
    readonly shown: Content = plain,
  ) {
    this.definitions = catalog.ofKind(kind);
  }

  /** What the definition itself says, as its author spelled it. */
  written(id: string, { path, computed }: Column): Data | undefined {
    return computed ? undefined : dataAt(this.definitions.get(id)?.written, path);
  }

  /** What the definition itself says, faults and all. */
  own(id: string, column: Column): Data | undefined {
    const value = this.written(id, column);
    return value === undefined ? value : normalize(column.field, value, FORMAT.vocabulary);
  }

  /** After inheritance and defaults, and before any difficulty. */
  base(id: string, { path }: Column): Data | undefined {
    return dataAt(this.plain[this.kind] as Data, [id, ...path]);
  }

  value(id: string, column: Column): Data | undefined {
    if (column.computed) return column.computed(id)?.value;
    return column === ID ? id : dataAt(this.shown[this.kind] as Data, [id, ...column.path]);
  }

  isAdjusted(id: string, column: Column): boolean {
    return (
      this.shown !== this.plain &&
      column !== ID &&
      !column.computed &&
      !isSame(this.value(id, column), this.base(id, column))
    );
  }

  parentOf(id: string): string | undefined {
    const definition = this.definitions.get(id);
    return definition && this.catalog.parentOf(definition)?.id;
  }

  /** The definition that gives the cell its value: the row's own, an ancestor, or none. */
  sourceOf(id: string, column: Column): string | undefined {
    if (column === ID || this.own(id, column) !== undefined) return id;
    const definition = this.definitions.get(id);
    if (!definition || !isInherited(column)) return undefined;
    const line = this.catalog.lineage(definition);
    return line.find(({ written }) => dataAt(written, column.path) !== undefined)?.id;
  }

  /** Empty where the definition says nothing itself. */
  ownText(id: string, column: Column): string {
    if (column === ID) return id;
    const spelled = isNested(column.field) ? this.written(id, column) : undefined;
    return cellText(column.field, spelled ?? this.own(id, column));
  }

  /** The value in the end. A list is given as its author wrote it, without defaults spelled out. */
  text(id: string, column: Column): string {
    const value = this.value(id, column);
    if (Array.isArray(value) && value.length === 0) return '';
    const source =
      isNested(column.field) && !this.isAdjusted(id, column) && this.sourceOf(id, column);
    return source ? this.ownText(source, column) : cellText(column.field, value);
  }

  /** For sorting and plotting. A formula counts as its mean, between a monster and the hero as they start. */
  amount(id: string, column: Column): number | undefined {
    const value = this.value(id, column);
    if (typeof value === 'number') return value;
    if (typeof value !== 'string' || !takesFormula(column.field)) return undefined;
    const { stats, hero, heroes, monsters } = this.shown;
    const self =
      (this.kind === 'monsters' ? monsters[id] : this.kind === 'heroes' && heroes[id]) || hero;
    const { mean } = rangeOf(parseFormula(value), (variable) =>
      startingValue(stats, (variable.owner ?? 'self') === 'self' ? self : hero, variable),
    );
    return column.field.type === 'chance' ? mean / 100 : mean;
  }
}

export const isInherited = ({ key, computed }: Column): boolean =>
  !computed && key !== 'name' && key !== 'extends';
