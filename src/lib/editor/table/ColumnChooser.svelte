<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-3';
  import { Popover } from 'bits-ui';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  const everyKey = () => table.allColumns.map(({ key }) => key);
</script>

<Popover.Root>
  <Popover.Trigger class="button"><Columns size={14} /> Columns</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popup" align="end" sideOffset={4} aria-label="Columns">
      <div class="columns">
        {#each table.allColumns as column (column.key)}
          <label class="option" title="{column.key}: {column.field.help}">
            <input
              type="checkbox"
              checked={table.columns.includes(column)}
              onchange={() => table.toggleColumn(column)}
            />
            <span class="clip">{column.label}</span>
          </label>
        {/each}
      </div>
      <button class="button quiet" onclick={() => table.choose({ columns: everyKey() })}>
        All
      </button>
      <button class="button quiet" onclick={() => table.choose({ columns: [] })}>None</button>
      <button class="button quiet" onclick={() => table.choose({ columns: undefined })}>
        The usual ones
      </button>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(3, 160px);
    max-height: 60vh;
    margin-bottom: 4px;
    overflow: auto;
    border-bottom: 1px solid var(--line);
  }
</style>
