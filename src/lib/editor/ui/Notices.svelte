<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from './IconButton.svelte';
  import { dismiss, notices } from './notices.svelte';

  function act(run: () => unknown) {
    dismiss();
    run();
  }
</script>

<div class="notices" role="status">
  {#if notices.current}
    {const { text, tone, action } = $derived(notices.current)}
    <div class={['popup', tone]}>
      <span>{text}</span>
      {#if action}<button class="button" onclick={() => act(action.run)}>
          {action.label}
        </button>{/if}
      {#if tone === 'error'}<IconButton icon={X} label="Dismiss" onclick={dismiss} />{/if}
    </div>
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    inset: auto 12px 12px;
    z-index: 100;
    display: flex;
    pointer-events: none;
  }

  .popup {
    display: flex;
    align-items: center;
    max-width: 640px;
  }

  .error,
  button {
    pointer-events: auto;
  }

  span {
    padding: 5px 10px;
    overflow-wrap: anywhere;
  }
</style>
