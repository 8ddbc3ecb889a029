<!-- One field: its label, its control, where its value comes from, and what is wrong with it. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { KeyPath } from '../../model/data';
  import { isNumberField, type Field } from '../../model/fields';
  import { labelOf } from '../../schema/describe';
  import IconButton from '../ui/IconButton.svelte';
  import Control from './Control.svelte';
  import FieldProblems from './FieldProblems.svelte';
  import { pathKey, type FormModel } from './model';

  interface Props {
    field: Field;
    path: KeyPath;
    form: FormModel;
    /** Whether a heading above already names it. */
    isTitled?: boolean;
  }

  const { field, path, form, isTitled = false }: Props = $props();
  const id = $props.id();

  const label = $derived(labelOf(String(path.at(-1)), field));
  const { isOwn, from } = $derived(form.shown(path));
  const isGroup = $derived(['record', 'list', 'dictionary', 'overrides'].includes(field.type));
  const isBare = $derived(
    field.type !== 'record' && Object.keys(form.shown(path).value ?? {}).length === 0 && !isOwn,
  );
  const isInList = $derived(path.some((key) => typeof key === 'number'));
  const canReset = $derived(isOwn && !field.required && (!isGroup || field.type === 'list'));
  const help = $derived.by(() => {
    const canModify =
      !isInList && (isNumberField(field) || (field.type === 'dice' && !field.example));
    return canModify && !isOwn
      ? `${field.help} Type ×2 or +1 to build on the value shown.`
      : field.help;
  });
</script>

{#snippet origin()}
  {#if from && !isInList && field.type !== 'record'}
    <span class="origin clip" title="Inherited from {from}">from {from}</span>
  {/if}
{/snippet}

{#snippet reset()}
  {#if canReset}
    <IconButton
      icon={RotateCcw}
      size={13}
      label="Reset {label}"
      onclick={() => form.remove(path)}
    />
  {/if}
{/snippet}

{#if isGroup}
  <div
    class={['group', { titled: isTitled, bare: isBare && !isTitled }]}
    role="group"
    aria-label={label}
    data-path={pathKey(path)}
    data-help={help}
  >
    {#if !isTitled || from || canReset}
      <div class="title">
        {#if !isTitled}<span class="name">{label}</span>{/if}
        {@render origin()}
        <span class="reset">{@render reset()}</span>
      </div>
    {/if}
    <div class={{ nested: !isTitled && field.type === 'record' }}>
      <Control {field} {path} {form} {id} {label} />
    </div>
    <FieldProblems problems={form.problemsAt(path)} />
  </div>
{:else}
  <div class={['row', { inherited: !isOwn }]} data-path={pathKey(path)} data-help={help}>
    <label for={id}>{label}</label>
    <div class="control"><Control {field} {path} {form} {id} {label} />{@render origin()}</div>
    <span>{@render reset()}</span>
    <div class="problems"><FieldProblems problems={form.problemsAt(path)} /></div>
  </div>
{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: var(--label-width, 88px) minmax(0, 1fr) var(--control);
    column-gap: 2px;
    border-radius: var(--radius);
  }

  label {
    align-content: center;
    align-self: start;
    min-height: var(--control);
    line-height: 14px;
    overflow-wrap: anywhere;
  }

  .row > span {
    display: flex;
  }

  .control {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .problems {
    grid-column: 2 / -1;
  }

  .inherited label,
  .inherited :global(:is(input, select, textarea, .input):not(:focus)) {
    color: var(--muted);
  }

  .inherited :global(:is(input, select, textarea, .input)) {
    border-style: dashed;
    background: var(--panel);
  }

  .origin {
    flex: 0 1 auto;
    max-width: 110px;
    padding: 0 7px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--link) 12%, transparent);
    color: var(--link);
    font-size: 11px;
  }

  .group {
    position: relative;
    min-width: 0;
  }

  .title {
    display: flex;
    align-items: center;
    gap: 8px;
    height: var(--control);
  }

  .titled > .title {
    position: absolute;
    top: -27px;
    right: 0;
  }

  .bare {
    display: grid;
    grid-template-columns: calc(var(--label-width, 88px) - 8px) minmax(0, 1fr);
  }

  .bare .name {
    color: var(--muted);
    font-weight: inherit;
    line-height: 14px;
  }

  .bare > :global(p) {
    grid-column: 1 / -1;
  }

  .name {
    font-weight: 600;
  }

  .reset {
    display: flex;
    margin-left: auto;
  }

  .nested {
    --label-width: 77px;
    padding-left: 9px;
    border-left: 2px solid var(--line);
  }
</style>
