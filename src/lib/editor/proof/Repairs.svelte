<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { Repair } from '../../analysis/solver/proof';
  import { EditError } from '../../project/yaml/target';
  import { usePanes } from '../panes/panes.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { useProof } from './live-proof.svelte';
  import { repairEdits } from './repair-edits';

  const { repairs }: { repairs: Repair[] } = $props();
  const project = useProject();
  const panes = usePanes();
  const live = useProof();

  function apply(repair: Repair): void {
    const checked = project.settle();
    if (live.isVerdictStale) return;
    try {
      const edits = [...repairEdits(project.files, checked, repair, live.chosen.difficulty)];
      project.edit(repair.text.replace(/\.$/, ''), edits);
      notify(`Changed ${edits.map(([path]) => path).join(', ')}.`, 'plain', {
        label: 'Undo',
        run: () => panes.undo(),
      });
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      notify(`The repair was not made. ${error.message}`, 'error');
    }
  }
</script>

<h3 class="heading">Repairs</h3>
<p class="muted">Each was tried, and works by itself. The smallest change comes first.</p>
<ul>
  {#each repairs as repair, index (index)}
    <li class="row">
      <button
        class="button"
        aria-label="Apply: {repair.text}"
        disabled={live.isVerdictStale}
        onclick={() => apply(repair)}
      >
        <Wrench size={14} /> Apply
      </button>
      <p>{repair.text}</p>
    </li>
  {/each}
</ul>
