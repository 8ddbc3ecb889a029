<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { DictionaryField } from '../../../model/fields';
  import { entriesOf } from '../../../model/walk';
  import { unusedName } from '../../../project/names';
  import IconButton from '../../ui/IconButton.svelte';
  import Control from '../Control.svelte';
  import type { ControlProps } from '../control-props';
  import Entry from './Entry.svelte';
  import KeyInput from './KeyInput.svelte';

  const { field, path, form }: ControlProps<DictionaryField> = $props();
  const names = $derived(entriesOf(field, form.shown(path).value).map(([name]) => String(name)));
  const noun = $derived(field.noun ?? 'entry');

  function add() {
    const name =
      field.usualKeys?.find((usual) => !names.includes(usual)) ?? unusedName(noun, names);
    form.set([...path, name], null);
  }
</script>

<ul>
  {#each names as name, index (index)}
    {const at = $derived([...path, name])}
    <Entry {form} path={at} label={name} isOpen>
      {#snippet head()}
        <KeyInput {form} path={at} aria-label="Name of {noun} {index + 1}" />
        <IconButton icon={X} size={13} label="Remove {name}" onclick={() => form.remove(at)} />
      {/snippet}
      {#snippet body()}<Control field={field.of} path={at} {form} label={name} />{/snippet}
    </Entry>
  {/each}
</ul>
<button class="button quiet" onclick={add}><Plus size={14} /> Add {noun}</button>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    margin: 0 6px 2px 0;
  }
</style>
