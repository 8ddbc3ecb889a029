<!-- A monster's numbers on each difficulty. -->
<script lang="ts">
  import { resolveContent } from '../../engine';
  import { formatPercent } from '../../model/decimal';
  import { difficultiesOf } from '../../model/resolve';
  import { useProject } from '../workspace/project-state.svelte';

  const { id }: { id: string } = $props();
  const project = useProject();

  const rows = $derived.by(() => {
    const { bundle, catalog } = project.checked;
    // Resolving only its own line keeps this quick in a big project.
    const line = catalog.lineage(catalog.ofKind('monsters').get(id)!);
    const definitions = {
      monsters: Object.fromEntries(line.map((one) => [one.id, one.value])),
    };
    return difficultiesOf(bundle).map((difficulty) => ({
      difficulty,
      ...resolveContent({ ...bundle, definitions }, { difficulty }).monsters[id]!,
    }));
  });
</script>

<section>
  <table aria-label="By difficulty">
    <thead>
      <tr class="muted">
        <th class="heading">Difficulty</th><th>HP</th><th>Damage</th><th>Accuracy</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { difficulty, hp, damage, accuracy } (difficulty)}
        <tr>
          <th>{difficulty}</th><td>{hp}</td><td>{damage}</td><td>
            {typeof accuracy === 'number' ? formatPercent(accuracy) : accuracy}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th:not(.heading) {
    font-weight: inherit;
  }

  :is(th, td) {
    padding: 2px 0 2px 8px;
    text-align: end;
  }

  th:first-child {
    padding-left: 0;
    text-align: start;
  }
</style>
