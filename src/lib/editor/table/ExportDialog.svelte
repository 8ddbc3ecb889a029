<script lang="ts">
  import type { DecimalMark } from '../../project/table/numbers';
  import { pluralOf } from '../../schema/describe';
  import { counted } from '../../text/grammar';
  import Dialog from '../ui/Dialog.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { downloadCsv } from './actions';
  import type { Table } from './table.svelte';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const decimal = new Preference<DecimalMark>(
    'csv-decimal',
    (0.5).toLocaleString().includes(',') ? ',' : '.',
  );
  let isShownOnly = $state(false);
  let isResolved = $state(false);
</script>

<Dialog
  title="Export {pluralOf(table.kind)} as CSV"
  action="Export"
  onsubmit={() => downloadCsv(table, isShownOnly, { isResolved, decimal: decimal.value })}
  {onclose}
>
  <label>
    Rows and columns
    <select bind:value={isShownOnly}>
      <option value={false}>All</option>
      <option value={true}>
        Those shown: {counted(table.ids.length, 'row')}, {counted(table.columns.length, 'column')}
      </option>
    </select>
  </label>
  <label>
    Values
    <select bind:value={isResolved}>
      <option value={false}>As written, with inherited cells empty</option>
      <option value={true}>
        Final values, after inheritance{table.difficulty ? ` on ${table.difficulty}` : ''}
      </option>
    </select>
  </label>
  <label>
    Numbers
    <select bind:value={decimal.value}>
      <option value=".">1.5, with commas between cells</option>
      <option value=",">1,5, with semicolons between cells</option>
    </select>
  </label>
</Dialog>
