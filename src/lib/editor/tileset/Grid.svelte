<!-- The edges of a layout's tiles, within an SVG. One pattern, however many tiles there are. -->
<script lang="ts">
  import type { Layout } from './layout';

  const { layout, color }: { layout: Layout; color: string } = $props();
  const id = $props.id();
  const first = $derived(layout.boxOf({ x: 0, y: 0 }));
  const next = $derived(layout.boxOf({ x: 1, y: 1 }));
  const end = $derived(layout.boxOf({ x: layout.columns, y: layout.rows }));
  const { x, y, width, height } = $derived(first);
</script>

<pattern {id} {x} {y} width={next.x - x} height={next.y - y} patternUnits="userSpaceOnUse">
  <rect
    {width}
    {height}
    fill="none"
    stroke={color}
    style:stroke-width="calc(1.5px / var(--zoom))"
  />
</pattern>
<rect {x} {y} width={end.x - x} height={end.y - y} fill="url(#{id})" />
