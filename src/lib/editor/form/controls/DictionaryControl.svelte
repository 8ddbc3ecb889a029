<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { isAmount, type DictionaryField } from '../../../model/fields';
  import { entriesOf } from '../../../model/walk';
  import { unusedName } from '../../../project/names';
  import IconButton from '../../ui/IconButton.svelte';
  import Control from '../Control.svelte';
  import type { ControlProps } from '../control-props';
  import Entry from './Entry.svelte';
  import KeyInput from './KeyInput.svelte';
  import RefPicker from './RefPicker.svelte';

  const { field, path, form }: ControlProps<DictionaryField> = $props();
  const isAmounts = $derived(isAmount(field.of));
  const noun = $derived(field.noun ?? 'entry');
  // Maps merge, so inherited entries stand beside its own.
  const names = $derived([
    ...new Set(
      [form.resolved(path), form.shown(path).value].flatMap((value) =>
        entriesOf(field, value).map(([name]) => String(name)),
      ),
    ),
  ]);

  const freeName = () =>
    field.usualKeys?.find((usual) => !names.includes(usual)) ??
    unusedName(noun, names).replace('-', '');
  const add = (name: string) =>
    form.set([...path, name], !isAmounts ? null : field.of.type === 'chance' ? '50%' : 1);
</script>

<ul>
  {#each names as name, index (index)}
    {const at = $derived([...path, name])}
    {const { isOwn } = $derived(form.shown(at))}
    {#snippet control()}<Control
        field={{ ...field.of, required: true }}
        path={at}
        {form}
        label={name}
      />{/snippet}
    <Entry {form} path={at} label={name} body={isAmounts ? undefined : control} isOpen>
      {#snippet head()}
        <KeyInput {form} path={at} aria-label="Name of {noun} {index + 1}" disabled={!isOwn} />
        {#if isAmounts}{@render control()}{/if}
        <IconButton
          icon={X}
          size={13}
          label="Remove {name}"
          disabled={!isOwn}
          onclick={() => form.remove(at)}
        />
      {/snippet}
    </Entry>
  {/each}
</ul>
{#if field.keys && !field.usualKeys}
  <RefPicker to={field.keys} class="button quiet" onpick={add}>
    <Plus size={14} /> Add {noun}
  </RefPicker>
{:else}
  <button class="button quiet" onclick={() => add(freeName())}>
    <Plus size={14} /> Add {noun}
  </button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    margin: 0 6px 2px 0;
  }
</style>
