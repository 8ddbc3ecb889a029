<!-- An id that other things refer to. It is renamed with its uses on leaving the box, since half an id may be taken. -->
<script lang="ts">
  import { isError } from '../../../content/problem';
  import type { TextField } from '../../../model/fields';
  import type { ControlProps } from '../control-props';

  const { field, path, form, id, label }: ControlProps<TextField> = $props();
  const text = $derived(String(form.shown(path).value ?? ''));

  function onchange({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }) {
    const typed = input.value.trim();
    if (typed !== '') form.set(path, typed);
    else if (!field.required) form.remove(path);
    input.value = text;
  }
</script>

<input
  {id}
  class="grow"
  value={text}
  aria-label={label}
  aria-invalid={form.problemsAt(path).some(isError)}
  spellcheck="false"
  autocomplete="off"
  {onchange}
/>
