<!-- Shows what a CSV file or pasted cells would change, before they do. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { decodeText, WESTERN } from '../../content/encoding';
  import { isError } from '../../content/problem';
  import type { Kind } from '../../model/fields';
  import { isKindOf, kindsOf } from '../../model/format';
  import { idFromName } from '../../model/ids';
  import { changesOf } from '../../project/csv/changes';
  import { planImport, textsOf, type ImportPlan } from '../../project/csv/import';
  import type { RowsPlan } from '../../project/csv/rows';
  import { stemOf } from '../../project/import/source';
  import { ID } from '../../project/table/columns';
  import type { DecimalMark } from '../../project/table/numbers';
  import { Sheet } from '../../project/table/sheet';
  import { pluralOf } from '../../schema/describe';
  import { counted, listOf } from '../../text/grammar';
  import { capitalize } from '../../text/phrasebook';
  import { usePanes } from '../panes/panes.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { attempt } from './actions';
  import ColumnMap from './ColumnMap.svelte';

  interface Props {
    /** Left out, it is asked for, and may be a new one. */
    kind?: Kind;
    name: string;
    /** A file's bytes, or what has been made of pasted cells. */
    source: Uint8Array | RowsPlan;
    onclose: () => void;
  }

  const { kind: given, name, source, onclose }: Props = $props();
  const project = useProject();
  const panes = usePanes();
  let kind = $state(untrack(() => given ?? idFromName(stemOf(name))));
  let map = $state.raw<[heading: string, field: string][]>([]);
  let addsFields = $state(true);
  let decimal = $state<DecimalMark>();
  let encoding = $state<string>();

  const MOST_SHOWN = 500;
  const ENCODINGS = {
    'windows-1252': 'Western (Windows-1252)',
    'windows-1250': 'Central European (Windows-1250)',
    'windows-1257': 'Baltic (Windows-1257)',
    'windows-1251': 'Cyrillic (Windows-1251)',
    'windows-1253': 'Greek (Windows-1253)',
    'windows-1254': 'Turkish (Windows-1254)',
    'windows-1255': 'Hebrew (Windows-1255)',
    'windows-1256': 'Arabic (Windows-1256)',
    'windows-874': 'Thai (Windows-874)',
    shift_jis: 'Japanese (Shift JIS)',
    gbk: 'Simplified Chinese (GBK)',
    big5: 'Traditional Chinese (Big5)',
    'euc-kr': 'Korean (EUC-KR)',
    macintosh: 'Western (Mac)',
  };

  /** Only a file that is not in Unicode can be in one of several encodings. */
  const isLegacy = $derived(
    source instanceof Uint8Array && decodeText(source).encoding === WESTERN,
  );

  const isNewKind = $derived(!isKindOf(project.format, kind));
  const plan: ImportPlan = $derived.by(() => {
    const {
      files,
      checked: { catalog, content },
    } = project;
    if (source instanceof Uint8Array)
      return planImport({ files, catalog, content }, kind, source, {
        decimal,
        encoding,
        map,
        addsFields,
      });
    return {
      ...source,
      columns: [],
      files,
      sheet: new Sheet(catalog, kind as Kind, content),
      texts: new Map(),
    };
  });
  const { edits, added, remarks, columns, ids, sheet } = $derived(plan);
  /** A new row's values are seen among the columns. */
  const listed = $derived(
    [...new Set(edits)].filter(({ id }) => columns.length === 0 || sheet?.definitions.has(id)),
  );
  const changes = $derived(sheet ? changesOf(sheet, listed).slice(0, MOST_SHOWN) : []);
  const errors = $derived(remarks.filter(isError).length);
  const newFields = $derived(columns.filter(({ declared }) => declared).length);
  const summary = $derived(
    listOf(
      [
        ...(added.length > 0 ? [counted(added.length, 'new row')] : []),
        ...(newFields > 0 ? [counted(newFields, 'new field')] : []),
        ...(listed.length > 0 ? [counted(listed.length, 'changed value')] : []),
      ],
      'and',
    ),
  );
  /** A sheet that is headed with our own fields needs no look at its columns. */
  const isPlain = $derived(
    map.length === 0 && columns.every((one) => (one === ids ? !one.key : one.key && !one.declared)),
  );

  function choose(heading: string, field: string): void {
    const isRival = ([other, key]: [string, string]): boolean =>
      field === ID.key
        ? key === ID.key
        : key !== ID.key && (other === heading || (key === field && /^\p{L}/u.test(key)));
    map = [...map.filter((pair) => !isRival(pair)), [heading, field]];
  }

  function submit() {
    // Both follow the project, and so change with the edit.
    const [done, place] = [summary, { type: 'table', kind: kind as Kind } as const];
    const fault = attempt(() => project.edit(`Import ${name}`, textsOf(plan)));
    notify(fault ?? `Imported ${done}.`, fault ? 'error' : 'plain');
    if (fault || given) return;
    project.settle();
    panes.open(place);
  }
