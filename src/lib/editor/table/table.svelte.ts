import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import { isDataOnly } from '../../content/data-only';
import { resolveContent } from '../../engine';
import { dataAt } from '../../model/data';
import { isAmount, type Kind } from '../../model/fields';
import { difficultiesOf } from '../../model/resolve';
import { columnsOf, ID, isNested, type Column } from '../../project/table/columns';
import { computedColumnsOf } from '../../project/table/computed';
import { filterRows, sortRows, treeRows, type Row } from '../../project/table/rows';
import { Sheet } from '../../project/table/sheet';
import type { Opener, Panes } from '../panes/panes.svelte';
import { Preference } from '../ui/preference.svelte';
import type { ProjectState } from '../workspace/project-state.svelte';
import { Selection } from './selection.svelte';

export interface TablePlace {
  type: 'table';
  kind: Kind;
  view?: 'tree' | 'plot';
}

interface Choices {
  filter?: string;
  sort?: { key: string; isDescending: boolean };
  /** Left out, those that the definitions use. */
  columns?: string[];
  difficulty?: string;
  /** The plot's. */
  x?: string;
  y?: string;
}

/** Before anyone chooses: the short values that some definition gives, and the usual numbers. */
function usualColumns(sheet: Sheet, all: Column[]): Column[] {
  const definitions = [...sheet.definitions.values()];
  return all.filter(({ key, path, field, computed }) => {
    if (computed || key === 'name' || field.ownName !== undefined) return true;
    // Where nothing is played, a number that nobody sets means nothing.
    const isUsual = path.length === 1 && isAmount(field) && 'default' in field;
    if (isUsual && !isDataOnly(sheet.shown)) return true;
    if (isNested(field) || field.group === 'Appearance') return false;
    if (field.type === 'text' && field.format === 'paragraph') return false;
    return definitions.some(({ written }) => dataAt(written, path) !== undefined);
  });
}

/** One kind's table: which rows and columns it shows, and which cells are selected. */
export class Table {
  readonly #choices: Preference<Choices>;
  readonly kind: Kind;
  readonly folded = new SvelteSet<string>();
  readonly selection = new Selection(() => [this.rows.length, this.columns.length]);

  constructor(
    readonly project: ProjectState,
    readonly panes: Pick<Panes, 'urlOf'> & Opener,
    private readonly place: () => TablePlace,
    /** Columns that no file holds. */
    private readonly measured: () => Column[] = () => [],
  ) {
    const { kind } = place();
    this.kind = kind;
    this.#choices = new Preference<Choices>(`table:${project.id}:${kind}`, {});
  }

  get choices(): Choices {
    return this.#choices.value;
  }

  choose(choices: Choices): void {
    this.#choices.value = { ...this.choices, ...choices };
  }

  get isTree(): boolean {
    return this.place().view === 'tree';
  }

  readonly difficulties = $derived.by(() => difficultiesOf(this.project.checked.bundle));

  readonly difficulty = $derived(
    this.difficulties.find((name) => name === this.choices.difficulty),
  );

  readonly sheet = $derived.by(() => {
    const { catalog, content, bundle } = this.project.checked;
    const { difficulty, kind } = this;
    const definitions = { [kind]: bundle.definitions[kind] };
    const shown = difficulty
      ? resolveContent({ ...bundle, definitions }, { difficulty }, catalog.format)
      : content;
    return new Sheet(catalog, kind, content, shown);
  });

  /** Without the id. */
  readonly allColumns = $derived.by(() => [
    ...this.measured(),
    ...columnsOf(this.sheet.catalog, this.sheet.kind),
    ...computedColumnsOf(this.sheet),
  ]);

  /** A column that was offered stays, though its last value is cleared. */
  readonly #offered: string[] = [];

  readonly columns = $derived.by(() => {
    const keys = this.choices.columns ?? this.#usualKeys();
    const measured = this.measured();
    return [
      ID,
      ...this.allColumns.filter((one) => keys.includes(one.key) || measured.includes(one)),
    ];
  });

  #usualKeys(): string[] {
    const keys = usualColumns(this.sheet, this.allColumns).map(({ key }) => key);
    this.#offered.push(...keys.filter((key) => !this.#offered.includes(key)));
    return this.#offered;
  }

  readonly filter = $derived(this.choices.filter ?? '');
  readonly #sort = $derived(this.choices.sort);
  readonly #everyId = $derived([...this.sheet.definitions.keys()].join());

  /** As in a spreadsheet, an edit does not move or hide its row until the order is asked for again. */
  readonly #ordered = $derived.by(() => {
    const filter = this.filter;
    const sort = this.#sort;
    void this.#everyId;
    return untrack(() => {
      const all = [ID, ...this.allColumns];
      const ids = filterRows(this.sheet, filter, this.columns, all);
      const column = all.find(({ key }) => key === sort?.key);
      return column ? sortRows(this.sheet, ids, column, sort!.isDescending) : ids;
    });
  });

  /** Those that pass the filter. */
  get ids(): string[] {
    return this.#ordered;
  }

  readonly rows: Row[] = $derived(
    this.isTree
      ? treeRows(this.sheet, this.ids, this.folded)
      : this.ids.map((id) => ({ id, depth: 0, hasHeirs: false })),
  );

  get selectedIds(): string[] {
    return this.selection.rows.map((row) => this.rows[row]!.id);
  }

  get selectedColumns(): Column[] {
    const { left, right } = this.selection.area;
    return this.columns.slice(left, right + 1);
  }

  /** Up, then down, then as the files have them. */
  sortBy({ key }: Column): void {
    const { sort } = this.choices;
    const isSame = sort?.key === key;
    this.choose({ sort: isSame && sort.isDescending ? undefined : { key, isDescending: isSame } });
  }

  toggleColumn({ key }: Column): void {
    const keys = this.columns.slice(1).map((column) => column.key);
    this.choose({ columns: keys.includes(key) ? keys.filter((k) => k !== key) : [...keys, key] });
  }

  toggleFold(id: string): void {
    if (!this.folded.delete(id)) this.folded.add(id);
  }

  open(id: string, column: Column = ID): void {
    const focus = column === ID ? undefined : { path: column.path };
    this.panes.open({ type: 'definition', kind: this.kind, id }, focus);
  }
}
