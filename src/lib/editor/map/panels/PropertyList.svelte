<!-- Tiled's own typed properties, which mean nothing to the game but are kept. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Properties, Property } from '../../../tiled';
  import { withProperty } from '../../../tiled/edit/objects';
  import IconButton from '../../ui/IconButton.svelte';
  import { showsNumber } from '../../ui/shows-number';
  import type { Editor } from '../editor';
  import ObjectLink from './ObjectLink.svelte';
  import PropertyList from './PropertyList.svelte';

  const {
    editor,
    properties,
    fields = [],
    onchange,
  }: {
    editor: Editor;
    properties: Properties;
    /** Names that are taken by the fields of the object's class. */
    fields?: string[];
    onchange: (name: string, value?: Property, isTyping?: boolean) => void;
  } = $props();

  const BLANKS: Property[] = [
    { type: 'string', value: '' },
    { type: 'int', value: 0 },
    { type: 'float', value: 0 },
    { type: 'bool', value: false },
    { type: 'color', value: '#ffffffff' },
    { type: 'file', value: '' },
    { type: 'object', value: 0 },
  ];
  let typedName = $state('');
  const newName = $derived(typedName.trim());
  const isTaken = $derived(properties.has(newName) || fields.includes(newName));
  let newType = $state(0);

  function add(event: SubmitEvent) {
    event.preventDefault();
    onchange(newName, BLANKS[newType]);
    typedName = '';
  }

  /** A list is shown as a class whose members are numbered. */
  const numbered = (list: readonly Property[]): Properties =>
    new Map(list.map((item, i) => [String(i + 1), item]));
</script>

{#each properties as [name, property] (name)}
  {const set = $derived((value: Property['value'], isTyping = true) =>
    onchange(name, { ...property, value } as Property, isTyping),
  )}
  <div class="row">
    <span class="name clip" title="{name} ({property.propertyType ?? property.type})">{name}</span>
    {#if property.type === 'bool'}
      <span class="grow">
        <input
          type="checkbox"
          aria-label={name}
          checked={property.value}
          onchange={({ currentTarget }) => set(currentTarget.checked, false)}
        />
      </span>
    {:else if property.type === 'object'}
      <ObjectLink {editor} {name} value={property.value} onchange={(id) => set(id, false)} />
    {:else if typeof property.value === 'number'}
      <input
        class="grow"
        type="number"
        required
        aria-label={name}
        step={property.type === 'float' ? 'any' : 1}
        {...property.type !== 'float' && { min: -(2 ** 31), max: 2 ** 31 - 1 }}
        {@attach showsNumber(property.value)}
        oninput={({ currentTarget }) =>
          currentTarget.checkValidity() && set(currentTarget.valueAsNumber)}
        onchange={({ currentTarget }) => currentTarget.reportValidity()}
      />
    {:else if property.type === 'string'}
      <textarea
        class="grow"
        rows={Math.min(4, property.value.split('\n').length)}
        aria-label={name}
        value={property.value}
        oninput={({ currentTarget }) => set(currentTarget.value)}></textarea>
    {:else if typeof property.value === 'string'}
      <input
        class="grow"
        aria-label={name}
        pattern={property.type === 'color' ? '#([0-9a-fA-F]{2}){3,4}' : undefined}
        value={property.value}
        oninput={({ currentTarget }) => currentTarget.checkValidity() && set(currentTarget.value)}
        onchange={({ currentTarget }) => currentTarget.reportValidity()}
      />
    {:else}
      <span class="grow muted clip">{property.propertyType ?? property.type}</span>
    {/if}
    <IconButton icon={X} size={14} label="Remove {name}" onclick={() => onchange(name)} />
  </div>
  {#if property.type === 'class'}
    <div class="members">
      <PropertyList
        {editor}
        properties={property.value}
        onchange={(member, value, isTyping = false) =>
          set(withProperty(property.value, member, value), isTyping)}
      />
    </div>
  {:else if property.type === 'list'}
    <div class="members">
      <PropertyList
        {editor}
        properties={numbered(property.value)}
        onchange={(member, value, isTyping = false) =>
          set([...withProperty(numbered(property.value), member, value).values()], isTyping)}
      />
    </div>
  {/if}
{/each}
<form class="row" data-own-undo onsubmit={add}>
  <input class="grow" aria-label="New property" placeholder="New property" bind:value={typedName} />
  <select aria-label="Its type" bind:value={newType}>
    {#each BLANKS as { type }, value (type)}<option {value}>{type}</option>{/each}
  </select>
  <IconButton type="submit" icon={Plus} label="Add the property" disabled={!newName || isTaken} />
</form>
{#if isTaken}
  <p class="warning" role="status">There is a property "{newName}" already. Set it above.</p>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .name {
    flex: 0 0 68px;
  }

  p {
    font-size: 12px;
  }

  textarea {
    resize: vertical;
  }

  .members {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-left: 8px;
    border-left: 1px solid var(--line-strong);
  }
</style>
