<script lang="ts">
  import { isGameFile } from '../../content/files';
  import type { ProjectRecord } from '../../storage/database';
  import { DAYS_KEPT_DELETED } from '../../storage/project-library';
  import { filesOf, library } from '../library';
  import Dialog from '../ui/Dialog.svelte';
  import { timeOf } from '../ui/time';
  import { attempt, eraseProject } from './actions';
  import { summaryOf } from './summaries';

  const { records, onchange }: { records: ProjectRecord[]; onchange: () => void } = $props();
  let doomed = $state<{ id: string; title: string }>();

  async function titleOf(id: string): Promise<string> {
    const files = await filesOf(id).catch(() => []);
    const game = new Map([...files].filter(([path]) => isGameFile(path)));
    return (await summaryOf(game))?.content.title || 'Untitled';
  }

  const bringBack = (id: string) =>
    attempt('bring it back', () => library.setDeleted(id, false).then(onchange));
</script>

<section aria-labelledby="deleted">
  <h2 id="deleted" class="heading">Recently deleted</h2>
  <p class="muted">
    Each is kept for {DAYS_KEPT_DELETED} days, with its snapshots and saved games.
  </p>
  <ul>
    {#each records as { id, deletedAt } (id)}
      {#await titleOf(id) then title}
        <li class="bar" aria-label={title}>
          <strong class="clip">{title}</strong>
          <span class="muted grow">deleted {timeOf(deletedAt!)}</span>
          <button class="button" onclick={() => bringBack(id)}>Bring back</button>
          <button class="button danger" onclick={() => (doomed = { id, title })}>
            Delete for good
          </button>
        </li>
      {/await}
    {/each}
  </ul>
</section>

{#if doomed}
  <Dialog
    title="Delete {doomed.title} for good?"
    action="Delete for good"
    isDangerous
    onsubmit={() => attempt('delete it', () => eraseProject(doomed!.id).then(onchange))}
    onclose={() => (doomed = undefined)}
  >
    <p>Its files, snapshots, saved games and scores cannot be brought back after this.</p>
  </Dialog>
{/if}

<style>
  p {
    margin: 6px 0;
  }

  li {
    padding: 0;
  }
</style>
