<!-- What beating a party gives a hero of each experience level. -->
<script lang="ts">
  import { own } from '../../model/data';
  import { awardFor, costOfLevel, hasExperience } from '../../model/definitions/experience';
  import { useProject } from '../workspace/project-state.svelte';

  const { party }: { party: readonly string[] } = $props();
  const project = useProject();

  const LEVELS = 8;

  const { experience, monsters, hero } = $derived(project.checked.content);
  const worths = $derived(party.flatMap((ref) => own(monsters, ref)?.xp ?? []));
  const columns = $derived(
    Array.from({ length: LEVELS }, (_, index) => {
      const level = hero.level + index;
      const award = awardFor(experience, level, worths);
      const cost = costOfLevel(experience, level);
      return { level, award, fights: award > 0 && cost ? Math.ceil(cost / award) : '–' };
    }),
  );
  const ROWS = {
    level: 'Experience level',
    award: 'Experience',
    fights: 'Fights to the next',
  } as const;
</script>

{#if hasExperience(experience) && worths.length > 0}
  <section>
    <table>
      <caption class="heading">What this fight gives</caption>
      <tbody>
        {#each Object.entries(ROWS) as [key, label] (key)}
          <tr class={{ muted: key === 'level' }}>
            <th
              scope="row"
              title={key === 'fights'
                ? 'How many of these make the next experience level'
                : undefined}
            >
              {label}
            </th>
            {#each columns as column (column.level)}<td>
                {column[key as keyof typeof ROWS]}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  caption,
  th {
    text-align: start;
  }

  th {
    font-weight: inherit;
  }

  td {
    padding: 2px 0 2px 4px;
    text-align: end;
  }
</style>
