<!-- The own fields of a kind, a class or a map, a row each. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { SvelteSet } from 'svelte/reactivity';
  import type { KeyPath } from '../../model/data';
  import { TAKEN_BY } from '../../model/definitions/types-file';
  import { innermost, membersOf, type Declared } from '../../project/own-types/lookup';
  import { newFieldFault } from '../../project/own-types/rename';
  import { inline } from '../../project/yaml/print';
  import { rename } from '../names/actions';
  import IconButton from '../ui/IconButton.svelte';
  import NameInput from '../ui/NameInput.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import Self from './FieldList.svelte';
  import NewName from './NewName.svelte';
  import TypeChoice from './TypeChoice.svelte';
  import { useTypes } from './types-editor.svelte';

  interface Props {
    /** What they are fields of, such as `kinds.recipes`, and where types.yaml lists them. */
    owner: string;
    path: KeyPath;
    fields: Declared[];
  }

  const { owner, path, fields }: Props = $props();
  const project = useProject();
  const types = useTypes();
  const unfolded = new SvelteSet<string>();

  const VALUES = { default: 'Default', min: 'Minimum', max: 'Maximum' };
  const TEXTS = { label: 'Label', help: 'Help' } as const;

  function textOf({ path }: Declared, key: string): string {
    const written = types.writtenAt([...path, key]);
    return written === undefined ? '' : inline(written, false);
  }

  function summaryOf(declared: Declared): string {
    const set = Object.entries(VALUES).flatMap(([key, word]) =>
      textOf(declared, key) === '' ? [] : `${word.toLowerCase()} ${textOf(declared, key)}`,
    );
    return [...(declared.field.required ? ['required'] : []), ...set].join(', ');
  }
</script>

<ul>
  {#each fields as declared (declared.name)}
    {const { name, field } = $derived(declared)}
    {const key = $derived(String(declared.path.at(-1)))}
    {const inner = $derived(innermost(declared))}
    <li>
      <div class="row">
        <span class="name">
          <NameInput
            aria-label="Name of {key}"
            name={key}
            onrename={(wanted) => rename(project, { to: 'ownFields', id: name }, wanted)}
          />
        </span>
        <div class="grow type">
          <TypeChoice {declared} label={key} />
          <span class="muted">{summaryOf(declared)}</span>
        </div>
        <button
          class="icon-button"
          aria-label="More about {key}"
          title="Default, bounds, label and help"
          aria-expanded={unfolded.has(name)}
          onclick={() => unfolded.delete(name) || unfolded.add(name)}
        >
          <Ellipsis size={16} />
        </button>
        <IconButton icon={Trash} label="Remove {key}" onclick={() => types.removeField(declared)} />
      </div>
      {#if unfolded.has(name)}
        <div class="more" role="group" aria-label="More about {key}">
          {#each Object.entries(VALUES) as [setting, word] (setting)}
            {#if TAKEN_BY[setting]?.some((type) => type === field.type) || textOf(declared, setting)}
              <label>
                {word}
                <NameInput
                  name={textOf(declared, setting)}
                  onrename={(typed) => types.setTyped(declared.path, setting, typed)}
                />
              </label>
            {/if}
          {/each}
          {#each Object.entries(TEXTS) as [setting, word] (setting)}
            <label class={setting}>
              {word}
              <NameInput
                name={field[setting as keyof typeof TEXTS] ?? ''}
                onrename={(typed) => types.set(declared.path, setting, typed || undefined)}
              />
            </label>
          {/each}
          <label>
            <input
              type="checkbox"
              checked={field.required}
              onchange={({ currentTarget }) =>
                types.set(declared.path, 'required', currentTarget.checked || undefined)}
            />
            Required
          </label>
        </div>
      {/if}
      {#each types.problemsAt(declared.path, inner.field.fields ? ['fields', 'of'] : []) as { message }, at (at)}
        <p class="error" role="alert">{message}</p>
      {/each}
      {#if inner.field.fields}
        <div class="members">
          <Self owner={name} path={[...inner.path, 'fields']} fields={membersOf(declared)} />
        </div>
      {/if}
    </li>
  {/each}
</ul>
<NewName
  action="Add a field"
  placeholder="Field name"
  faultOf={(key) => newFieldFault(types.searched, owner, key)}
  onadd={(key) => types.add(`the field ${key}`, [...path, key], 'text')}
/>

<style>
  ul,
  li,
  .members {
    display: grid;
    gap: 6px;
  }

  ul:empty {
    display: none;
  }

  .row,
  .type,
  .more,
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .row {
    align-items: start;
  }

  .type,
  .more {
    flex-wrap: wrap;
  }

  .name {
    display: flex;
    flex: none;
    width: 150px;
  }

  .more,
  .members {
    margin-left: 12px;
    padding-left: 12px;
    border-left: 2px solid var(--line-strong);
  }

  .more {
    column-gap: 14px;
  }

  label :global(input.grow) {
    flex: none;
    width: 96px;
  }

  .help :global(input.grow) {
    width: 240px;
  }
</style>
