import FileText from '@lucide/svelte/icons/file-text';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Image from '@lucide/svelte/icons/image';
import { baseName, isTilesetFile } from '../../project/documents';
import type { View } from '../panes/view';
import type { FilePlace } from '../workspace/place';
import OpenFile from './OpenFile.svelte';

export const fileView: View<FilePlace> = {
  type: 'file',
  encode: ({ path, embedded }) => [
    embedded === undefined ? 'file' : `tileset-${embedded}`,
    ...path.split('/'),
  ],
  decode([first = '', ...steps]) {
    const path = steps.join('/');
    const [, embedded] = /^tileset-(\d+)$/.exec(first) ?? [];
    if (embedded) return { type: 'file', path, embedded: Number(embedded) };
    return first === 'file' ? { type: 'file', path } : undefined;
  },
  title: ({ path, embedded }) => (embedded === undefined ? '' : 'Tileset in ') + baseName(path),
  icon({ path, embedded }, project) {
    if (embedded !== undefined || isTilesetFile(path, project.files.get(path))) return Grid;
    if (project.checked.catalog.maps.has(path)) return { kind: 'maps', id: path };
    return project.text(path) === undefined ? Image : FileText;
  },
  component: OpenFile,
  key: ({ path, embedded }) => `${embedded} ${path}`,
  manual: () => 'map-editor',
  name: ({ path }) => ({ to: 'files', id: path }),
  renamed: (place, rename) => ({ ...place, path: rename('files', place.path) }),
  file: ({ path }, project) => project.stored(path) !== undefined && path,
};