</script>

<Dialog
  title={given ? `Import ${name} into ${pluralOf(given)}` : `Import ${name}`}
  action={errors > 0 && summary ? 'Import the rest' : 'Import'}
  width={760}
  disabled={summary === ''}
  onsubmit={submit}
  {onclose}
>
  {#if !given || columns.length > 0}
    <section>
      {#if !given}
        <label>
          Into
          <select
            value={isNewKind ? '' : kind}
            onchange={({ currentTarget }) => ((kind = currentTarget.value || 'things'), (map = []))}
          >
            <option value="">A new kind of your own</option>
            {#each kindsOf(project.format) as one (one)}<option value={one}>
                {capitalize(pluralOf(one))}
              </option>{/each}
          </select>
        </label>
        {#if isNewKind}
          <label>
            Its name
            <input
              value={kind}
              spellcheck="false"
              onchange={({ currentTarget }) => (kind = idFromName(currentTarget.value))}
            />
          </label>
        {/if}
      {/if}
      {#if columns.length > 0}
        <label>
          Ids are made of
          <select
            value={ids?.heading}
            onchange={({ currentTarget }) => choose(currentTarget.value, ID.key)}
          >
            {#each columns as { heading } (heading)}<option>{heading}</option>{/each}
          </select>
        </label>
        <label class="switch">
          <input type="checkbox" bind:checked={addsFields} />
          Add other columns as own fields
        </label>
      {/if}
    </section>
  {/if}
  {#if columns.length > 0}
    <details open={untrack(() => !isPlain)}>
      <summary>{counted(columns.length, 'column')}</summary>
      <div><ColumnMap {plan} onchoose={choose} /></div>
    </details>
  {/if}
  <p role="status">
    {summary ? `There will be ${summary}.` : 'Nothing would change.'}
    {#if errors > 0}<span class="error">
        {summary
          ? `${counted(errors, 'error')} will be left out.`
          : `See the ${errors > 1 ? 'errors' : 'error'} below.`}
      </span>{/if}
  </p>
  {#if added.length > 0}<p class="clip">New: {added.slice(0, MOST_SHOWN).join(', ')}</p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else to focus) -->
  <div tabindex="0" hidden={remarks.length + changes.length === 0}>
    <ul aria-label="Remarks">
      {#each remarks.slice(0, MOST_SHOWN) as { severity, line, message }, index (index)}
        <li class={severity}>Line {line}: {message}</li>
      {/each}
    </ul>
    {#if changes.length > 0}
      <table aria-label="Changes">
        <thead><tr class="muted"><th>Id</th><th>Field</th><th>Now</th><th>Becomes</th></tr></thead>
        <tbody>
          {#each changes as { id, field, from, to, heirs }, index (index)}
            <tr>
              <td>{id}</td>
              <td>{field}</td>
              <td class="muted">{from}</td>
              <td>
                {#if to}<b>{to}</b>{:else}<i>unset</i>{/if}
                {#if from === to}<span class="muted">
                    now as its own value
                  </span>{:else if heirs > 0}<span class="muted">
                    also changes {counted(heirs, 'heir')}
                  </span>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if listed.length > MOST_SHOWN}<p class="muted">
          And {listed.length - MOST_SHOWN} more.
        </p>{/if}
    {/if}
  </div>
  {#if isLegacy}
    <label>
      Encoding
      <select bind:value={encoding}>
        <option value={undefined}>Tell from the file</option>
        {#each Object.entries(ENCODINGS) as [value, label] (value)}
          <option {value}>{label}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if source instanceof Uint8Array && (errors > 0 || decimal)}
    <label>
      Decimal mark
      <select bind:value={decimal}>
        <option value={undefined}>Tell from the file</option>
        <option value=".">Point: 1,234.5</option>
        <option value=",">Comma: 1.234,5</option>
      </select>
    </label>
  {/if}
</Dialog>

<style>
  div {
    max-height: 48vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  /* The two lists share the height. */
  details[open] ~ div {
    max-height: 16vh;
  }

  details div {
    max-height: 40vh;
  }

  section {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 12px;
  }

  section input:not([type]) {
    width: 140px;
  }

  section label.switch.switch {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: var(--control);
  }

  li {
    margin-bottom: 6px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    min-width: 90px;
    padding: 3px 12px 3px 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
  }

  span {
    margin-left: 6px;
  }
</style>
