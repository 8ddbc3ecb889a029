<script lang="ts">
  import type { Field, RecordField } from '../../../model/fields';
  import { amongNeighbors, olderNameOf } from '../../../model/walk';
  import type { ControlProps } from '../control-props';
  import FieldRow from '../FieldRow.svelte';
  import { isRelevant } from '../model';

  const { field, path, form }: ControlProps<RecordField> = $props();

  /** A record with more fields than this shows only those in use, until it is searched. */
  const MANY = 24;
  const MOST_FOUND = 30;

  const isSet = (key: string) => form.shown([...path, key]).value !== undefined;

  /** Of a field with two names, the form shows the one that the file has. */
  function isNameInUse(key: string, { replacedBy }: Field): boolean {
    const older = olderNameOf(field.fields, key);
    return replacedBy ? isSet(key) : !older || !isSet(older);
  }

  let search = $state('');
  const all = $derived(Object.entries(field.fields));
  const entries = $derived.by(() => {
    if (all.length <= MANY && !field.partial)
      return all.filter(([key, child]) => isRelevant(form, path, child) && isNameInUse(key, child));
    const wanted = search.trim().toLowerCase();
    if (wanted === '') return all.filter(([key]) => form.shown([...path, key]).isOwn);
    const found = all.filter(([key, { label = '', help }]) =>
      `${key} ${label} ${help}`.toLowerCase().includes(wanted),
    );
    return found.slice(0, MOST_FOUND);
  });
</script>

<div>
  {#if all.length > MANY || field.partial}
    <input
      type="search"
      bind:value={search}
      data-own-undo
      aria-label="Search {field.noun}"
      placeholder="Search {all.length} {field.noun} fields to change…"
    />
  {/if}
  {#each entries as [key, child] (key)}
    <FieldRow field={amongNeighbors(child, isSet)} path={[...path, key]} {form} />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }

  input {
    margin-right: 6px;
  }
</style>
