<!-- A property of the type `object`: one of the map's objects, from a list or by a click on it. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { onDestroy } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Editor } from '../editor';
  import { describeObject } from '../links';

  interface Props {
    editor: Editor;
    name: string;
    id?: string;
    /** 0 for none. */
    value: number;
    onchange: (value: number) => void;
  }

  const { editor, name, id, value, onchange }: Props = $props();
  const { open, session } = $derived(editor);
  const isLost = $derived(value !== 0 && !open.objects.some(({ object }) => object.id === value));
  const picked = (target: number) => onchange(target);

  onDestroy(() => {
    if (session.picking === picked) session.picking = undefined;
  });
</script>

<span class="grow">
  <select
    {id}
    class="grow"
    aria-label={id ? undefined : name}
    aria-invalid={isLost}
    {value}
    onchange={({ currentTarget }) => onchange(Number(currentTarget.value))}
  >
    <option value={0}>None</option>
    {#if isLost}<option {value}>Object #{value} (deleted)</option>{/if}
    {#each open.objects as one (one.object.id)}
      <option value={one.object.id}>{describeObject(open.saved, one)}</option>
    {/each}
  </select>
  <IconButton
    icon={Crosshair}
    size={14}
    label="Pick {name} on the map"
    aria-pressed={session.picking === picked}
    onclick={() => (session.picking = session.picking === picked ? undefined : picked)}
  />
</span>

<style>
  span {
    display: flex;
  }
</style>
