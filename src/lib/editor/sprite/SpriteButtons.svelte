<!-- Beside the picker of a sprite: makes one, from a file or from nothing, and picks it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import { baseName } from '../../project/documents';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { addSprite } from './add-sprite';
  import ImportSheet from './ImportSheet.svelte';
  import type { SheetFields } from './sheet-import';

  const { onmake }: { onmake: (id: string) => void } = $props();
  const project = useProject();
  const pane = usePane();
  const panes = usePanes();

  function make(name: string, fields?: SheetFields): void {
    const id = addSprite(project, name, fields);
    if (!id) return;
    onmake(id);
    // A file that gives its own frames needs no more work.
    if (!fields || fields.frame) panes.open({ type: 'definition', kind: 'sprites', id });
  }

  function makeEmpty(): void {
    const { place } = pane;
    const name = place.type === 'definition' ? place.id : 'hero';
    project.asOneStep(`Create a sprite for ${name}`, place, () => make(name));
  }
</script>

<ImportSheet label="Import a sprite" onimport={(fields) => make(baseName(fields.picture), fields)}>
  <Upload size={14} />
</ImportSheet>
<button type="button" class="button" aria-label="New sprite" title="New sprite" onclick={makeEmpty}>
  <Plus size={14} />
</button>
