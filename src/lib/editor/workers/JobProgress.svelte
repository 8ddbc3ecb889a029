<!-- How far a job is, with a way to stop it. Its children say what it found. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import type { Snippet } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { Work } from './job.svelte';

  const { job, label, children }: { job: Work; label: string; children: Snippet } = $props();
</script>

<div>
  {#if job.error}
    <span class="error grow" role="alert">{job.error}</span>
  {:else}
    <span class="muted clip">{@render children()}</span>
  {/if}
  {#if job.isBusy}<progress class="grow" aria-label={label} value={job.progress}></progress>{/if}
  {#if job.isBusy || job.isCancelled}
    <IconButton
      icon={job.isBusy ? Square : Play}
      size={12}
      label={job.isBusy ? 'Stop' : 'Start again'}
      onclick={() => (job.isBusy ? job.cancel() : job.restart())}
    />
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    min-height: var(--control);
  }

  progress {
    min-width: 40px;
    max-width: 160px;
    height: 6px;
    overflow: hidden;
    border: 0;
    border-radius: 3px;
    background: var(--line);
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  /* A browser drops a whole rule that names another's selector. */
  progress::-webkit-progress-value {
    background: var(--accent-fill);
  }

  progress::-moz-progress-bar {
    background: var(--accent-fill);
  }
</style>
