<!-- The project's own fields, kinds and classes of map object. -->
<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { SvelteSet } from 'svelte/reactivity';
  import { classFault, kindFault } from '../../content/types/names';
  import { dataAt, own, type Data } from '../../model/data';
  import type { Kind } from '../../model/fields';
  import { kindsOf } from '../../model/format';
  import { FIELD_SECTIONS, isOwnKind, type FieldSection } from '../../model/own-types';
  import { declaredIn } from '../../project/own-types/lookup';
  import { pluralOf } from '../../schema/describe';
  import { counted } from '../../text/grammar';
  import { capitalize } from '../../text/phrasebook';
  import { usePanes } from '../panes/panes.svelte';
  import { chooseCsv } from '../table/actions';
  import IconButton from '../ui/IconButton.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import FieldList from './FieldList.svelte';
  import Formulas from './Formulas.svelte';
  import LossDialog from './LossDialog.svelte';
  import NewName from './NewName.svelte';
  import { provideTypes, TypesEditor } from './types-editor.svelte';

  const project = useProject();
  const panes = usePanes();
  const types = provideTypes(new TypesEditor(project));
  const { format } = $derived(project);
  const base = $derived(format.own?.base ?? format);
  const declared = $derived(format.own?.types);
  const file = $derived(project.checked.catalog.types?.file);

  /** Built-in kinds that have nothing of their own yet, and are shown all the same. */
  const opened = new SvelteSet<string>(['monsters', 'items']);
  const isShown = (kind: string) =>
    opened.has(kind) ||
    [declared?.fields, declared?.checks, declared?.columns].some((one) =>
      own<unknown>(one ?? {}, kind),
    );

  const namesIn = (section: FieldSection): string[] =>
    section === 'fields' ? kindsOf(base).filter(isShown) : Object.keys(declared?.[section] ?? {});

  const fieldsOf = (section: FieldSection, name: string) =>
    declaredIn(own(declared?.[section] ?? {}, name) ?? {}, `${section}.${name}`, [section, name]);

  /** Those that no row below shows, since what they are about could not be read. */
  const strays = $derived(
    types.problemsAt([]).filter(({ path = [] }) => {
      const [section = '', name = '', key = ''] = path.map(String);
      return (
        path.length < 3 || dataAt(declared as object as Data, [section, name, key]) === undefined
      );
    }),
  );

  function remove(section: FieldSection, name: string): void {
    const count = section === 'kinds' ? project.checked.catalog.idsOf(name as Kind).length : 0;
    if (count > 0)
      notify(
        `There ${count === 1 ? 'is' : 'are'} still ${counted(count, 'definition')} in ${name}/. Delete ${count === 1 ? 'it' : 'them'} first.`,
        'error',
      );
    else types.remove(name, [section, name]);
  }

  const taken = (section: FieldSection, name: string) =>
    namesIn(section).includes(name) ? `There is a "${name}" already.` : undefined;

  const SECTIONS = {
    fields: [
      'More fields',
      'Give built-in kinds the fields that your game needs, such as a habitat.',
    ],
    kinds: [
      'Your own kinds',
      'Each gets a folder, a table and forms, and can refer to any other kind.',
    ],
    objects: [
      'Your own map objects',
      'Each can be placed on maps, here and in Tiled, and is compiled with its values.',
    ],
  };
</script>

<header class="bar">
  <h2 class="grow">Types</h2>
  <button class="button" onclick={() => chooseCsv()}>
    <FileUp size={14} /> Start from a CSV file
  </button>
  {#if file}
    <a class="button" href={panes.urlOf({ type: 'file', path: file })}>
      <Code size={14} /> Edit as YAML
    </a>
  {/if}
</header>
<div class="page">
  {#each strays as problem, at (at)}
    <button class="error" onclick={() => panes.showProblem(problem)}>
      Line {problem.line}: {problem.message}
    </button>
  {/each}
  {#each FIELD_SECTIONS as section (section)}
    {const [title, note] = $derived(SECTIONS[section])}
    <h3>{title} <span class="muted">{note}</span></h3>
    {#each namesIn(section) as name (name)}
      {const heading = $derived(section === 'objects' ? name : capitalize(pluralOf(name as Kind)))}
      <section aria-label={heading}>
        <header>
          <h4 class="grow">{heading}</h4>
          {#if section !== 'objects'}
            <a href={panes.urlOf({ type: 'table', kind: name as Kind })}>Table</a>
          {/if}
          {#if section === 'objects' || isOwnKind(format, name)}
            <IconButton icon={Trash} label="Remove {name}" onclick={() => remove(section, name)} />
          {/if}
        </header>
        <FieldList
          owner="{section}.{name}"
          path={[section, name]}
          fields={fieldsOf(section, name)}
        />
        {#if section !== 'objects'}<Formulas kind={name as Kind} />{/if}
      </section>
    {/each}
    {#if section === 'fields'}
      <div class="others">
        {#each kindsOf(base).filter((kind) => !isShown(kind)) as kind (kind)}
          <button class="button quiet" onclick={() => opened.add(kind)}>
            <Plus size={14} />
            {capitalize(pluralOf(kind))}
          </button>
        {/each}
      </div>
    {:else}
      <NewName
        action={section === 'kinds' ? 'Add a kind' : 'Add a class'}
        placeholder={section === 'kinds' ? 'recipes' : 'camera'}
        faultOf={(name) =>
          taken(section, name) ?? (section === 'kinds' ? kindFault : classFault)(base, name)}
        onadd={(name) => types.add(name, [section, name], {})}
      />
    {/if}
  {/each}
</div>
{#if types.asking}<LossDialog {...types.asking} onclose={() => (types.asking = undefined)} />{/if}

<style>
  h2 {
    font-size: 14px;
  }

  .page {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 920px);
    align-content: start;
    gap: 10px;
    padding: 4px 16px 24px;
    overflow: auto;
  }

  h3 {
    margin-top: 14px;
    font: 600 18px var(--display);
  }

  h3 span {
    margin-left: 8px;
    font: 13px var(--font);
  }

  section {
    display: grid;
    gap: 8px;
    padding: 8px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }

  section header,
  .others {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-height: var(--control);
  }

  button.error {
    text-align: start;
  }
</style>
