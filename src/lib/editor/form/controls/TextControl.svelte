<script lang="ts">
  import type { TextField } from '../../../model/fields';
  import type { ControlProps } from '../control-props';
  import LiveInput from './LiveInput.svelte';
  import PathSuggestions from './PathSuggestions.svelte';

  const { field, path, form, id, label }: ControlProps<TextField> = $props();
  const list = $props.id();
  const { value } = $derived(form.shown(path));
  const text = $derived(typeof value === 'object' ? '' : String(value ?? ''));
</script>

<LiveInput
  {id}
  {form}
  {path}
  {text}
  aria-label={label}
  placeholder={field.example}
  list={field.format === 'path' ? list : undefined}
  style={field.format === 'glyph'
    ? 'flex: 0 0 44px; font-family: var(--mono); text-align: center'
    : undefined}
  parse={(typed) => typed}
  isOptional={!field.required}
  isMultiline={field.format === 'paragraph'}
/>
{#if field.format === 'path'}<PathSuggestions id={list} typed={text} />{/if}
