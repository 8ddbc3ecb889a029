<script lang="ts">
  import colorNames from 'color-name';
  import { own } from '../../../model/data';
  import type { TextField } from '../../../model/fields';
  import type { ControlProps } from '../control-props';
  import TextControl from './TextControl.svelte';

  const props: ControlProps<TextField> = $props();
  const { form, path, label } = $derived(props);

  /** The browser's picker takes only six hex digits. */
  const hex = $derived.by(() => {
    const color = String(form.shown(path).value ?? '').toLowerCase();
    if (/^#[\da-f]{6}$/.test(color)) return color;
    if (/^#[\da-f]{3}$/.test(color)) return color.replace(/\w/g, '$&$&');
    const channels = own<number[]>(colorNames, color) ?? [128, 128, 128];
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  });
</script>

<input
  type="color"
  aria-label="Pick {label}"
  value={hex}
  oninput={(event) => form.set(path, event.currentTarget.value, true)}
/>
<TextControl {...props} />

<style>
  input {
    flex: 0 0 44px;
    height: var(--control);
    padding: 1px 3px;
    cursor: pointer;
  }
</style>
