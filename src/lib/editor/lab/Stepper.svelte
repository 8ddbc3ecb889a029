<!-- A whole number, with a button to either side. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { clamp } from '../../model/decimal';
  import IconButton from '../ui/IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max?: number;
    /** How far a button moves it. */
    stride?: number;
    onchange: (value: number) => void;
  }

  const { label, value, min, max = 999_999_999_999, stride = 1, onchange }: Props = $props();
  const set = (wanted: number) =>
    Number.isNaN(wanted) || onchange(clamp(Math.floor(wanted), min, max));
</script>

<div>
  <span class="grow muted">{label}</span>
  <IconButton
    icon={ChevronLeft}
    label="Previous {label.toLowerCase()}"
    disabled={value <= min}
    onclick={() => set(value - stride)}
  />
  <input
    type="number"
    aria-label={label}
    data-own-undo
    {min}
    {max}
    {value}
    oninput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
  />
  <IconButton
    icon={ChevronRight}
    label="Next {label.toLowerCase()}"
    onclick={() => set(value + stride)}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 2px;
    white-space: nowrap;
  }

  span {
    min-width: fit-content;
  }

  input {
    width: 64px;
  }
</style>
