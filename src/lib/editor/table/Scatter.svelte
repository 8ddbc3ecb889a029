<!-- Any two columns against each other, a dot for each row. -->
<script lang="ts">
  import { isAmount } from '../../model/fields';
  import { isNested, type Column } from '../../project/table/columns';
  import { counted } from '../../text/grammar';
  import type { Dot, drawScatter } from './scatter';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  let [width, height] = $state([0, 0]);

  const AXES = [
    ['x', 'Across'],
    ['y', 'Up'],
  ] as const;

  const offered = $derived(table.allColumns.filter(({ field }) => !isNested(field)));
  const axes = $derived.by(() => {
    const amounts = [...table.columns, ...offered].filter(({ field }) => isAmount(field));
    const likely = [...amounts, ...offered];
    const chosen = (key: string | undefined) => offered.find((column) => column.key === key);
    return { x: chosen(table.choices.x) ?? likely[0]!, y: chosen(table.choices.y) ?? likely[1]! };
  });

  const valueOf = (id: string, column: Column) =>
    isAmount(column.field)
      ? table.sheet.amount(id, column)
      : table.sheet.text(id, column) || undefined;

  const dots = $derived(
    table.ids
      .map((id) => ({ id, x: valueOf(id, axes.x), y: valueOf(id, axes.y) }))
      .filter(({ x, y }) => x !== undefined && y !== undefined),
  );

  const drawWith = (draw: typeof drawScatter) => (frame: HTMLElement) => {
    const describe = ({ id }: Dot) =>
      [id, ...[axes.x, axes.y].map((one) => `${one.label}: ${table.sheet.text(id, one)}`)].join(
        '\n',
      );
    const open = ({ id }: Dot) => table.open(id);
    frame.replaceChildren(draw({ dots, ...axes, width, height, describe, open }));
  };
</script>

<div class="bar">
  {#each AXES as [axis, word] (axis)}
    <label>
      {word}
      <select bind:value={() => axes[axis].key, (key) => table.choose({ [axis]: key })}>
        {#each offered as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
    </label>
  {/each}
  <span class="muted">
    {dots.length > 0 ? 'Click a dot to open it.' : 'No row has both values. Pick other columns.'}
  </span>
</div>
{#await import('./scatter') then loaded}
  <div
    class="frame"
    role="img"
    aria-label="{axes.y.label} against {axes.x.label}, {counted(
      dots.length,
      'dot',
    )}. The table has the same numbers."
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach drawWith(loaded.drawScatter)}
  ></div>
{/await}

<style>
  .bar {
    gap: 14px;
  }

  .frame {
    flex: 1;
    margin: 10px;
    contain: strict;
  }
</style>
