<!-- The name of an entry. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { KeyPath } from '../../../model/data';
  import NameInput from '../../ui/NameInput.svelte';
  import type { FormModel } from '../model';

  const {
    form,
    path,
    ...rest
  }: { form: FormModel; path: KeyPath } & Omit<HTMLInputAttributes, 'form'> = $props();
</script>

<NameInput
  {...rest}
  name={String(path.at(-1))}
  onrename={(name) => name && form.rename(path, name)}
/>
