<!-- A button that opens a searchable list. -->
<script lang="ts" module>
  export interface Option {
    value: string;
    detail?: string;
  }
</script>

<script lang="ts">
  import { Command, Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props extends Omit<Popover.TriggerProps, 'children'> {
    /** What is being picked, in the plural: "monsters". */
    of: string;
    /** Asked for only while the list is open. */
    options: () => Option[];
    picture?: Snippet<[value: string]>;
    /** Shows only the pictures, this many to a row. */
    columns?: number;
    onpick: (value: string) => void;
    /** Lets the focus go elsewhere than back to the button. */
    onCloseAutoFocus?: (event: Event) => void;
    children: Snippet;
    footer?: Snippet;
  }

  const {
    of,
    options,
    picture,
    columns,
    onpick,
    onCloseAutoFocus,
    children,
    footer,
    ...trigger
  }: Props = $props();

  const MOST_SHOWN = 96;

  let open = $state(false);
  let search = $state('');
  const matches = $derived.by(() => {
    const words = search.toLowerCase().split(/[\s-]+/);
    const rank = ({ value }: Option): number => {
      const parts = value.toLowerCase().split('-');
      return value === search
        ? 0
        : parts.includes(words[0]!)
          ? 1
          : parts.some((p) => p.startsWith(words[0]!))
            ? 2
            : 3;
    };
    const fits = ({ value, detail = '' }: Option): boolean =>
      words.every((word) => `${value} ${detail}`.toLowerCase().includes(word));
    return open
      ? options()
          .filter(fits)
          .sort((a, b) => rank(a) - rank(b))
      : [];
  });

  function pick(value: string) {
    open = false;
    onpick(value);
  }
</script>

<Popover.Root bind:open onOpenChange={() => (search = '')}>
  <Popover.Trigger {...trigger}>{@render children()}</Popover.Trigger>
  <Popover.Portal>
    <Popover.Content
      class="popup"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      {onCloseAutoFocus}
      aria-label="Pick from {of}"
    >
      <Command.Root shouldFilter={false} {columns} label="Search {of}" class="picker">
        <Command.Input bind:value={search} placeholder="Search {of}…" data-own-undo />
        <Command.List aria-label={of} tabindex={0}>
          <Command.Viewport class={{ grid: columns }} style="--columns: {columns}">
            {#each matches.slice(0, MOST_SHOWN) as { value, detail } (value)}
              <Command.Item
                class="option"
                {value}
                title={value}
                aria-label={value}
                onSelect={() => pick(value)}
              >
                {@render picture?.(value)}
                {#if !columns}
                  <span class="value clip">{value}</span>
                  <span class="muted clip grow">{detail}</span>
                {/if}
              </Command.Item>
            {/each}
          </Command.Viewport>
        </Command.List>
        {#if matches.length === 0}
          <p class="muted">{search ? 'Nothing matches.' : `There are no ${of} yet.`}</p>
        {:else if matches.length > MOST_SHOWN}
          <p class="muted">{matches.length - MOST_SHOWN} more. Type to narrow them down.</p>
        {/if}
        {#if footer}<p class="muted">{@render footer()}</p>{/if}
      </Command.Root>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global(.picker) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    width: 340px;
    outline: none;

    :global([data-command-list]) {
      /* What is left beside the search box and the notes. */
      max-height: clamp(96px, var(--bits-popover-content-available-height) - 110px, 280px);
      overflow: auto;
    }

    :global(.grid) {
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
    }

    :global(.grid .option) {
      justify-content: center;
      padding: 5px 0;
    }
  }

  .value {
    flex: none;
    max-width: 70%;
  }

  p {
    padding: 2px 8px;
    font-size: 12px;
  }
</style>
