<!-- What unlocks what. Each step stands to the right of all that it needs. -->
<script lang="ts">
  import type { Step } from '../../analysis/solver/proof';

  const { steps, onpick }: { steps: Step[]; onpick: (index: number) => void } = $props();

  const BOX = { width: 168, height: 46, across: 208, down: 56 };

  const nodes = $derived.by(() => {
    const columns = [] as number[];
    const filled = [] as number[];
    return steps.map(({ after }) => {
      const column = Math.max(-1, ...after.map((earlier) => columns[earlier]!)) + 1;
      columns.push(column);
      filled[column] = (filled[column] ?? 0) + 1;
      return { x: column * BOX.across, y: (filled[column] - 1) * BOX.down };
    });
  });
  const width = $derived(Math.max(...nodes.map(({ x }) => x)) + BOX.width);
  const height = $derived(Math.max(...nodes.map(({ y }) => y)) + BOX.height);

  function link(from: number, to: number): string {
    const start = nodes[from]!;
    const end = nodes[to]!;
    const x = start.x + BOX.width;
    const y = start.y + BOX.height / 2;
    const middle = end.y + BOX.height / 2;
    return `M${x} ${y}H${end.x - 40}C${end.x - 20} ${y} ${end.x - 24} ${middle} ${end.x} ${middle}l-6 -4m6 4l-6 4`;
  }
</script>

<div class="scroller">
  <div style:width="{width}px" style:height="{height}px">
    <svg {width} {height} aria-hidden="true">
      {#each steps as { after }, to (to)}{#each after as from (from)}<path
            d={link(from, to)}
          />{/each}{/each}
    </svg>
    {#each steps as { title, text, after }, index (index)}
      <button
        title={text}
        aria-label="Step {index + 1}: {title}{after.length > 0
          ? `, after ${after.map((earlier) => earlier + 1).join(' and ')}`
          : ''}"
        style:left="{nodes[index]!.x}px"
        style:top="{nodes[index]!.y}px"
        style:width="{BOX.width}px"
        style:height="{BOX.height}px"
        onclick={() => onpick(index)}
      >
        <span><strong>{index + 1}</strong> {title}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .scroller {
    overflow-x: auto;
    padding: 2px;
  }

  .scroller div {
    position: relative;
  }

  path {
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.5;
  }

  button {
    position: absolute;
    overflow: hidden;
    padding: 2px 8px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.25;
    text-align: start;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
