<!-- What the right button offers for the selected objects, or for a cell that has none. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { untrack } from 'svelte';
  import { changeObjects, moveToLayer } from '../../tiled/edit/objects';
  import type { Command } from '../palette/command';
  import { usePanes } from '../panes/panes.svelte';
  import { placeOfLevel } from '../workspace/place';
  import { cellCommands, selectionCommands } from './command-list';
  import type { Editor } from './editor';
  import { countOf, isWithinReach, kindOfClass, textProperty } from './game-objects';
  import { handleUnder } from './tools/objects';
  import { cellOf, type Pointer } from './tools/tool';

  interface Props {
    editor: Editor;
    at: Pointer;
    /** Where it opens in the window. */
    anchor: DOMRect;
    onclose: () => void;
  }

  const { editor, at, anchor, onclose }: Props = $props();
  const { project, open, session } = $derived(editor);
  const panes = usePanes();

  function aboutOne(): Command[] {
    const [one, other] = session.selected;
    if (!one || other) return [];
    const commands: Command[] = [];
    const without = handleUnder(session, at)?.without;
    const removeCorner = () =>
      open.commit(
        'Remove a corner',
        changeObjects(open.saved, [one.object.id], () => without!),
      );
    if (without) commands.push({ label: 'Remove this corner', run: removeCorner });
    const level = project.checked.content.levels.find(({ id }) => id === textProperty(one, 'to'));
    if (level && one.class === 'exit')
      commands.push({ label: `Open ${level.id}`, run: () => panes.open(placeOfLevel(level)) });
    const [kind, id] = [kindOfClass(one.class), textProperty(one, 'ref')];
    if (kind && project.fileOf({ kind, id }))
      commands.push({
        label: `Open ${id}`,
        run: () => panes.open({ type: 'definition', kind, id }),
      });
    return commands;
  }

  const toOtherLayers = ({ selected, selectedIds: ids } = session): Command[] =>
    open.layers
      .filter((placed) => placed.layer.kind === 'objects' && isWithinReach(placed))
      .filter(({ layer }) => selected.some((one) => one.layer.layer.id !== layer.id))
      .map(({ layer }) => ({
        label: `Move to the layer ${layer.name}`,
        run: () =>
          open.commit(
            `Move ${countOf(ids)} to the layer ${layer.name}`,
            moveToLayer(open.saved, ids, layer.id),
          ),
      }));

  const groups = untrack(() =>
    [
      aboutOne(),
      session.selected.length > 0 ? selectionCommands(editor) : [],
      toOtherLayers(),
      cellCommands(editor, cellOf(at)),
    ].filter((group) => group.length > 0),
  );
  let chosen: Command | undefined;

  // The canvas gets the focus back first, so that a command can take it elsewhere.
  function closed(isOpen: boolean) {
    if (isOpen) return;
    onclose();
    chosen?.run();
  }
</script>

<DropdownMenu.Root open onOpenChangeComplete={closed}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="popup"
      aria-label="Objects"
      side="right"
      align="start"
      sideOffset={2}
      preventScroll={false}
      customAnchor={{ getBoundingClientRect: () => anchor }}
      onCloseAutoFocus={(event) => event.preventDefault()}
      oncontextmenu={(event) => event.preventDefault()}
    >
      {#each groups as group, index (index)}
        {#if index > 0}<hr />{/if}
        {#each group as command (command)}
          <DropdownMenu.Item class="option" onSelect={() => (chosen = command)}>
            <span class="grow">{command.label}</span>
            {#if command.keys}<kbd class="muted">{command.keys[0]}</kbd>{/if}
          </DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  hr {
    margin: 4px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
