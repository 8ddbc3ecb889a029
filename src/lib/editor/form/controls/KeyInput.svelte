<!-- The name of an entry. It is renamed on leaving the box, since half a name may be taken. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { KeyPath } from '../../../model/data';
  import type { FormModel } from '../model';

  const {
    form,
    path,
    ...rest
  }: { form: FormModel; path: KeyPath } & Omit<HTMLInputAttributes, 'form'> = $props();

  function onchange({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }) {
    const name = input.value.trim();
    if (name !== '') form.rename(path, name);
    input.value = String(path.at(-1));
  }
</script>

<input
  class="grow"
  value={path.at(-1)}
  spellcheck="false"
  autocomplete="off"
  {onchange}
  {...rest}
/>
