<!-- A field's type, and what that type needs: an enum's values, a ref's kind, a list's entries. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { OTHER_TARGETS } from '../../content/types/read';
  import { kindsOf } from '../../model/format';
  import { OWN_TYPES, type OwnType } from '../../model/own-types';
  import type { Declared } from '../../project/own-types/lookup';
  import { pluralOf } from '../../schema/describe';
  import { rename } from '../names/actions';
  import IconButton from '../ui/IconButton.svelte';
  import NameInput from '../ui/NameInput.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { TYPE_WORDS } from './type-words';
  import Self from './TypeChoice.svelte';
  import { useTypes } from './types-editor.svelte';

  const { declared, label }: { declared: Declared; label: string } = $props();
  const { name, field, path } = $derived(declared);
  const { type, values = [] } = $derived(field);
  const project = useProject();
  const types = useTypes();

  /** The menu shows what is declared until a change has really been made. */
  function pick(
    menu: HTMLSelectElement,
    now: string | undefined,
    change: (value: string) => void,
  ): void {
    const { value } = menu;
    menu.value = now ?? '';
    change(value);
  }

  function addValue(box: HTMLInputElement): void {
    const value = box.value.trim();
    box.value = '';
    if (values.some((one) => one.toLowerCase() === value.toLowerCase()))
      notify(`There is a value "${value}" already.`, 'error');
    else if (value !== '')
      types.replace(`the values of ${label}`, [...path, 'values', values.length], value);
  }
</script>

<select
  aria-label="Type of {label}"
  value={type ?? ''}
  onchange={({ currentTarget }) =>
    pick(currentTarget, type, (one) => types.setType(declared, one as OwnType))}
>
  {#if !type}<option value="">Pick a type</option>{/if}
  {#each OWN_TYPES as one (one)}<option value={one}>{TYPE_WORDS[one]}</option>{/each}
</select>
{#if field.of}
  <Self
    declared={{ name, field: field.of, path: [...path, 'of'] }}
    label="the entries of {label}"
  />
{:else if type === 'ref'}
  <select
    aria-label="What {label} refers to"
    value={field.kind}
    onchange={({ currentTarget }) =>
      pick(currentTarget, field.kind, (kind) => types.narrow(declared, 'kind', kind))}
  >
    {#each kindsOf(project.format) as kind (kind)}<option value={kind}>
        {pluralOf(kind)}
      </option>{/each}
    {#each OTHER_TARGETS as target (target)}<option>{target}</option>{/each}
  </select>
{:else if type === 'enum'}
  {#each values as value, index (value)}
    <span class="value" style:--letters={value.length}>
      <NameInput
        aria-label="Value {index + 1} of {label}"
        name={value}
        onrename={(wanted) => rename(project, { to: 'ownValues', id: `${name}.${value}` }, wanted)}
      />
      {#if values.length > 1}
        <IconButton
          icon={X}
          size={12}
          label="Remove {value}"
          onclick={() => types.removeOption(declared, index)}
        />
      {/if}
    </span>
  {/each}
  <input
    class="more"
    aria-label="Another value of {label}"
    placeholder="Another value"
    data-own-undo
    onchange={({ currentTarget }) => addValue(currentTarget)}
  />
{/if}

<style>
  .value {
    display: inline-flex;
    border-radius: var(--radius);
    background: var(--selected);
  }

  .value :global(input) {
    flex: none;
    width: calc(var(--letters) * 1.15ch + 18px);
    border-color: transparent;
    background: none;
  }

  .value :global(.icon-button) {
    width: 24px;
    margin-left: -4px;
  }

  .more {
    width: 110px;
  }
</style>
