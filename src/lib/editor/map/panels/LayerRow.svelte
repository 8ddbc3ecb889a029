<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Folder from '@lucide/svelte/icons/folder';
  import Grid from '@lucide/svelte/icons/grid-2x2';
  import Image from '@lucide/svelte/icons/image';
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Monitor from '@lucide/svelte/icons/monitor';
  import MonitorOff from '@lucide/svelte/icons/monitor-off';
  import Shapes from '@lucide/svelte/icons/shapes';
  import { tick } from 'svelte';
  import { isSolidLayer } from '../../../content/maps/solid';
  import type { PlacedLayer } from '../../../tiled';
  import { moveLayer, updateLayer } from '../../../tiled/edit/layers';
  import IconButton from '../../ui/IconButton.svelte';
  import NameInput from '../../ui/NameInput.svelte';
  import type { Editor } from '../editor';

  const { editor, placed }: { editor: Editor; placed: PlacedLayer } = $props();
  const { open, session } = $derived(editor);
  const { id, name, kind, visible, locked } = $derived(placed.layer);
  const isCurrent = $derived(session.layer?.layer.id === id);
  const isInGame = $derived(open.inGame[id]);
  const Icon = $derived({ tiles: Grid, objects: Shapes, image: Image, group: Folder }[kind]);
  const LAYER = 'application/x-delvewright-layer';
  let isRenaming = $state(false);
  let button = $state<HTMLElement>();
  let landing = $state<'above' | 'below' | 'inside'>();

  $effect(() => void (isCurrent && button?.scrollIntoView({ block: 'nearest' })));

  const update = (verb: string, settings: Parameters<typeof updateLayer>[2]) =>
    open.commit(`${verb} the layer ${name}`, updateLayer(open.saved, id, settings));

  function finishRenaming(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.currentTarget.blur();
    void tick().then(() => button?.focus());
  }

  function dragOver(event: DragEvent & { currentTarget: HTMLElement }) {
    if (!event.dataTransfer?.types.includes(LAYER)) return;
    event.preventDefault();
    const { top, height } = event.currentTarget.getBoundingClientRect();
    landing = event.clientY < top + height / 2 ? 'above' : kind === 'group' ? 'inside' : 'below';
  }

  function drop({ dataTransfer }: DragEvent) {
    if (landing)
      open.commit(
        'Move a layer',
        moveLayer(open.saved, Number(dataTransfer!.getData(LAYER)), id, landing),
      );
    landing = undefined;
  }
</script>

<li
  class={[landing, { current: isCurrent }]}
  style:padding-left="{placed.groups.length * 14}px"
  ondragover={dragOver}
  ondragleave={() => (landing = undefined)}
  ondrop={drop}
>
  {#if isRenaming}
    <NameInput
      aria-label="Layer name"
      {name}
      {@attach (input: HTMLInputElement) => (input.focus(), input.select())}
      onrename={(name) => update('Rename', { name })}
      onkeydown={finishRenaming}
      onfocusout={() => queueMicrotask(() => (isRenaming = false))}
    />
  {:else}
    <button
      bind:this={button}
      class={['name', 'grow', { muted: !placed.visible }]}
      aria-label={name || 'Unnamed'}
      aria-current={isCurrent}
      title="Double-click to rename, or press Enter once it is chosen"
      draggable="true"
      ondragstart={({ dataTransfer }) => dataTransfer!.setData(LAYER, String(id))}
      onclick={({ detail }) =>
        isCurrent && detail === 0 ? (isRenaming = true) : session.chooseLayer(id)}
      ondblclick={() => (isRenaming = true)}
    >
      <Icon size={14} class="muted" /><span class="clip">{name || 'Unnamed'}</span>
      {#if isSolidLayer(placed, open.savedResolved)}<small
          title="Everything on this layer blocks the way"
        >
          solid
        </small>{/if}
    </button>
  {/if}
  <IconButton
    class={{ idle: isInGame }}
    icon={isInGame ? Monitor : MonitorOff}
    size={14}
    label="{isInGame ? 'Hide' : 'Show'} {name} in the game"
    onclick={() =>
      open.showLayerInGame(
        `${isInGame ? 'Hide' : 'Show'} the layer ${name} in the game`,
        id,
        !isInGame,
      )}
  />
  <IconButton
    class={{ idle: !locked }}
    icon={locked ? Lock : LockOpen}
    size={14}
    label="{locked ? 'Unlock' : 'Lock'} {name}"
    onclick={() => update(locked ? 'Unlock' : 'Lock', { locked: !locked })}
  />
  <IconButton
    icon={visible ? Eye : EyeOff}
    size={14}
    label="{visible ? 'Hide' : 'Show'} {name} in the editor"
    onclick={() => open.showLayer(id, !visible)}
  />
</li>

<style>
  li {
    --control: 24px;
    display: flex;
    border-radius: 4px;
  }

  li:hover {
    background: var(--hover);
  }

  li.current {
    background: var(--selected);
  }

  li:not(:hover, :focus-within) :global(.idle) {
    opacity: 0;
  }

  .above {
    box-shadow: inset 0 2px var(--accent);
  }

  .below {
    box-shadow: inset 0 -2px var(--accent);
  }

  .inside {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .name {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-left: 6px;
  }

  small {
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: 10px;
    font-size: 11px;
    line-height: 16px;
  }

  li :global(input) {
    padding-block: 0;
  }
</style>
