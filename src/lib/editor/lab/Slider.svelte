<script lang="ts">
  import { untrack } from 'svelte';
  import type { Data } from '../../model/data';
  import { clamp, exactProduct } from '../../model/decimal';
  import { shownAs, type Knob } from './knobs';
  import { useLab } from './lab.svelte';

  interface Props {
    knob: Knob;
    /** What it comes to on this floor, after growth, trends and the difficulty. */
    actual: Data | undefined;
  }

  const { knob, actual }: Props = $props();
  const lab = useLab();
  const id = $props.id();

  const { field, value, home, label } = $derived(knob);
  const scale = $derived(field.type === 'chance' ? 100 : 1);
  const scaled = (amount: number) => exactProduct(amount, scale);
  const note = $derived(
    [knob.stage, actual !== value && `${shownAs(field, actual ?? null)} here`].filter(Boolean),
  );

  /** The end stays put during a drag, or it would follow the thumb down. */
  let heldEnd = $state<number>();
  let refusal = $state<string>();
  const end = $derived(heldEnd ?? Math.max(knob.reach, value ?? 0));

  // What was refused may do once another setting has changed.
  $effect(() => {
    void lab.source;
    if (!untrack(() => heldEnd)) refusal = undefined;
  });

  function read({ valueAsNumber }: HTMLInputElement): number {
    const amount = field.type === 'integer' ? Math.round(valueAsNumber) : valueAsNumber;
    return clamp(exactProduct(amount, 1 / scale), field.min, field.max);
  }

  function drag(input: HTMLInputElement) {
    refusal = lab.refusalOf(home, read(input));
    // The thumb stops at the last value that will do.
    if (refusal) input.value = String(scaled(value ?? field.min));
    else [heldEnd, lab.draft, lab.showsA] = [end, [home, read(input)], false];
  }

  /** An emptied box gives the value back to its default. */
  function write(input: HTMLInputElement) {
    heldEnd = undefined;
    const wanted = input.value === '' ? undefined : read(input);
    const meant = wanted ?? field.default;
    const fault = meant === undefined ? undefined : lab.refusalOf(home, meant);
    if (input.type === 'number') refusal = fault;
    if (!fault) lab.set([home, wanted], true);
    input.value = value === undefined ? '' : String(scaled(value));
  }
</script>

<div title={field.help}>
  <label for={id} class="clip">{label}</label>
  <small class="muted grow clip">{note.join(' · ')}</small>
  <input
    type="number"
    aria-label="{label}, typed"
    placeholder="auto"
    step={scaled(knob.step)}
    value={value === undefined ? '' : scaled(value)}
    onchange={({ currentTarget }) => write(currentTarget)}
  />
  <span class="muted" aria-hidden="true">{scale === 100 ? '%' : ''}</span>
  <input
    {id}
    type="range"
    aria-describedby="{id}-help"
    min={scaled(field.min)}
    max={scaled(end)}
    step={scaled(knob.step)}
    value={scaled(value ?? field.min)}
    oninput={({ currentTarget }) => drag(currentTarget)}
    onchange={({ currentTarget }) => write(currentTarget)}
  />
  <span id="{id}-help" hidden>{field.help}</span>
  {#if refusal}<small class="warning" role="alert">{refusal}</small>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 4px;
  }

  label {
    max-width: 128px;
  }

  small {
    font-size: 11px;
  }

  [type='number'] {
    width: 42px;
    min-height: 20px;
    padding: 0 3px;
    border-color: transparent;
    background: none;
    font-variant-numeric: tabular-nums;
    text-align: end;
    appearance: textfield;
  }

  [type='number']::-webkit-inner-spin-button {
    display: none;
  }

  [type='number']:is(:hover, :focus) {
    border-color: var(--line-strong);
    background: var(--input);
  }

  span {
    margin-left: -4px;
  }

  [type='range'] {
    width: 100%;
    margin: 0;
  }
</style>
