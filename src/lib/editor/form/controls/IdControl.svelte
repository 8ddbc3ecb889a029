<!-- An id that other things refer to. It is renamed with its uses on leaving the box, since half an id may be taken. -->
<script lang="ts">
  import { isError } from '../../../content/problem';
  import type { TextField } from '../../../model/fields';
  import NameInput from '../../ui/NameInput.svelte';
  import type { ControlProps } from '../control-props';

  const { field, path, form, id, label }: ControlProps<TextField> = $props();
  const text = $derived(String(form.shown(path).value ?? ''));

  function onrename(typed: string) {
    if (typed !== '') form.set(path, typed);
    else if (!field.required) form.remove(path);
  }
</script>

<NameInput
  {id}
  name={text}
  aria-label={label}
  aria-invalid={form.problemsAt(path).some(isError)}
  {onrename}
/>
