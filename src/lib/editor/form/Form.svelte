<!-- A whole form: a record's fields under their headings, and a line of help for the one in use. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Field, RecordField } from '../../model/fields';
  import type { Focus } from '../workspace/place';
  import FieldRow from './FieldRow.svelte';
  import { isRelevant, pathKey, type FormModel } from './model';

  interface Props {
    field: RecordField;
    form: FormModel;
    focus?: Focus;
  }

  const { field, form, focus }: Props = $props();
  let element: HTMLElement;
  let help = $state<string>();

  /** A field with only one possible value is nothing to decide. */
  const isFixed = (child: Field) =>
    child.type === 'choice'
      ? child.options.length === 1
      : 'min' in child && child.min === child.max;

  const groups = $derived.by(() => {
    const entries = Object.entries(field.fields).filter(
      ([key, child]) =>
        (!isFixed(child) && isRelevant(form, [], child)) || form.problemsAt([key]).length > 0,
    );
    const groupOf = ([, child]: [string, Field]) => child.group ?? '';
    const names = [...new Set(entries.map(groupOf))];
    return names.map((name) => ({
      name,
      entries: entries.filter((entry) => groupOf(entry) === name),
    }));
  });

  /** Unfolds the way to the field at `path`, and scrolls to it or the nearest that holds it. */
  async function reveal({ path = [], position }: Focus) {
    let row: HTMLElement | undefined;
    for (let length = 1; length <= path.length; length++) {
      await tick();
      const rows = [...(element?.querySelectorAll<HTMLElement>('[data-path]') ?? [])];
      row = rows.find(({ dataset }) => dataset.path === pathKey(path.slice(0, length))) ?? row;
      row?.querySelector<HTMLElement>(':scope > * > [data-unfolds][aria-expanded=false]')?.click();
    }
    row?.scrollIntoView({ block: 'center' });
    row?.animate({ background: ['var(--selected)', 'transparent'] }, 1500);
    const control = position
      ? undefined
      : row?.querySelector<HTMLInputElement>('input, select, textarea, button');
    control?.focus();
    if (control?.matches('input, textarea')) control.select();
  }

  $effect(() => {
    if (focus) void reveal(focus);
  });

  function showHelp({ target }: Event) {
    help = (target as HTMLElement).closest<HTMLElement>('[data-help]')?.dataset.help ?? help;
  }
</script>

<div class="jumps" role="group" aria-label="Go to a section">
  {#each groups as { name }, index (name)}
    {#if name}<button onclick={() => element.children[index]!.scrollIntoView()}>{name}</button>{/if}
  {/each}
</div>
<div
  class="form"
  bind:this={element}
  role="presentation"
  onfocusin={showHelp}
  onpointerover={showHelp}
>
  {#each groups as { name, entries } (name)}
    <section aria-label={name || undefined}>
      {#if name}<h3 class="heading">{name}</h3>{/if}
      {#each entries as [key, child] (key)}
        <FieldRow
          field={child}
          path={[key]}
          {form}
          isTitled={entries.length === 1 && name !== ''}
        />
      {/each}
    </section>
  {/each}
</div>
<p class="help muted">{help ?? field.help}</p>

<style>
  .form {
    flex: 1;
    min-height: 0;
    overflow: auto;
    container-type: inline-size;
  }

  .jumps {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    padding: 2px 6px;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    font-size: 12px;
  }

  .jumps button {
    min-height: 24px;
    padding: 0 6px;
    border-radius: 4px;
  }

  .jumps button:hover {
    background: var(--hover);
    color: var(--text);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    padding: 12px 6px 12px 12px;
    border-bottom: 1px solid var(--line);
  }

  section:last-child {
    border: 0;
  }

  .help {
    flex: none;
    height: 46px;
    padding: 5px 12px;
    overflow: hidden;
    border-top: 1px solid var(--line);
    font-size: 12px;
  }
</style>
