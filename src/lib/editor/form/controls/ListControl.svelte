<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { getContext, setContext } from 'svelte';
  import { own, withMoved, type Data } from '../../../model/data';
  import type { ListField } from '../../../model/fields';
  import { nameOfPart } from '../../../play/sentence';
  import { usePane } from '../../panes/pane.svelte';
  import { notify } from '../../ui/notices.svelte';
  import { useProject } from '../../workspace/project-state.svelte';
  import type { ControlProps } from '../control-props';
  import { leadingRef, newEntry, newPart, nounOf, summaryOf } from '../entries';
  import { partOptions } from '../suggestions';
  import ThingIcon from '../../tree/ThingIcon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Picker from '../../ui/Picker.svelte';
  import Control from '../Control.svelte';
  import Entry from './Entry.svelte';
  import Grip from './Grip.svelte';
  import RefPicker from './RefPicker.svelte';

  const { field, path, form }: ControlProps<ListField> = $props();
  const project = useProject();
  const pane = usePane();

  // A list within an entry can make that entry move, and it should stay unfolded where it lands.
  const foldOuter = getContext<typeof moveFolds | undefined>('moveFolds');
  setContext('moveFolds', moveFolds);

  const entries = $derived.by(() => {
    const { value } = form.shown(path);
    return Array.isArray(value) ? value : [];
  });
  const noun = $derived(field.noun ?? nounOf(project.format, field.of));
  const ref = $derived(leadingRef(field.of));
  const open = $state<Record<number, boolean>>({});

  const hasDetails = (entry: Data) =>
    field.of.type === 'part'
      ? Object.keys(
          own(project.format.vocabulary[field.of.family], nameOfPart(entry))?.fields ?? {},
        ).length > 0
      : field.of.type === 'record';

  function add(value: Data) {
    const at = [...path, entries.length];
    const isLifted = form.lifts?.(at);
    if (!isLifted) open[entries.length] = !ref;
    form.set(at, value);
    if (!isLifted) return;
    foldOuter?.(Number(at[1]), 0);
    pane.go(pane.place, { path: at.with(1, 0) });
    notify('The line has moved to the top, so that it opens the talk while its conditions hold.');
  }

  function addFirst(value: Data) {
    for (let at = entries.length; at > 0; at--) open[at] = open[at - 1] ?? false;
    open[0] = true;
    form.set(path, [value, ...entries]);
  }

  function moveFolds(from: number, to: number) {
    const before = entries.map((_, index) => open[index] ?? false);
    Object.assign(open, withMoved(before, from, to));
  }

  function move(from: number, to: number) {
    moveFolds(from, to);
    form.move(path, from, to);
  }

  function remove(index: number) {
    for (let at = index; at < entries.length; at++) open[at] = open[at + 1] ?? false;
    form.remove([...path, index]);
  }
</script>

<ol>
  {#each entries as entry, index (index)}
    {const at = $derived([...path, index])}
    {const label = $derived(`${noun} ${index + 1}`)}
    {#snippet details()}<Control field={field.of} path={at} {form} {label} />{/snippet}
    <Entry
      {form}
      path={at}
      {label}
      body={hasDetails(entry) ? details : undefined}
      bind:isOpen={() => open[index] ?? false, (isOpen) => (open[index] = isOpen)}
    >
      {#snippet head()}
        {#if field.of.type === 'record' || field.of.type === 'part'}
          {const { title, detail } = $derived(summaryOf(field.of, entry))}
          {#if ref}<ThingIcon kind={ref.to} id={title} />{/if}
          <span class="summary grow">
            {title} <span class={{ muted: !title.endsWith(':') }}>{detail}</span>
          </span>
        {:else}
          {@render details()}
        {/if}
        {#if entries.length > 1}<Grip {label} {index} onmove={(to) => move(index, to)} />{/if}
        <IconButton icon={X} size={13} label="Remove {label}" onclick={() => remove(index)} />
      {/snippet}
    </Entry>
  {/each}
</ol>

{#snippet addLabel()}<Plus size={14} /> Add {noun}{/snippet}
{#if ref}
  <RefPicker to={ref.to} class="button quiet" onpick={add}>{@render addLabel()}</RefPicker>
{:else if field.of.type === 'part'}
  {const { family } = $derived(field.of)}
  <Picker
    of="{family}s"
    class="button quiet"
    options={() => partOptions(project.format, family)}
    onpick={(name) => add(newPart(family, name, project.checked.catalog))}
  >
    {@render addLabel()}
  </Picker>
{:else}
  <button
    class="button quiet"
    onclick={() => add(newEntry(field.of, entries, project.checked.catalog))}
  >
    {@render addLabel()}
  </button>
  {#if field.firstEntry && entries.length > 0}
    {const { noun, value } = $derived(field.firstEntry)}
    <button class="button quiet" onclick={() => addFirst(value)}>
      <Plus size={14} /> Add {noun}
    </button>
  {/if}
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    margin: 0 6px 2px 0;
  }

  .summary {
    padding: 3px 0 3px 4px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
