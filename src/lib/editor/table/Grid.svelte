<!-- The cells. Only the rows in view exist, so that thousands scroll as ten do. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { isAmount } from '../../model/fields';
  import { nameOf } from '../../names/spans';
  import { ID, isNested, type Column } from '../../project/table/columns';
  import { pluralOf } from '../../schema/describe';
  import { follow } from '../names/actions';
  import { paste, selectedText } from './actions';
  import CellEditor from './CellEditor.svelte';
  import GridRow from './GridRow.svelte';
  import { handleGridKey } from './keys';
  import type { Spot } from './selection.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  const { rows, columns, selection } = $derived(table);
  const uid = $props.id();

  const ROW = 28;
  const SPARE_ROWS = 4;

  let grid: HTMLElement;
  let [scrollTop, height] = $state([0, 0]);
  let editing = $state.raw<{ text?: string }>();

  function widthOf(column: Column): number {
    const { field, label } = column;
    if (column === ID) return table.isTree ? 260 : 190;
    if (isNested(field) || (field.type === 'text' && field.format === 'paragraph')) return 280;
    const least =
      field.type === 'text' || field.type === 'ref' ? 136 : field.type === 'dice' ? 112 : 76;
    return Math.max(least, label.length * 7.5 + 34);
  }

  const widths = $derived(columns.map(widthOf));
  const leftOf = (column: number) => widths.slice(0, column).reduce((sum, one) => sum + one, 0);

  const first = $derived(Math.max(0, Math.floor(scrollTop / ROW) - SPARE_ROWS));
  const slots = $derived(Math.ceil(height / ROW) + 2 * SPARE_ROWS);
  const inView = $derived.by(() => {
    const length = Math.min(rows.length - first, slots);
    const indexes = Array.from({ length }, (_, index) => first + index);
    // The active cell is announced, and may be being typed in, wherever it is.
    const { row } = selection.active;
    if (indexes.includes(row) || !rows[row]) return indexes;
    return row < first ? [row, ...indexes] : [...indexes, row];
  });

  /** A row that scrolls in takes over the elements of one that has left, but never the active one's. */
  function slotOf(index: number): number {
    const { row } = selection.active;
    return index !== row && index % slots === row % slots ? -1 : index % slots;
  }

  const problems = $derived(
    new Map(
      table.project.checked.problems
        .toReversed()
        .flatMap((one) =>
          [1, 2].map(
            (n) => [`${one.owner} ${one.path?.slice(0, n).join('.') ?? ''}`, one] as const,
          ),
        ),
    ),
  );

  function reveal({ row, column }: Spot) {
    const { clientHeight, clientWidth } = grid;
    grid.scrollTop = Math.max(Math.min(grid.scrollTop, row * ROW), (row + 2) * ROW - clientHeight);
    const right = leftOf(column + 1) - clientWidth;
    grid.scrollLeft = Math.min(Math.max(grid.scrollLeft, right), leftOf(column) - widths[0]!);
  }

  const spotOf = ({ target }: Event): Spot | undefined => {
    const cell = (target as HTMLElement).closest<HTMLElement>('[data-column]');
    const row = cell?.parentElement!.dataset.row;
    return cell ? { row: Number(row), column: Number(cell.dataset.column) } : undefined;
  };

  function edit(text?: string) {
    if (selection.active.column === 0 || columns[selection.active.column]?.computed) return;
    reveal(selection.active);
    editing = { text };
  }

  function endEdit(rows: number, columns: number) {
    editing = undefined;
    grid.focus();
    if (rows || columns) selection.moveBy(rows, columns);
    reveal(selection.active);
  }

  function onkeydown(event: KeyboardEvent) {
    const rowsInView = Math.floor(height / ROW) - 1;
    if (event.target !== grid || !handleGridKey(table, { rowsInView, edit }, event)) return;
    event.preventDefault();
    if (/^(Arrow|Page|Home|End)/.test(event.key)) reveal(selection.corner);
  }

  function onmousedown(event: MouseEvent) {
    const spot = spotOf(event);
    if (!spot || event.button !== 0) return;
    // Before the selection moves, so that an open edit ends on its own cells.
    grid.focus();
    if (!event.ctrlKey && !event.metaKey) return selection.moveTo(spot, event.shiftKey);
    const column = columns[spot.column]!;
    const text = table.sheet.text(rows[spot.row]!.id, column);
    if (column.field.type === 'ref' && text)
      follow(table.project, table.panes, nameOf(column.field.to, text));
    else selection.toggleRow(spot.row);
  }

  function onmouseover(event: MouseEvent) {
    const spot =
      event.buttons === 1 && !editing && !event.ctrlKey && !event.metaKey && spotOf(event);
    if (spot && document.activeElement === grid) selection.moveTo(spot, true);
  }

  const whenFocused = (handle: (data: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (document.activeElement !== grid) return;
    event.preventDefault();
    handle(event.clipboardData!);
  };

  $effect(() => {
    void table.filter;
    untrack(() => selection.moveTo({ row: 0, column: selection.active.column }));
  });
</script>

<svelte:document
  oncopy={whenFocused((data) => data.setData('text/plain', selectedText(table)))}
  onpaste={whenFocused((data) => paste(table, data.getData('text/plain')))}
/>

<!-- svelte-ignore a11y_mouse_events_have_key_events (Shift and the arrows do the same) -->
<div
  class="grid"
  role="grid"
  tabindex="0"
  aria-label={pluralOf(table.kind)}
  aria-multiselectable="true"
  aria-rowcount={rows.length + 1}
  aria-activedescendant={rows.length > 0
    ? `${uid}-${selection.active.row}-${selection.active.column}`
    : undefined}
  style:--columns={widths.map((width) => `${width}px`).join(' ')}
  style:--width="{leftOf(columns.length)}px"
  style:--row="{ROW}px"
  bind:this={grid}
  bind:clientHeight={height}
  onscroll={() => (scrollTop = grid.scrollTop)}
  ondblclick={(event) => spotOf(event) && edit()}
  {onkeydown}
  {onmousedown}
  {onmouseover}
>
  <div class="head" role="row" aria-rowindex={1}>
    {#each columns as column (column.key)}
      {const sort = $derived(
        table.choices.sort?.key === column.key ? table.choices.sort : undefined,
      )}
      <div role="columnheader" aria-sort={sort && (sort.isDescending ? 'descending' : 'ascending')}>
        <button
          class={{ isAmount: isAmount(column.field) }}
          title="{column.key}: {column.field.help}"
          onclick={() => table.sortBy(column)}
        >
          <span class="clip">{column.label}</span>
          {#if sort?.isDescending}<ArrowDown size={12} />{:else if sort}<ArrowUp size={12} />{/if}
        </button>
      </div>
    {/each}
  </div>
  <div class="body" role="rowgroup" style:height="{rows.length * ROW}px">
    {#each inView as index (slotOf(index))}
      <GridRow {table} {index} row={rows[index]!} {uid} {problems}>
        {#snippet editor()}
          {#if editing}<CellEditor
              {table}
              text={editing.text}
              onend={endEdit}
              oncancel={() => (editing = undefined)}
            />{/if}
        {/snippet}
      </GridRow>
    {/each}
  </div>
</div>

<style>
  .grid {
    flex: 1;
    overflow: auto;
    outline: none;
    contain: strict;
    font-variant-numeric: tabular-nums;
    user-select: none;
  }

  .head,
  .body {
    width: var(--width);
  }

  .body {
    position: relative;
  }

  .head {
    position: sticky;
    z-index: 3;
    top: 0;
    display: grid;
    grid-template-columns: var(--columns);
    height: var(--row);
  }

  .head > div {
    border: solid var(--line-strong);
    border-width: 0 1px 1px 0;
    background: var(--ground);
  }

  .head > :first-child {
    position: sticky;
    left: 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: 100%;
    padding: 0 8px;
    font-weight: 600;
  }

  .isAmount {
    flex-direction: row-reverse;
  }

  button:hover {
    background: var(--hover);
  }
</style>
