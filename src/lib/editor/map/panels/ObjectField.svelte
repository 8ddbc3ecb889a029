<!-- One field of a game object, made from its spec. Tiled keeps every one of them as text. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isWrittenAsYaml } from '../../../content/maps/game-objects';
  import type { DataMap } from '../../../model/data';
  import type { Field } from '../../../model/fields';
  import { wordsOf } from '../../../model/words';
  import { useProject } from '../../workspace/project-state.svelte';
  import NestedField from './NestedField.svelte';

  interface Props {
    name: string;
    field: Field;
    value: string;
    /** What the fields of an override would otherwise be. */
    base?: DataMap;
    /** The generated keys that the map names. */
    floorKeys: string[];
    /** The names on the map that it may mean. */
    names: string[];
    onchange: (value: string, isTyping?: boolean) => void;
  }

  const { name, field, value, base, floorKeys, names, onchange }: Props = $props();

  const project = useProject();
  const id = $props.id();
  const single = $derived(field.type === 'list' ? field.of : field);
  const listed = $derived(
    value
      .split(',')
      .map((part) => part.trim())
      .filter(Boolean),
  );

  const options = $derived.by(() => {
    if (single.type === 'choice') return [...single.options];
    if (single.type !== 'ref' || single.to === 'flags') return undefined;
    // The keys of a baked floor need no definition.
    const keys = single.to === 'items' ? floorKeys : [];
    return [...new Set([...project.checked.catalog.idsOf(single.to), ...keys])];
  });

  function append({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    onchange([...listed, currentTarget.value].join(','));
    currentTarget.value = '';
  }
</script>

<label for={id} title={field.help}>{field.label ?? wordsOf(name)}</label>
{#if isWrittenAsYaml(field)}
  <NestedField {id} {name} {field} {value} {base} {onchange} />
{:else if field.type === 'switch'}
  <input
    {id}
    type="checkbox"
    title={field.help}
    checked={/^(true|yes|on)$/i.test(value)}
    onchange={({ currentTarget }) => onchange(currentTarget.checked ? 'true' : '')}
  />
{:else if !options}
  <input
    {id}
    {value}
    title={field.help}
    list={names.length > 0 ? `${id}-names` : undefined}
    oninput={({ currentTarget }) => onchange(currentTarget.value, true)}
  />
  <datalist id="{id}-names">
    {#each names as value (value)}<option {value}></option>{/each}
  </datalist>
{:else if field.type === 'list'}
  <div>
    {#each listed as entry, i (i)}
      <button
        class="button"
        aria-label="Remove {entry}"
        onclick={() => onchange(listed.toSpliced(i, 1).join(','))}
      >
        {entry}
        <X size={12} />
      </button>
    {/each}
    <select {id} title={field.help} onchange={append}>
      <option value="">Add…</option>
      {#each options as option (option)}<option>{option}</option>{/each}
    </select>
  </div>
{:else}
  {const isUnknown = $derived(value !== '' && !options.includes(value))}
  <select
    {id}
    {value}
    title={field.help}
    aria-invalid={isUnknown || (field.required && !value)}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    <option value="">{field.required ? 'Choose…' : 'None'}</option>
    {#if isUnknown}<option {value}>{value} (unknown)</option>{/if}
    {#each options as option (option)}<option>{option}</option>{/each}
  </select>
{/if}

<style>
  label::first-letter {
    text-transform: uppercase;
  }

  [type='checkbox'] {
    justify-self: start;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
