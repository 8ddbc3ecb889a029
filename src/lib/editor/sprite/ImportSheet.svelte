<!-- Brings in a sprite's sheet, with its atlas if it has one, as one step of the history. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PICTURE_TYPES } from '../../content/pictures';
  import { baseName } from '../../project/documents';
  import PickFiles from '../import/PickFiles.svelte';
  import type { Picked } from '../import/picked';
  import { readPicked } from '../import/read-files';
  import { usePane } from '../panes/pane.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { planSheet, type SheetFields } from './sheet-import';

  interface Props {
    label?: string;
    /** The files that a newer one of the same name takes the place of. */
    replaces?: (string | undefined)[];
    onimport: (fields: SheetFields) => void;
    children: Snippet;
  }

  const { label, replaces, onimport, children }: Props = $props();
  const project = useProject();
  const pane = usePane();

  async function bringIn(picked: Picked[]): Promise<void> {
    try {
      const files = await readPicked(picked);
      const { edits, fields } = planSheet(project.files, files, replaces);
      project.asOneStep(`Import ${baseName(fields.picture)}`, pane.place, () => {
        project.edit('', edits);
        onimport(fields);
      });
    } catch (error) {
      notify((error as Error).message, 'error');
    }
  }
</script>

<PickFiles accept="{PICTURE_TYPES},.json" multiple {label} onpick={bringIn}>
  {@render children()}
</PickFiles>
