<!-- A button that opens the browser's file picker. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { pickedIn, type Picked } from './picked';

  interface Props extends HTMLInputAttributes {
    onpick: (picked: Picked[]) => void;
    /** For a button whose text does not say what it is for. */
    label?: string;
    children: Snippet;
  }

  const { onpick, label, children, ...rest }: Props = $props();
  let input: HTMLInputElement;

  function onchange() {
    const picked = pickedIn(input);
    input.value = '';
    if (picked.length > 0) onpick(picked);
  }
</script>

<button type="button" class="button" aria-label={label} title={label} onclick={() => input.click()}>
  {@render children()}
</button>
<input type="file" hidden bind:this={input} {onchange} {...rest} />
