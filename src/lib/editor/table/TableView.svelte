<!-- All the definitions of one kind. Mount it anew for another kind. -->
<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import ListTree from '@lucide/svelte/icons/list-tree';
  import Plus from '@lucide/svelte/icons/plus';
  import Scale from '@lucide/svelte/icons/scale';
  import Rows from '@lucide/svelte/icons/table-2';
  import { WORTH_KINDS } from '../../analysis/worth/worth';
  import { nounFor, pluralOf } from '../../schema/describe';
  import { counted } from '../../text/grammar';
  import { capitalize } from '../../text/phrasebook';
  import { useBalance } from '../balance/live-balance.svelte';
  import { worthColumn, worthStatus } from '../balance/worth-column';
  import PickFiles from '../import/PickFiles.svelte';
  import { popups } from '../palette/popups.svelte';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';

  import { useProject } from '../workspace/project-state.svelte';
  import { CSV_ENDINGS, importCsv } from './actions';
  import ChangeBar from './ChangeBar.svelte';
  import ColumnChooser from './ColumnChooser.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import Grid from './Grid.svelte';
  import Scatter from './Scatter.svelte';
  import { Table, type TablePlace } from './table.svelte';

  const { place }: { place: TablePlace } = $props();
  const project = useProject();

  const pane = usePane();
  const { worth, scheduler } = useBalance();
  const hasWorth = $derived(!project.isDataOnly && WORTH_KINDS.some((kind) => kind === place.kind));
  const measured = $derived(hasWorth && worth.isWanted ? [worthColumn(worth, place.kind)] : []);
  scheduler.order(() => (hasWorth ? worth.orders : []));
  const table = new Table(
    project,
    usePanes(),
    () => place,
    () => measured,
  );
  const { kind, selection } = table;
  const kept = pane.remember('table', () => [selection.active, selection.corner]);
  kept?.forEach((spot, index) => selection.moveTo(spot, index > 0));
  const total = $derived(table.sheet.definitions.size);
  let isExporting = $derived(pane.focus?.dialog === 'export');

  const VIEWS = [
    { view: undefined, label: 'Table', Icon: Rows },
    { view: 'tree', label: 'Inheritance', Icon: ListTree },
    { view: 'plot', label: 'Plot', Icon: ChartScatter },
  ] as const;
</script>

<header class="bar">
  <h2>{capitalize(pluralOf(kind))}</h2>
  {#each VIEWS as { view, label, Icon } (label)}
    <button
      class="button quiet"
      aria-pressed={place.view === view}
      onclick={() => pane.go({ ...place, view })}
    >
      <Icon size={14} />
      {label}
    </button>
  {/each}
  <span class="grow"></span>
  <button class="button" onclick={() => (popups.current = { type: 'new', category: kind })}>
    <Plus size={14} /> New
  </button>
  <PickFiles accept={CSV_ENDINGS} onpick={([picked]) => importCsv(kind, picked![1])}>
    <FileUp size={14} /> Import CSV
  </PickFiles>
  <button class="button" onclick={() => (isExporting = true)}>
    <FileDown size={14} /> Export CSV
  </button>
</header>

{#if total === 0}
  <p class="empty">
    There are no {pluralOf(kind)} yet. Make a new {nounFor(project.format, kind)}, or import a CSV
    file.
  </p>
{:else}
  <div class="bar">
    <input
      type="search"
      aria-label="Filter"
      placeholder="Filter by words, or tests such as hp > 10"
      data-own-undo
      bind:value={() => table.filter, (filter) => table.choose({ filter })}
    />
    <span class="muted grow" role="status">
      {table.ids.length === total ? '' : `${table.ids.length} of `}{counted(total, 'row')}
    </span>
    <label>
      Difficulty
      <select
        bind:value={() => table.difficulty ?? '', (difficulty) => table.choose({ difficulty })}
      >
        <option value="">None</option>
        {#each table.difficulties as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    {#if hasWorth}
      <button
        class="button"
        title="Has bots measure the points of win rate that each costs or gives"
        aria-pressed={worth.isWanted}
        onclick={() => (worth.isWanted = !worth.isWanted)}
      >
        <Scale size={14} /> Worth
      </button>
    {/if}
    <ColumnChooser {table} />
  </div>
  {#if table.ids.length === 0}
    <div class="empty">
      <p>No {nounFor(project.format, kind)} passes this filter.</p>
      <button class="button" onclick={() => table.choose({ filter: '' })}>Show them all</button>
    </div>
  {:else if place.view === 'plot'}
    <Scatter {table} />
  {:else}
    {#if measured.length > 0}
      <p class="muted worth" role="status">{worthStatus(worth)}</p>
    {/if}
    <Grid {table} />
    <ChangeBar {table} />
  {/if}
{/if}

{#if isExporting}<ExportDialog {table} onclose={() => (isExporting = false)} />{/if}

<style>
  .bar {
    flex-wrap: wrap;
    padding-block: 4px;
  }

  .worth {
    margin: 0;
    padding: 4px 12px;
  }

  h2 {
    margin-right: 10px;
    font-size: 14px;
  }

  input {
    width: 300px;
  }
</style>
