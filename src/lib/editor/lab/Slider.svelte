<script lang="ts">
  import { untrack } from 'svelte';
  import { formulaFault } from '../../content/formulas';
  import { FORMAT } from '../../engine';
  import type { Data } from '../../model/data';
  import { clamp, exactProduct } from '../../model/decimal';
  import { normalize } from '../../model/normalize';
  import { shownAs, valueAt, type Knob } from './knobs';
  import { useLab } from './lab.svelte';

  interface Props {
    knob: Knob;
    /** What it comes to on this floor, after growth, trends and the difficulty. */
    actual: Data | undefined;
  }

  const { knob, actual }: Props = $props();
  const lab = useLab();
  const id = $props.id();

  const { field, value, dice, home, label } = $derived(knob);
  const scale = $derived(field.type === 'chance' ? 100 : 1);
  const scaled = (amount: number) => exactProduct(amount, scale);
  const note = $derived(
    [knob.stage, actual !== (dice ?? value) && `${shownAs(field, actual ?? null)} here`].filter(
      Boolean,
    ),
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
    else [heldEnd, lab.draft, lab.showsA] = [end, [home, valueAt(knob, read(input))], false];
  }

  /** An emptied box gives the value back to its default. */
  function write(input: HTMLInputElement) {
    heldEnd = undefined;
    const wanted = input.value === '' ? undefined : read(input);
    const meant = wanted ?? field.default;
    const fault = meant === undefined ? undefined : lab.refusalOf(home, meant);
    if (input.type === 'number') refusal = fault;
    if (!fault) lab.set([home, wanted === undefined ? undefined : valueAt(knob, wanted)], true);
    input.value = value === undefined ? '' : String(scaled(value));
  }

  /** A count's box takes dice as well as a number. */
  function writeCount(input: HTMLInputElement) {
    const text = input.value.trim();
    const typed = text === '' ? undefined : normalize(field, text, FORMAT.vocabulary);
    refusal = typeof typed === 'string' ? formulaFault(field, typed)?.message : undefined;
    const wanted =
      typeof typed === 'number' ? clamp(Math.round(typed), field.min, field.max) : typed;
    if (!refusal) lab.set([home, wanted], true);
    input.value = String(dice ?? value ?? '');
  }
</script>

<div title={field.help}>
  <label for={id} class="clip" title={label}>{label}</label>
  <small class="muted grow clip">{note.join(' · ')}</small>
  {#if field.takesFormula}
    <input
      class={['box', { dice }]}
      aria-label="{label}, typed"
      title="A number, or dice such as 1d4+2"
      value={dice ?? value}
      onchange={({ currentTarget }) => writeCount(currentTarget)}
    />
  {:else}
    <input
      class="box"
      type="number"
      aria-label="{label}, typed"
      placeholder="auto"
      step={scaled(knob.step)}
      value={value === undefined ? '' : scaled(value)}
      onchange={({ currentTarget }) => write(currentTarget)}
    />
  {/if}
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

  .box {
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

  .dice {
    width: 60px;
  }

  .box:is(:hover, :focus) {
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
