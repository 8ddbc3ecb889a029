<!-- What each of the maps' own classes of object is in the game. -->
<script lang="ts">
  import { FORMAT } from '../../engine';
  import { NO_CLASS } from '../../model/definitions/imported';
  import { objectsInWords, propertiesInWords } from '../../project/import/suggest-classes';
  import type { MapsImport } from './maps-import.svelte';

  const { job }: { job: MapsImport } = $props();
</script>

<table>
  <thead>
    <tr class="heading"><th>In the maps</th><th>In the game</th><th>Properties used</th></tr>
  </thead>
  <tbody>
    {#each job.survey?.rows ?? [] as { key, mapping, count } (key)}
      {const name = $derived(objectsInWords(mapping))}
      <tr>
        <td>{name} <small class="muted">×{count}</small></td>
        <td>
          <select
            aria-label="What {name} is"
            value={job.choices?.classes.get(key)}
            onchange={({ currentTarget }) => job.setClass(key, currentTarget.value)}
          >
            <option value={NO_CLASS}>(nothing)</option>
            {#each Object.keys(FORMAT.objects) as value (value)}<option {value}>
                {value}
              </option>{/each}
          </select>
        </td>
        <td class="muted">{propertiesInWords(job.outcome?.mappings.get(key) ?? mapping)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    overflow-wrap: anywhere;
  }

  th,
  td {
    padding: 2px 12px 2px 0;
    text-align: left;
  }

  th {
    font-weight: inherit;
  }

  select {
    width: 130px;
  }
</style>
