<!-- A kind's own checks, and the columns that its table works out. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { namesFor, ownColumnsOf } from '../../content/types/formulas';
  import { own, type KeyPath } from '../../model/data';
  import type { Kind } from '../../model/fields';
  import { homeOf } from '../../project/own-types/declare';
  import { newFieldFault } from '../../project/own-types/rename';
  import { unusedName } from '../../project/names';
  import { counted } from '../../text/grammar';
  import IconButton from '../ui/IconButton.svelte';
  import NameInput from '../ui/NameInput.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { useTypes } from './types-editor.svelte';

  const { kind }: { kind: Kind } = $props();
  const project = useProject();
  const types = useTypes();
  const { format } = $derived(project);
  const checks = $derived(own(format.own?.types.checks ?? {}, kind) ?? []);
  const columns = $derived(ownColumnsOf(format, kind));
  const names = $derived(namesFor(format, kind));
  const sample = $derived(names.includes('hp') ? 'hp' : (names[0] ?? '1'));

  const failing = (test: string) =>
    project.checked.problems.filter(
      ({ owner, message }) =>
        owner?.startsWith(`${kind}.`) && message.includes(`" must meet ${test}`),
    ).length;

  function renameColumn(name: string, wanted: string): void {
    const fault = newFieldFault(types.searched, homeOf(types.searched, kind).join('.'), wanted);
    if (fault) notify(fault, 'error');
    else types.renameKey(['columns', kind, name], wanted);
  }

  function addColumn(): void {
    const name = unusedName('score', names).replaceAll('-', '');
    types.add(`a column to ${kind}`, ['columns', kind, name], sample);
  }
</script>

{#snippet problems(path: KeyPath)}
  {#each types.problemsAt(path) as { message }, at (at)}<p class="error" role="alert">
      {message}
    </p>{/each}
{/snippet}

{#each checks as { test, message = '' }, index (index)}
  {const path = $derived(['checks', kind, index])}
  <div class="row">
    <span class="word">Each must meet</span>
    <NameInput
      class="grow formula"
      aria-label="Check {index + 1}"
      name={test}
      onrename={(typed) => types.set(path, 'test', typed)}
    />
    <NameInput
      aria-label="Message of check {index + 1}"
      placeholder="What to say if it does not"
      name={message}
      onrename={(typed) => types.set(path, 'message', typed || undefined)}
    />
    {#if failing(test) > 0}<span class="warning">{counted(failing(test), 'failure')}</span>{/if}
    <IconButton
      icon={Trash}
      label="Remove check {index + 1}"
      onclick={() => types.remove(`a check of ${kind}`, path)}
    />
  </div>
  {@render problems(path)}
{/each}
{#each Object.entries(columns) as [name, formula] (name)}
  {const path = $derived(['columns', kind, name])}
  <div class="row">
    <span class="name">
      <NameInput
        aria-label="Name of the column {name}"
        {name}
        onrename={(wanted) => renameColumn(name, wanted)}
      />
    </span>
    =
    <NameInput
      class="grow formula"
      aria-label="Formula of {name}"
      name={formula}
      onrename={(typed) => types.replace(`the column ${name}`, path, typed)}
    />
    <IconButton
      icon={Trash}
      label="Remove the column {name}"
      onclick={() => types.remove(`the column ${name}`, path)}
    />
  </div>
  {@render problems(path)}
{/each}
<div class="row">
  <button
    class="button quiet"
    onclick={() =>
      types.add(`a check to ${kind}`, ['checks', kind, checks.length], { test: `${sample} >= 0` })}
  >
    <Plus size={14} /> Add a check
  </button>
  <button class="button quiet" onclick={addColumn}><Plus size={14} /> Add a computed column</button>
</div>
{#if checks.length + Object.keys(columns).length > 0}
  <small class="muted">These formulas can read {names.join(', ') || 'no field yet'}.</small>
{/if}

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .word,
  .name {
    display: flex;
    flex: none;
    width: 150px;
  }

  .row :global(.formula) {
    font-family: var(--mono);
  }
</style>
