<!-- A whole form: a record's fields under their headings, and a line of help for the one in use. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick, untrack } from 'svelte';
  import type { Data, KeyPath } from '../../model/data';
  import type { RecordField } from '../../model/fields';
  import { labelOf } from '../../schema/describe';
  import { usePane } from '../panes/pane.svelte';
  import type { Focus } from '../workspace/place';
  import { useProject } from '../workspace/project-state.svelte';
  import FieldRow from './FieldRow.svelte';
  import { pathKey, type FormModel } from './model';
  import { sectionsOf, UNUSED } from './sections';

  interface Props {
    field: RecordField;
    form: FormModel;
    focus?: Focus;
  }

  const { field, form, focus }: Props = $props();
  const CONTROL = 'input, select, textarea, button';

  let element: HTMLElement;
  let help = $state<string>();

  const project = useProject();

  /** Nothing that has been shown goes away or moves, even when it is reset. */
  const seen = { keys: [] as string[], order: [] as string[] };
  let unfolded: string[] = $state.raw(usePane().remember('form', () => unfolded) ?? []);

  const sections = $derived.by(() => {
    const all = sectionsOf(field, form, project.checked.content as object as Data);
    for (const { name, fields } of all) {
      if (!seen.order.includes(name)) seen.order.push(name);
      for (const { key, isWanted } of fields)
        if (isWanted && !seen.keys.includes(key)) seen.keys.push(key);
    }
    return all
      .sort((a, b) => seen.order.indexOf(a.name) - seen.order.indexOf(b.name))
      .map(({ name, fields }) => ({
        name,
        fields,
        shown: fields.filter(({ key }) => unfolded.includes(name) || seen.keys.includes(key)),
      }));
  });

  const unfold = (name: string) => (unfolded = [...unfolded, name]);

  /** The button that was pressed goes, so the keyboard moves to the first field that it showed. */
  async function showMore(name: string, key: string) {
    unfold(name);
    await tick();
    rowAt([key])?.querySelector<HTMLElement>(CONTROL)?.focus();
  }

  async function jumpTo(name: string, index: number) {
    unfold(name);
    await tick();
    element.children[index]?.scrollIntoView();
  }

  const rowAt = (path: KeyPath) =>
    [...(element?.querySelectorAll<HTMLElement>('[data-path]') ?? [])].find(
      ({ dataset }) => dataset.path === pathKey(path),
    );

  /** Unfolds the way to the field at `path`, and scrolls to it or the nearest that holds it. */
  async function reveal({ path = [], position }: Focus) {
    const holder = sections.find(({ fields }) => fields.some(({ key }) => key === path[0]));
    if (holder && !holder.shown.some(({ key }) => key === path[0])) unfold(holder.name);
    let row: HTMLElement | undefined;
    for (let length = 1; length <= path.length; length++) {
      await tick();
      row = rowAt(path.slice(0, length)) ?? row;
      row?.querySelector<HTMLElement>(':scope > * > [data-unfolds][aria-expanded=false]')?.click();
    }
    row?.scrollIntoView({ block: 'center' });
    row?.animate({ background: ['var(--selected)', 'transparent'] }, 1500);
    const control = position ? undefined : row?.querySelector<HTMLInputElement>(CONTROL);
    control?.focus();
    if (control?.matches('input, textarea')) control.select();
  }

  $effect(() => {
    if (focus) untrack(() => void reveal(focus));
  });

  function showHelp({ target }: Event) {
    help = (target as HTMLElement).closest<HTMLElement>('[data-help]')?.dataset.help ?? help;
  }
</script>

<div class="jumps" role="group" aria-label="Go to a section">
  {#each sections as { name }, index (name)}
    {#if name && name !== UNUSED}<button onclick={() => jumpTo(name, index)}>{name}</button>{/if}
  {/each}
</div>
<div
  class="form"
  bind:this={element}
  role="presentation"
  onfocusin={showHelp}
  onpointerover={showHelp}
>
  {#each sections as { name, fields, shown } (name)}
    {const folded = $derived(fields.filter((one) => !shown.includes(one)))}
    <section aria-label={name || undefined} class={{ folded: shown.length === 0 }}>
      {#if name}<h3 class="heading">{name}</h3>{/if}
      {#each shown as { key, field: child }, index (key)}
        <FieldRow
          field={child}
          path={[key]}
          {form}
          isTitled={fields.length === 1
            ? name === child.group
            : index === 0 && name === labelOf(key, child)}
        />
      {/each}
      {#if folded[0]}
        {const { key, field: first } = $derived(folded[0])}
        {const labels = $derived(folded.map((one) => labelOf(one.key, one.field)).join(', '))}
        <!-- A lone field's label would only repeat the heading. -->
        {const words = $derived(
          name && name !== UNUSED && fields.length === 1 ? first.help : labels,
        )}
        <button
          class="more muted"
          aria-label="More {name.toLowerCase() || 'general'} fields"
          title={words}
          onclick={() => showMore(name, key)}
        >
          <ChevronRight size={12} /><span class="clip">{words}</span>
        </button>
      {/if}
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
    padding: 2px 6px;
    overflow-x: auto;
    white-space: nowrap;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    font-size: 12px;
  }

  .jumps:not(:has(button)) {
    display: none;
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
    padding: 10px 6px 8px 12px;
    border-bottom: 1px solid var(--line);
  }

  section.folded {
    display: flex;
    align-items: center;
    padding-block: 3px;
  }

  .folded h3 {
    flex: none;
  }

  .more {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    min-height: 24px;
    font-size: 12px;
  }

  .more:hover {
    color: var(--text);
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
