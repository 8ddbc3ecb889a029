<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Pin from '@lucide/svelte/icons/pin';
  import { usePanes } from '../panes/panes.svelte';
  import { timeOf } from '../ui/time';
  import { useProject } from '../workspace/project-state.svelte';
  import SnapshotChanges from './SnapshotChanges.svelte';

  const { place }: { place: { id?: string } } = $props();
  const { id } = $derived(place);
  const project = useProject();
  const panes = usePanes();
  const { snapshots } = project.autosave;
  const all = $derived(snapshots.all ?? []);
  const chosen = $derived(all.find((one) => one.id === id));
  let name = $state('');

  // Another tab may have taken some.
  void snapshots.use(async () => {});

  async function take(event: SubmitEvent) {
    event.preventDefault();
    project.settle();
    const taken = await snapshots.take(name.trim() || 'My snapshot', { isNamed: true });
    if (!taken) return;
    name = '';
    panes.open({ type: 'snapshots', id: taken.id });
  }
</script>

<header class="bar">
  <h2 class="grow">Snapshots</h2>
  <form onsubmit={take} data-own-undo>
    <input
      bind:value={name}
      aria-label="Name of a new snapshot"
      placeholder="Before the big rework"
    />
    <button class="button"><Camera size={14} /> Take a snapshot</button>
  </form>
</header>
<div class="panes">
  <ol aria-label="Snapshots">
    {#each all as snapshot (snapshot.id)}
      <li>
        <a
          class="option"
          href={panes.urlOf({ type: 'snapshots', id: snapshot.id })}
          aria-current={snapshot === chosen && 'page'}
        >
          <span class="grow">
            <span class={['clip', { named: snapshot.isNamed }]} title={snapshot.label}>
              {snapshot.label}
            </span>
            <span class="muted">{timeOf(snapshot.time)}</span>
          </span>
          {#if snapshot.isNamed}<Pin size={13} class="muted" aria-label="Named" />{/if}
        </a>
      </li>
    {/each}
  </ol>
  {#if chosen}
    {#key chosen.id}<SnapshotChanges snapshot={chosen} />{/key}
  {:else if snapshots.all}
    <p class="empty">
      {id ? 'That snapshot is no longer kept.' : ''}
      Pick a snapshot to see what has changed since, and to restore one file or all. One is taken by itself
      when you open the project, every five minutes of work, and before a big change.
    </p>
  {/if}
</div>

<style>
  h2 {
    font-size: 14px;
  }

  form {
    display: flex;
    gap: 6px;
  }

  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  ol {
    flex: 0 0 min(250px, 30%);
    min-width: 0;
    padding: 6px;
    overflow: auto;
    border-right: 1px solid var(--line);
  }

  a {
    padding-block: 5px;
    color: inherit;
    text-decoration: none;
  }

  .grow {
    display: grid;
  }

  .named {
    font-weight: 650;
  }

  .empty {
    grid-template-columns: minmax(0, 420px);
  }
</style>
