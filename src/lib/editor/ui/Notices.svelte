<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from './IconButton.svelte';
  import { dismiss, notices } from './notices.svelte';
</script>

<div class="notices" role="status">
  {#if notices.current}
    {const { text, tone } = $derived(notices.current)}
    <div class={['popup', tone]}>
      <span>{text}</span>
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
    justify-content: flex-end;
    pointer-events: none;
  }

  .popup {
    display: flex;
    align-items: center;
    max-width: 640px;
  }

  .error {
    pointer-events: auto;
  }

  span {
    padding: 5px 10px;
    overflow-wrap: anywhere;
  }
</style>
