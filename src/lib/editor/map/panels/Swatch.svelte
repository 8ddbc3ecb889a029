<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    isChosen: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { name, isChosen, onclick, children }: Props = $props();
</script>

<button aria-pressed={isChosen} title={name} {onclick}>
  <span class="picture">{@render children()}</span>
  <span class="clip">{name}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: 4px 2px 2px;
    border-radius: var(--radius);
    font-size: 11px;
  }

  button:hover {
    background: var(--hover);
  }

  [aria-pressed='true'] {
    background: var(--selected);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .picture {
    display: flex;
    overflow: hidden;
    border-radius: 3px;
    background: #34313f;
  }

  .clip {
    max-width: 100%;
  }
</style>
