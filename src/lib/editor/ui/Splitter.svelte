<!-- The draggable line beside a pane. -->
<script lang="ts">
  import { clamp } from '../../model/decimal';
  import type { Preference } from './preference.svelte';

  interface Props {
    label: string;
    size: Preference<number>;
    /** Which side of the line the pane is on. */
    pane: 'left' | 'right' | 'below';
    min?: number;
    max?: number;
  }

  const { label, size, pane, min = 160, max = 1400 }: Props = $props();

  const KEY_STEP = 24;
  const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  let grab: { at: number; size: number } | undefined;

  const along = (event: PointerEvent): number => (pane === 'below' ? event.clientY : event.clientX);

  function resize(from: number, moved: number) {
    size.value = clamp(Math.round(from + (pane === 'left' ? moved : -moved)), min, max);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    const line = event.currentTarget;
    // A pane may be narrower than it was asked to be, in a small window.
    const box = (
      pane === 'left' ? line.previousElementSibling : line.nextElementSibling
    )!.getBoundingClientRect();
    grab = { at: along(event), size: pane === 'below' ? box.height : box.width };
    line.setPointerCapture(event.pointerId);
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a separator with a value is a control) -->
<div
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={pane === 'below' ? 'horizontal' : 'vertical'}
  aria-valuenow={size.value}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  onpointermove={(event) => grab && resize(grab.size, along(event) - grab.at)}
  onlostpointercapture={() => (grab = undefined)}
  onkeydown={({ key }) => key in KEYS && resize(size.value, KEYS[key]! * KEY_STEP)}
></div>

<style>
  div {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    background: var(--line);
    cursor: col-resize;
    touch-action: none;
  }

  div::after {
    position: absolute;
    inset: 0 -3px;
    content: '';
  }

  div:is(:hover, :active) {
    background: var(--accent);
  }

  [aria-orientation='horizontal'] {
    cursor: row-resize;
  }

  [aria-orientation='horizontal']::after {
    inset: -3px 0;
  }
</style>
