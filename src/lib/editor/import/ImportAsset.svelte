<!-- Brings a picture or a piece of music into the project and puts it to use, as one step of the history. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProjectFile } from '../../content/files';
  import { PICTURE_TYPES, pictureRefusal } from '../../content/pictures';
  import { ASSETS, type Asset } from '../../model/fields';
  import { baseName } from '../../project/documents';
  import { unusedPath } from '../../project/names';
  import { usePane } from '../panes/pane.svelte';
  import { notify } from '../ui/notices.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import PickFiles from './PickFiles.svelte';
  import type { Picked } from './picked';
  import { readPicked } from './read-files';

  interface Props {
    kind: Asset;
    folder: string;
    label?: string;
    onimport: (path: string, file: ProjectFile) => void;
    children: Snippet;
  }

  const { kind, folder, label, onimport, children }: Props = $props();
  const project = useProject();
  const pane = usePane();

  const WANTED = {
    pictures: {
      accept: PICTURE_TYPES,
      words: 'a PNG, GIF, JPEG, WebP or Aseprite picture',
    },
    atlases: { accept: '.json', words: 'a JSON file' },
    music: { accept: 'audio/*', words: 'an Ogg, MP3, M4A, WAV or FLAC file' },
  };

  async function bringIn(picked: Picked[]): Promise<void> {
    const name = baseName(picked[0]![0]).normalize('NFC');
    try {
      const [file] = ASSETS[kind].test(name) ? (await readPicked(picked)).values() : [];
      if (!file) return notify(`${name} is not ${WANTED[kind].words}.`, 'error');
      const fault = pictureRefusal(name, file);
      if (fault) return notify(`${name}: ${fault}`, 'error');
      const wanted = `${folder}/${name}`;
      const path = project.files.has(wanted)
        ? unusedPath(wanted, [...project.files.keys()])
        : wanted;
      project.asOneStep(`Import ${name}`, pane.place, () => {
        project.edit('', [[path, file]]);
        onimport(path, file);
      });
    } catch (error) {
      notify((error as Error).message, 'error');
    }
  }
</script>

<PickFiles accept={WANTED[kind].accept} {label} onpick={bringIn}>{@render children()}</PickFiles>
