<script lang="ts">
  import { FORMAT } from '../../../engine';
  import { isMap } from '../../../model/data';
  import type { AmountField } from '../../../model/fields';
  import { normalize } from '../../../model/normalize';
  import { describeRoll, formatAmount, parseAmount } from '../../../project/amounts';
  import type { ControlProps } from '../control-props';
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
      field.type === 'dice' ? describeRoll(result) : '',
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<LiveInput
  {id}
  {form}
  {path}
  aria-label={label}
  style="flex: 0 0 84px"
  placeholder="none"
  text={formatAmount(field, isOwn ? value : result, isOwn)}
  parse={(typed) => parseAmount(field, typed)}
  isOptional={!field.required}
/>
{#if note}<span class="muted">{note}</span>{/if}

<style>
  span {
    font-size: 11px;
    line-height: 1.2;
  }
</style>
