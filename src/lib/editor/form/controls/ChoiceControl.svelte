<script lang="ts">
  import { own } from '../../../model/data';
  import type { ChoiceField } from '../../../model/fields';
  import type { ControlProps } from '../control-props';

  const { field, path, form, id, label }: ControlProps<ChoiceField> = $props();
  const written = $derived(String(form.shown(path).value ?? ''));
  const value = $derived(
    field.options.find((option) => option.toLowerCase() === written.toLowerCase()) ?? written,
  );
  const options = $derived(new Set([...(field.offered ?? field.options), value]));

  /** A phrase's own blanks are other fields of the form. */
  const phraseOf = (option: string) =>
    own(field.phrases ?? {}, option)?.replace(/\{\w+\}/g, '…') ?? option;
</script>

<select
  {id}
  class="grow"
  aria-label={label}
  {value}
  onchange={(event) => form.set(path, event.currentTarget.value)}
>
  {#each options as option (option)}<option value={option}>{phraseOf(option)}</option>{/each}
</select>
