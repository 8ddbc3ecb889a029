<!-- The box in which the active cell is typed. What it holds goes to all the selected rows. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fillRows } from '../../project/table/bulk';
  import { usePane, type PendingEdit } from '../panes/pane.svelte';
  import { notify } from '../ui/notices.svelte';
  import { applyCells, attempt } from './actions';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    /** What was typed to start with. */
    text?: string;
    /** Gives the keyboard back to the grid, this many cells away. */
    onend: (rows: number, columns: number) => void;
    oncancel: () => void;
  }

  const { table, text, onend, oncancel }: Props = $props();
  const pane = usePane();
  const uid = $props.id();

  const MOST_OFFERED = 200;

  const { ids, column, before, start } = untrack(() => {
    const { selection, sheet } = table;
    const { id } = table.rows[selection.active.row]!;
    const column = table.columns[selection.active.column]!;
    const before = sheet.ownText(id, column);
    const start = text ?? (before || (sheet.isAdjusted(id, column) ? '' : sheet.text(id, column)));
    return { ids: table.selectedIds, column, before, start };
  });
  const isTall = /\n/.test(before);
  let value = $state(start);
  let fault = $state<string>();
  let isOver = false;

  const options = $derived.by(() => {
    const { field } = column;
    if (field.type === 'switch') return ['yes', 'no'];
    if (field.type === 'choice') return field.options;
    const known = field.type === 'ref' ? table.sheet.catalog.idsOf(field.to) : [];
    return known.filter((id) => id.includes(value)).slice(0, MOST_OFFERED);
  });

  /** Looking at an inherited value and leaving does not make it the row's own. */
  function commit(): boolean {
    const isUntouched = text === undefined && value === start && ids.length === 1;
    fault = isUntouched
      ? undefined
      : attempt(() => applyCells(table, fillRows(table.sheet, ids, column, value)));
    return fault === undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, isComposing } = event;
    if (isComposing || (isTall && shiftKey && key === 'Enter')) return;
    if (key !== 'Enter' && key !== 'Tab' && key !== 'Escape') return;
    event.preventDefault();
    if (key !== 'Escape' && !commit()) return;
    isOver = true;
    const step = ids.length > 1 ? 0 : shiftKey ? -1 : 1;
    onend(key === 'Enter' ? step : 0, key === 'Tab' ? step : 0);
  }

  function leave() {
    isOver = true;
    if (value !== start || text !== undefined) commit();
    if (fault) notify(`"${value}" was not kept. ${fault}`, 'error');
  }

  function onblur() {
    // Another window has the focus, and will give it back.
    if (isOver || !document.hasFocus()) return;
    leave();
    oncancel();
  }

  // Saving and reloading do not take the focus from the box.
  onMount(() => {
    const pending: PendingEdit = {
      finish() {
        if (isOver) return;
        leave();
        onend(0, 0);
      },
      drop() {
        if (isOver) return true;
        isOver = true;
        oncancel();
        return false;
      },
    };
    pane.pending = pending;
    return () => {
      if (pane.pending === pending) pane.pending = undefined;
    };
  });

  function focus(box: HTMLInputElement | HTMLTextAreaElement) {
    box.focus({ preventScroll: true });
    if (text === undefined) box.select();
  }

  const stop = (event: Event) => event.stopPropagation();
  const shared = $derived({
    'aria-label': `${column.label} of ${ids.length > 1 ? `${ids.length} rows` : ids[0]}`,
    'aria-invalid': fault !== undefined,
    'data-own-undo': '',
    onkeydown,
    onblur,
    onmousedown: stop,
    ondblclick: stop,
  });
</script>

<div>
  {#if isTall}
    <textarea rows="5" {...shared} bind:value {@attach focus}></textarea>
  {:else}
    <input list={uid} autocomplete="off" {...shared} bind:value {@attach focus} />
    <datalist id={uid}>
      {#each options as option (option)}<option>{option}</option>{/each}
    </datalist>
  {/if}
  {#if fault}<p class="popup error" role="alert">{fault}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    color: var(--text);
    font-style: normal;
    font-weight: 400;
  }

  input,
  textarea {
    display: block;
    width: 100%;
    min-height: 27px;
    border-radius: 0;
  }

  p {
    width: 280px;
    padding: 6px 8px;
  }
</style>
