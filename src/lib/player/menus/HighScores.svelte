<script lang="ts">
  import type { Archive } from '../archive.svelte';
  import { getEdition } from '../edition';
  import Panel from '../Panel.svelte';
  import { termFor } from '../words';

  interface Props {
    archive: Archive;
    /** The id of the run to point out. */
    latest: string | undefined;
    onleave: () => void;
  }

  const { archive, latest, onleave }: Props = $props();

  const COLUMNS = ['heroName', 'scoreDepth', 'difficulty', 'scoreTurns', 'scoreFate'] as const;
  const { say } = getEdition();
</script>

<Panel title={say('highScores')} leave={say('back')} {onleave}>
  {#await archive.scores() then scores}
    {#if scores.length === 0}
      <p class="hint">{say('noScores')}</p>
    {:else}
      <table>
        <thead>
          <tr>
            {#each COLUMNS as column (column)}<th scope="col" class="hint">{say(column)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each scores as { id, choices, depth, turn, won } (id)}
            <tr class={{ latest: id === latest }}>
              <th scope="row">{choices.name}</th>
              <td>{depth}</td>
              <td>{termFor(say, 'difficulty', choices.difficulty)}</td>
              <td>{turn}</td>
              <td class={{ won }}>{say(won ? 'scoreWon' : 'scoreDied')}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/await}
</Panel>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.45em 0.5em;
    border-bottom: 1px solid var(--raised);
    text-align: left;
  }
  td,
  thead th {
    overflow-wrap: normal;
  }
  .latest {
    background: var(--raised);
  }
  .won {
    color: var(--gold);
    font-weight: 700;
  }
</style>
