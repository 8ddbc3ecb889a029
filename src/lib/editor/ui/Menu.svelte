<script lang="ts" module>
  import type { LucideProps } from '@lucide/svelte';
  import type { Component } from 'svelte';

  export interface MenuItem {
    label: string;
    icon?: Component<LucideProps>;
    keys?: string[];
    run: () => unknown;
  }
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';

  interface Props {
    /** Without one, the button shows its label. */
    icon?: Component<LucideProps>;
    label: string;
    items: MenuItem[];
  }

  const { icon: Icon, label, items }: Props = $props();
  let chosen: MenuItem | undefined;

  // Run once the menu has given the focus back, so that a dialog can take it.
  function closed(isOpen: boolean) {
    if (!isOpen) chosen?.run();
    chosen = undefined;
  }
</script>

<DropdownMenu.Root onOpenChangeComplete={closed}>
  {#if Icon}
    <DropdownMenu.Trigger class="icon-button" aria-label={label} title={label}>
      <Icon size={16} />
    </DropdownMenu.Trigger>
  {:else}
    <DropdownMenu.Trigger class="button quiet">{label}</DropdownMenu.Trigger>
  {/if}
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="popup"
      align={Icon ? 'end' : 'start'}
      sideOffset={4}
      preventScroll={false}
    >
      {#each items as item (item.label)}
        <DropdownMenu.Item class="option" onSelect={() => (chosen = item)}>
          {#if item.icon}<item.icon size={15} class="muted" />{/if}
          <span class="grow">{item.label}</span>
          {#if item.keys}<kbd class="muted">{item.keys[0]}</kbd>{/if}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
