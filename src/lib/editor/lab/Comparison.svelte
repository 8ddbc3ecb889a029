<!-- Keeping the settings as A, and what has changed since. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { dataAt, type Data, type KeyPath } from '../../model/data';
  import IconButton from '../ui/IconButton.svelte';
  import { differences, shownAt } from './knobs';
  import { useLab } from './lab.svelte';

  const lab = useLab();
  const changed = $derived(lab.kept ? differences(lab.kept as Data, lab.generator as Data) : []);

  function valueOf(generator: unknown, path: KeyPath): Data {
    const value = dataAt(generator as Data, path);
    if (Array.isArray(value)) return `a list of ${value.length}`;
    return typeof value === 'object' ? 'set' : shownAt(path, value ?? 'unset');
  }

  const nameOf = (path: KeyPath) =>
    (path[0] === 'stages' && path[2] === 'set'
      ? [lab.generator.stages[Number(path[1])]!.id, ...path.slice(3)]
      : path
    ).join('.');
</script>

<div class="comparison" role="group" aria-label="Compare">
  <div class="row">
    {#if lab.kept}
      <button class="button a" aria-pressed={lab.showsA} onclick={() => (lab.showsA = true)}>
        Show A
      </button>
      <button class="button b" aria-pressed={!lab.showsA} onclick={() => (lab.showsA = false)}>
        Show B
      </button>
      <IconButton icon={X} label="Forget A" onclick={() => lab.keep(false)} />
    {:else}
      <button
        class="button"
        title="Keeps these settings, to compare your next changes with"
        onclick={() => lab.keep(true)}
      >
        Keep as A
      </button>
    {/if}
  </div>
  {#if changed.length > 0}
    <ul aria-label="From A to B">
      {#each changed as path (path.join())}
        <li>
          <span class="grow clip" title={nameOf(path)}>{nameOf(path)}</span>
          {valueOf(lab.kept, path)} → {valueOf(lab.generator, path)}
        </li>
      {/each}
    </ul>
    <div class="row">
      <button class="button" onclick={() => lab.restore()}>Go back to A</button>
      <button class="button" onclick={() => lab.keep(true)}>Keep B as A</button>
    </div>
  {:else if lab.kept}
    <p class="muted">A is kept. Whatever you change now is B.</p>
  {/if}
</div>

<style>
  .comparison {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 12px;
    border-top: 1px solid var(--line-strong);
    background: var(--panel);
    font-size: 12px;
  }

  .row,
  li {
    display: flex;
    gap: 4px;
  }

  .button {
    flex: 1;
    padding: 0 4px;
  }

  .a {
    box-shadow: inset 0 -2px var(--link);
  }

  .b {
    box-shadow: inset 0 -2px var(--accent-fill);
  }
</style>
