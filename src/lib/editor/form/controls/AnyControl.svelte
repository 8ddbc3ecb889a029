<!-- A value whose type is not known here, typed as YAML. -->
<script lang="ts">
  import { readTyped } from '../../../content/yaml/value';
  import { inline } from '../../../project/yaml/print';
  import type { ControlProps } from '../control-props';
  import LiveInput from './LiveInput.svelte';

  const { path, form, id, label }: ControlProps = $props();
  const value = $derived(form.shown(path).value ?? null);

  function parse(typed: string) {
    const read = readTyped(typed);
    return 'value' in read ? read.value : undefined;
  }
</script>

<LiveInput
  {id}
  {form}
  {path}
  aria-label={label}
  text={value === null ? '' : inline(value, false)}
  {parse}
  isOptional={false}
/>
