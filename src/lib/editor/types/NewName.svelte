<!-- A box and a button that add something by name. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    /** Such as "Add a field". */
    action: string;
    placeholder: string;
    faultOf: (name: string) => string | undefined;
    onadd: (name: string) => void;
  }

  const { action, placeholder, faultOf, onadd }: Props = $props();
  let typed = $state('');
  const name = $derived(typed.trim().normalize('NFC'));
  const fault = $derived(name === '' ? undefined : faultOf(name));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onadd(name);
    typed = '';
  }
</script>

<form {onsubmit} data-own-undo>
  <input
    aria-label={action}
    {placeholder}
    aria-invalid={fault !== undefined}
    autocomplete="off"
    spellcheck="false"
    bind:value={typed}
  />
  <button class="button" disabled={name === '' || fault !== undefined}>
    <Plus size={14} />
    {action}
  </button>
  {#if fault}<span class="error" role="alert">{fault}</span>{/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  input {
    width: 150px;
  }
</style>
