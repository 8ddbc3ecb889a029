<!-- A modal form. It is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The label of the button that submits it. */
    action: string;
    isDangerous?: boolean;
    disabled?: boolean;
    /** Whether `onsubmit` takes time and may fail, so that its owner closes it. */
    staysOpen?: boolean;
    /** In pixels. */
    width?: number;
    onsubmit: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const {
    title,
    action,
    isDangerous,
    disabled,
    staysOpen,
    width,
    onsubmit,
    onclose,
    children,
  }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let cancel: HTMLButtonElement;
  let submitter: HTMLButtonElement;

  $effect(() => dialog.showModal());

  // While it could not be pressed, the focus fell to Cancel, and Enter would have thrown all away.
  $effect(() => {
    if (staysOpen && !disabled && document.activeElement === cancel) submitter.focus();
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (staysOpen) return onsubmit();
    dialog.close();
    onsubmit();
    onclose();
  }
</script>

<dialog
  bind:this={dialog}
  class="popup"
  style:width={width && `${width}px`}
  aria-labelledby={id}
  {onclose}
>
  <form onsubmit={submit}>
    <h2 {id}>{title}</h2>
    {@render children()}
    <footer>
      <button bind:this={cancel} type="button" class="button" onclick={() => dialog.close()}>
        Cancel
      </button>
      <button
        bind:this={submitter}
        class={['button', isDangerous ? 'danger' : 'primary']}
        {disabled}
      >
        {action}
      </button>
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: 420px;
    padding: 18px;
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  form :global(label) {
    display: grid;
    gap: 4px;
  }

  h2 {
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  footer {
    display: flex;
    justify-content: end;
    gap: 8px;
    margin-top: 4px;
  }
</style>
