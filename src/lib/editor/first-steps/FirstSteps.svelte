<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import X from '@lucide/svelte/icons/x';
  import { manualUrl } from '../manual/address';
  import { useWorkspace } from '../palette/command';
  import IconButton from '../ui/IconButton.svelte';
  import { firstStepsOf } from './steps';

  const workspace = useWorkspace();
  const progress = workspace.project.firstSteps;
  const steps = $derived(firstStepsOf(workspace.project));
  const done = $derived(progress.value || []);
  const next = $derived(steps.find(({ id }) => !done.includes(id)));

  $effect(() => {
    const fresh = steps.filter((step) => !done.includes(step.id) && step.isDone(workspace));
    if (progress.value && fresh.length > 0)
      progress.value = [...done, ...fresh.map(({ id }) => id)];
  });
</script>

<section aria-label="First steps">
  <div class="title">
    <h2 class="heading grow">
      First steps · {steps.filter(({ id }) => done.includes(id)).length} of {steps.length}
    </h2>
    <IconButton
      icon={X}
      size={14}
      label="Dismiss the first steps"
      onclick={() => (progress.value = false)}
    />
  </div>
  <ol>
    {#each steps as step (step.id)}
      <li>
        <button
          class="option"
          aria-current={step === next && 'step'}
          onclick={() => step.go(workspace)}
        >
          {#if done.includes(step.id)}
            <CircleCheck size={14} color="var(--ok)" role="img" aria-label="Done:" />
          {:else}
            <Circle size={14} color="var(--muted)" />
          {/if}
          {step.label}
        </button>
      </li>
    {/each}
  </ol>
  <p class="muted" aria-live="polite">
    {#if next}
      {next.hint}
    {:else}
      It is your game now. Next,
      <a href={manualUrl('first-game', 'balance-it')} target="_blank">balance it and share it</a>.
    {/if}
  </p>
</section>

<style>
  section {
    padding: 4px 4px 10px;
    border-top: 1px solid var(--line);
  }

  .title {
    display: flex;
    align-items: center;
    padding-left: 8px;
  }

  p {
    padding: 4px 8px 0;
  }
</style>
