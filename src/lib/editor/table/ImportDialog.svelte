<!-- Shows what a CSV file or pasted cells would change, before they do. -->
<script lang="ts">
  import { decodeText, WESTERN } from '../../content/encoding';
  import { isError } from '../../content/problem';
  import type { Kind } from '../../model/fields';
  import { changesOf, planImport, type ImportPlan } from '../../project/csv/import';
  import type { DecimalMark } from '../../project/table/numbers';
  import { Sheet } from '../../project/table/sheet';
  import { pluralOf } from '../../schema/describe';
  import { counted, listOf } from '../../text/grammar';
  import Dialog from '../ui/Dialog.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { applyCells, attempt } from './actions';

  interface Props {
    kind: Kind;
    name: string;
    /** A file's bytes, or what has been made of pasted cells. */
    source: Uint8Array | ImportPlan;
    onclose: () => void;
  }

  const { kind, name, source, onclose }: Props = $props();
  const project = useProject();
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

  const sheet = $derived(new Sheet(project.checked.catalog, kind, project.checked.content));
  const { edits, added, remarks } = $derived(
    source instanceof Uint8Array
      ? planImport(project.files, sheet, source, { decimal, encoding })
      : source,
  );
  const changes = $derived(changesOf(sheet, edits).slice(0, MOST_SHOWN));
  const errors = $derived(remarks.filter(isError).length);
  const summary = $derived(
    listOf(
      [
        ...(edits.length > 0 ? [counted(new Set(edits).size, 'changed value')] : []),
        ...(added.length > 0 ? [counted(added.length, 'new row')] : []),
      ],
      'and',
    ),
  );

  function submit() {
    const fault = attempt(() => applyCells({ project, sheet }, edits, `Import ${name}`, added));
    notify(fault ?? `Imported ${summary}.`, fault ? 'error' : 'plain');
  }
</script>

<Dialog
  title="Import {name} into {pluralOf(kind)}"
  action={errors > 0 && summary ? 'Import the rest' : 'Import'}
  width={720}
  disabled={summary === ''}
  onsubmit={submit}
  {onclose}
>
  <p role="status">
    {summary ? `There will be ${summary}.` : 'Nothing would change.'}
    {#if errors > 0}<span class="error">
        {summary
          ? `${counted(errors, 'error')} will be left out.`
          : `See the ${errors > 1 ? 'errors' : 'error'} below.`}
      </span>{/if}
  </p>
  {#if added.length > 0}<p class="clip">New: {added.join(', ')}</p>{/if}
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
      {#if edits.length > MOST_SHOWN}<p class="muted">And {edits.length - MOST_SHOWN} more.</p>{/if}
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
