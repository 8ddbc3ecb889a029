<script lang="ts">
  import type { LucideProps } from '@lucide/svelte';
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component<LucideProps>;
    label: string;
    /** Shown in the tooltip. */
    shortcut?: string;
    size?: number;
  }

  const { icon: Icon, label, shortcut, size = 16, class: extra, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={['icon-button', extra]}
  aria-label={label}
  title={shortcut ? `${label} (${shortcut})` : label}
  {...rest}
>
  <Icon {size} />
</button>
