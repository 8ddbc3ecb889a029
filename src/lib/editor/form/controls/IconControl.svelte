<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { own } from '../../../model/data';
  import type { TextField } from '../../../model/fields';
  import { icons } from '../../icons.svelte';
  import Picker from '../../ui/Picker.svelte';
  import type { ControlProps } from '../control-props';
  import { iconsFor } from '../icon-ideas';

  const { path, form, id }: ControlProps<TextField> = $props();
  const name = $derived(String(form.shown(path).value ?? ''));
  const owner = $derived(String(form.shown([...path.slice(0, -1), 'name']).value ?? ''));
</script>

{#snippet picture(icon: string, size = 28)}
  <svg viewBox="0 0 512 512" width={size} height={size} aria-hidden="true">
    <path d={own(icons.paths, icon)} fill="currentColor" />
  </svg>
{/snippet}

<Picker
  {id}
  class="input option grow"
  of="icons"
  columns={8}
  options={() => iconsFor(owner, Object.keys(icons.paths)).map((value) => ({ value }))}
  {picture}
  onpick={(icon) => form.set(path, icon)}
>
  {#if name}{@render picture(name, 18)}{/if}
  <span class="grow clip">{name || 'none'}</span>
  <ChevronDown size={14} class="muted" />
  {#snippet footer()}By the artists of game-icons.net, CC BY 3.0.{/snippet}
</Picker>
