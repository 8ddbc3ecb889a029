<script lang="ts">
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Image from '@lucide/svelte/icons/image';
  import MapIcon from '@lucide/svelte/icons/map';
  import Music from '@lucide/svelte/icons/music';
  import Stamp from '@lucide/svelte/icons/stamp';
  import type { PlannedFile } from '../../project/import/plan';
  import { useImporter } from './importer.svelte';

  const { kind, from = '', path, action, rival, repointed }: PlannedFile = $props();
  const { replacing } = useImporter();

  const ICONS = { map: MapIcon, tileset: Grid, template: Stamp, picture: Image, music: Music };
  const WORDS = { add: 'New', replace: 'Replaced', same: 'Already here', repoint: 'Changed' };
  const MOST_SHOWN = 3;
  const Icon = $derived(ICONS[kind]);
</script>

<li>
  <Icon size={15} class="muted" aria-label={kind} />
  <div class="grow">
    {path}
    {#if rival}<p class="warning">The project has a different {rival}.</p>{/if}
    {#each [...repointed].slice(0, MOST_SHOWN) as [before, after] (before)}
      <p class="muted">Will name <code>{after}</code> in place of <code>{before}</code></p>
    {/each}
    {#if repointed.size > MOST_SHOWN}
      <p class="muted">And {repointed.size - MOST_SHOWN} more like these</p>
    {/if}
  </div>
  {#if rival}
    <select
      aria-label="What to do about {rival}"
      bind:value={
        () => replacing.has(from),
        (replaces) => (replaces ? replacing.add(from) : replacing.delete(from))
      }
    >
      <option value={false}>Keep both</option>
      <option value={true}>Replace</option>
    </select>
  {:else}
    <span class={action === 'add' ? 'new' : 'muted'}>{WORDS[action]}</span>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }

  p {
    font-size: 12px;
  }

  .new {
    color: var(--ok);
  }
</style>
