<!-- The columns of a sheet that is being imported, and the field that each fills. -->
<script lang="ts">
  import type { OwnField } from '../../model/own-types';
  import type { ImportPlan } from '../../project/csv/import';
  import { LEAVE_OUT, NEW_FIELD, type SheetColumn } from '../../project/csv/mapping';
  import { columnsOf, ID } from '../../project/table/columns';
  import { TYPE_WORDS } from '../types/type-words';

  interface Props {
    plan: ImportPlan;
    onchoose: (heading: string, field: string) => void;
  }

  const { plan, onchoose }: Props = $props();
  const { columns, ids, sheet } = $derived(plan);

  const SAMPLES = 3;

  /** Those that the project has before the import. */
  const fields = $derived(
    (sheet
      ? columnsOf(
          sheet.catalog,
          sheet.kind,
          columns.flatMap(({ key }) => key ?? []),
        )
      : []
    ).filter(({ key }) => !columns.some((one) => one.declared && one.key === key)),
  );

  const inWords = ({ type = 'text', values, kind, of }: OwnField): string =>
    `${TYPE_WORDS[type]} ${values?.length ?? kind ?? of?.kind ?? ''}`.trim();

  const samplesOf = ({ cells }: SheetColumn): string =>
    [...new Set(cells.filter(Boolean))].slice(0, SAMPLES).join(' · ');
</script>

<table aria-label="Columns">
  <thead>
    <tr class="muted"><th>Column</th><th>Its first values</th><th>Becomes</th></tr>
  </thead>
  <tbody>
    {#each columns as column (column.heading)}
      {const { heading, key, declared, misfit } = $derived(column)}
      <tr>
        <th scope="row" class="clip" title={heading}>{heading}</th>
        <td class="clip muted">{samplesOf(column)}</td>
        <td>
          {#if column === ids && heading.toLowerCase() === ID.key}
            The id
          {:else}
            <select
              aria-label="Field of {heading}"
              class={{ muted: key === undefined }}
              value={declared ? NEW_FIELD : (key ?? LEAVE_OUT)}
              onchange={({ currentTarget }) => onchoose(heading, currentTarget.value)}
            >
              <option value={LEAVE_OUT}>
                {column === ids ? 'Only the id' : 'Nothing: leave it out'}
              </option>
              <option value={NEW_FIELD}>
                {declared ? `New: ${key} (${inWords(declared)})` : 'A new field of your own'}
              </option>
              {#each fields as field (field.key)}<option value={field.key}>
                  {field.label}
                </option>{/each}
            </select>
            {#if misfit}<small class="muted">
                The field "{misfit}" does not take such values.
              </small>{/if}
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 3px 12px 3px 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  thead th:first-child {
    width: 22%;
  }

  select {
    width: 100%;
  }
</style>
