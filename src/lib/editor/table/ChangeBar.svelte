<!-- Changes a column in the selected rows or, with one row selected, in all that are shown. -->
<script lang="ts">
  import { changeRows } from '../../project/table/bulk';
  import { counted } from '../../text/grammar';
  import { notify } from '../ui/notices.svelte';
  import { applyCells, attempt } from './actions';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  let change = $state('');
  let fault = $state<string>();

  const isSelected = $derived(table.selectedIds.length > 1);
  const ids = $derived(isSelected ? table.selectedIds : table.ids);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    fault = attempt(() => {
      const edits = changeRows(table.sheet, ids, table.allColumns, change);
      const label = `${change.trim()} in ${counted(ids.length, 'row')}`;
      applyCells(table, edits, label);
      notify(edits.length > 0 ? `Applied ${label}.` : 'That changes nothing.');
      change = '';
    });
  }
</script>

<form class="bar" {onsubmit}>
  <input
    aria-label="Change many rows"
    placeholder="Change many rows: hp × 1.2"
    autocomplete="off"
    aria-invalid={fault !== undefined}
    data-own-undo
    bind:value={change}
    oninput={() => (fault = undefined)}
  />
  <button class="button" disabled={change.trim() === '' || ids.length === 0}>
    Apply to {counted(ids.length, isSelected ? 'selected row' : 'row')}
  </button>
  {#if fault}
    <span class="error grow" role="alert">{fault}</span>
  {:else}
    <span class="muted grow clip key">
      <i>Italics</i> are inherited or defaults.
      {#if table.difficulty}
        <b>Bold</b> is changed by {table.difficulty}; edits change the value before it.
      {/if}
    </span>
  {/if}
</form>

<style>
  form {
    border-top: 1px solid var(--line);
    border-bottom: 0;
  }

  input {
    width: 230px;
  }

  .key {
    padding-right: 6px;
    text-align: end;
  }

  b {
    color: var(--link);
  }
</style>
