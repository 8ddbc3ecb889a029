<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { Problem } from '../../content/problem';
  import { isMap } from '../../model/data';
  import { isAmount } from '../../model/fields';
  import { ID, type Column } from '../../project/table/columns';
  import type { Row } from '../../project/table/rows';
  import ThingIcon from '../tree/ThingIcon.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    row: Row;
    index: number;
    uid: string;
    /** By owner and column. */
    problems: ReadonlyMap<string, Problem>;
    /** Shown in the active cell. */
    editor: Snippet;
  }

  const { table, row, index, uid, problems, editor }: Props = $props();
  const { sheet, selection, kind } = $derived(table);
  const id = $derived(row.id);

  function describe(column: Column) {
    const problem = problems.get(`${kind}.${id} ${column === ID ? '' : column.key}`);
    const source = sheet.sourceOf(id, column);
    const isModified = isAmount(column.field) && isMap(sheet.own(id, column));
    const isAdjusted = sheet.isAdjusted(id, column);
    const text = (problem && !isModified && sheet.ownText(id, column)) || sheet.text(id, column);
    const origin =
      column.computed?.(id)?.note ??
      (source === id ? text : source ? `Inherited from ${source}` : text && 'The default');
    return {
      text,
      note: isModified ? sheet.ownText(id, column) : '',
      title: problem?.message ?? (isAdjusted ? `As it is on ${table.difficulty}` : origin),
      classes: [
        problem?.severity,
        {
          isInherited: column.computed ? column.computed(id)?.isUnsure : source !== id,
          isAdjusted,
          isAmount: isAmount(column.field),
        },
      ],
    };
  }

  const cells = $derived(table.columns.map(describe));
</script>

<div role="row" aria-rowindex={index + 2} data-row={index} style:--index={index}>
  {#each cells as { text, note, title, classes }, at (at)}
    {const isActive = $derived(selection.active.row === index && selection.active.column === at)}
    <div
      id="{uid}-{index}-{at}"
      role={at === 0 ? 'rowheader' : 'gridcell'}
      class={['cell', classes, { isActive }]}
      aria-selected={selection.has(index, at)}
      data-column={at}
      {title}
    >
      {#if at > 0}
        {#if note}<small>{note}</small>{/if}
        <span class="clip">{text}</span>
        {#if isActive}{@render editor()}{/if}
      {:else}
        {#if table.isTree}
          <span class="twig" style:--depth={Math.min(row.depth, 8)}>
            {#if row.hasHeirs}
              {const isOpen = $derived(!table.folded.has(id))}
              <button
                tabindex="-1"
                aria-label="Heirs of {id}"
                aria-expanded={isOpen}
                onclick={() => table.toggleFold(id)}
              >
                <ChevronRight size={14} style={isOpen ? 'rotate: 90deg' : ''} />
              </button>
            {/if}
          </span>
        {/if}
        <ThingIcon {kind} {id} size={18} />
        <a
          class="clip"
          tabindex="-1"
          draggable="false"
          href={table.panes.urlOf({ type: 'definition', kind, id })}
        >
          {id}
        </a>
      {/if}
    </div>
  {/each}
</div>

<style>
  [role='row'] {
    position: absolute;
    top: calc(var(--index) * var(--row));
    display: grid;
    grid-template-columns: var(--columns);
    height: var(--row);
  }

  .cell {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 8px;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    background: var(--panel);
    cursor: cell;
  }

  .isActive {
    position: relative;
    outline: 1px solid var(--line-strong);
    outline-offset: -2px;
  }

  :global([role='grid']:focus-within) .isActive {
    outline: 2px solid var(--accent);
  }

  [role='rowheader'].cell {
    position: sticky;
    z-index: 1;
    left: 0;
    border-right-color: var(--line-strong);
  }

  [aria-selected='true'] {
    background-image: linear-gradient(var(--selected), var(--selected));
  }

  .isAmount {
    justify-content: end;
  }

  .isInherited {
    color: var(--muted);
    font-style: italic;
  }

  span.clip {
    /* Room for the lean of italics. */
    padding-right: 2px;
  }

  .isAdjusted {
    color: var(--link);
    font-weight: 600;
  }

  :is(.error, .warning) .clip {
    text-decoration: underline wavy;
  }

  small {
    margin-right: auto;
    color: var(--accent);
    font-weight: 400;
    white-space: nowrap;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .twig {
    display: flex;
    flex: none;
    justify-content: end;
    width: calc(14px + var(--depth) * 18px);
    height: calc(100% + 1px);
    background: repeating-linear-gradient(
        90deg,
        #0000 0 6px,
        var(--line-strong) 0 7px,
        #0000 0 18px
      )
      0 0 / calc(100% - 14px) no-repeat;
  }

  button {
    display: grid;
    place-items: center;
  }
</style>
