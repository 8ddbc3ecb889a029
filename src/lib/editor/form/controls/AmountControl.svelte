<script lang="ts">
  import { isError } from '../../../content/problem';
  import { FORMAT } from '../../../engine';
  import { isMap } from '../../../model/data';
  import { takesFormula, type AmountField } from '../../../model/fields';
  import { variablesIn } from '../../../model/formula/formula';
  import { FormulaError, tryParseFormula } from '../../../model/formula/parser';
  import { normalize } from '../../../model/normalize';
  import { describeRoll, formatAmount, parseAmount } from '../../../project/amounts';
  import type { ControlProps } from '../control-props';
  import FormulaBox from './FormulaBox.svelte';
  import FormulaOdds from './FormulaOdds.svelte';
  import LiveInput from './LiveInput.svelte';

  const { field, path, form, id, label }: ControlProps<AmountField> = $props();

  const { value, isOwn } = $derived(form.shown(path));
  const result = $derived(
    isMap(value) ? form.resolved(path) : normalize(field, value ?? null, FORMAT.vocabulary),
  );
  const note = $derived(
    [
      isOwn && isMap(value) && result !== undefined && !isMap(result)
        ? `= ${formatAmount(field, result, false)}`
        : '',
      field.type === 'dice' || field.isRolled ? describeRoll(result) : '',
    ]
      .filter(Boolean)
      .join(' · '),
  );
  const text = $derived(formatAmount(field, isOwn ? value : result, isOwn));
  const example = $derived(field.type === 'dice' ? field.example : undefined);
  const isWide = $derived(
    takesFormula(field) && !isMap(value) && (example !== undefined || /[^\P{L}dD]/u.test(text)),
  );
  const formula = $derived.by(() => {
    const read = takesFormula(field) && typeof result === 'string' && tryParseFormula(result);
    return read && !(read instanceof FormulaError) && variablesIn(read).length > 0
      ? read
      : undefined;
  });
</script>

{#snippet input(style?: string)}
  <LiveInput
    {id}
    {form}
    {path}
    {style}
    {text}
    aria-label={label}
    placeholder={example ?? 'none'}
    parse={(typed) => parseAmount(field, typed)}
    isOptional={!field.required}
  />
{/snippet}

<div class={{ wide: isWide || formula }}>
  {#if takesFormula(field)}
    <FormulaBox {field} {text} {isWide}>{@render input()}</FormulaBox>
  {:else}
    {@render input('flex: 0 0 84px')}
  {/if}
  {#if note}<span class="muted">{note}</span>{/if}
  {#if formula && !form.problemsAt(path).some(isError)}<FormulaOdds {field} {formula} />{/if}
</div>

<style>
  div {
    display: contents;
  }

  .wide {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 6px;
    min-width: 0;
  }

  span {
    font-size: 11px;
    line-height: 1.2;
  }
</style>
