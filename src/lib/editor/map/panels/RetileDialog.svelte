<!-- Asks before tiles are changed all over this map or every map, and says how many that is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { realSpanOf } from '../../../content/maps/sheet-sizes';
  import { counted } from '../../../text/grammar';
  import type { ResolvedMap, TiledMap } from '../../../tiled';
  import type { SpanOf } from '../../../tiled/edit/renumber';
  import Dialog from '../../ui/Dialog.svelte';
  import { notify } from '../../ui/notices.svelte';
  import type { Editor } from '../editor';
  import { fileIn, saveMaps } from '../map-file';

  interface Props {
    editor: Editor;
    /** Names the step of the history too. */
    title: string;
    verb: 'Replace' | 'Remove';
    isEverywhere: boolean;
    disabled?: boolean;
    count: (resolved: ResolvedMap) => number;
    change: (resolved: ResolvedMap, spanOf: SpanOf) => TiledMap;
    ondone?: () => void;
    onclose: () => void;
    /** Is given the maps that would be changed. */
    children?: Snippet<[ResolvedMap[]]>;
  }

  let {
    editor,
    title,
    verb,
    isEverywhere,
    disabled,
    count,
    change,
    ondone,
    onclose,
    children,
  }: Props = $props();
  const { project, open } = $derived(editor);
  const units = $derived(
    [...project.checked.catalog.maps.values()].filter(
      ({ file }) => isEverywhere || file === open.path,
    ),
  );
  const maps = $derived(units.flatMap(({ resolved }) => resolved ?? []));
  const counts = $derived(maps.map(count).filter(Boolean));
  const unread = $derived(units.filter(({ resolved }) => !resolved).map(({ file }) => file));

  function carryOut() {
    const spanOf: SpanOf = (from) => realSpanOf(from, (path) => fileIn(project.files, path));
    const changed = maps.flatMap((resolved) => {
      const map = change(resolved, spanOf);
      return map === resolved.map ? [] : [[resolved.path, { map }] as const];
    });
    saveMaps(project, title, changed);
    notify(`Changed ${counted(changed.length, 'map')}, as one step to undo.`);
    ondone?.();
  }
</script>

<Dialog
  {title}
  action={verb}
  isDangerous={verb === 'Remove'}
  {disabled}
  onsubmit={carryOut}
  {onclose}
>
  {@render children?.(maps)}
  <label class="scope"><input type="checkbox" bind:checked={isEverywhere} /> In all maps</label>
  <p role="status" class="muted">
    This {verb === 'Remove' ? 'erases' : 'replaces'}
    {counted(
      counts.reduce((sum, one) => sum + one, 0),
      'tile',
    )}
    in {isEverywhere ? counted(counts.length, 'map') : 'this map'}.
  </p>
  {#if unread.length > 0}
    <p class="warning">These cannot be read, and stay as they are: {unread.join(', ')}.</p>
  {/if}
</Dialog>

<style>
  label.scope {
    display: flex;
    align-items: center;
  }
</style>
