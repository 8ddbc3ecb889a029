<!-- A box for a name, which is written on leaving it, since half a name may be taken. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { usePane, type PendingEdit } from '../panes/pane.svelte';

  interface Props extends HTMLInputAttributes {
    name: string;
    /** Given this, a name that it accepts is also written after a pause in the typing. */
    isFree?: (name: string) => boolean;
    onrename: (name: string) => void;
  }

  const { name, isFree, onrename, ...rest }: Props = $props();
  const pane = usePane();

  const PAUSE_MS = 1000;

  let draft = $state.raw<{ typed: string; over: string }>();
  const typed = $derived(draft?.over === name ? draft.typed : name);

  const pending: PendingEdit = {
    finish() {
      const wanted = typed.trim();
      draft = undefined;
      if (wanted !== name) onrename(wanted);
    },
    drop() {
      const isUnchanged = typed === name;
      draft = undefined;
      return isUnchanged;
    },
  };

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }) {
    draft = { typed: currentTarget.value, over: name };
    pane.pending = pending;
  }

  function finish() {
    if (pane.pending === pending) pane.finishPending();
  }

  function onkeydown({ key, isComposing }: KeyboardEvent) {
    if (isComposing) return;
    if (key === 'Escape') draft = undefined;
    if (key === 'Escape' || key === 'Enter') finish();
  }

  $effect(() => {
    const isWhole = typed !== name && typed !== '' && typed === typed.trim();
    if (!isWhole || !isFree?.(typed)) return;
    const timer = setTimeout(finish, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  onDestroy(() => {
    if (pane.pending === pending) pane.pending = undefined;
  });
</script>

<!-- A box also loses the focus while it is being removed, when nothing may change. -->
<input
  class="grow"
  value={typed}
  spellcheck="false"
  autocomplete="off"
  {oninput}
  onkeydowncapture={onkeydown}
  onblurcapture={() => queueMicrotask(finish)}
  {...rest}
/>
