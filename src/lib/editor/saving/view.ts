import Camera from '@lucide/svelte/icons/camera';
import type { View } from '../panes/view';
import SnapshotsView from './SnapshotsView.svelte';

export const snapshotsView: View<{ type: 'snapshots'; id?: string }> = {
  type: 'snapshots',
  encode: ({ id }) => (id ? ['snapshots', id] : ['snapshots']),
  decode: ([type, ...id]) =>
    type === 'snapshots' ? { type, id: id.join('/') || undefined } : undefined,
  title: () => 'Snapshots',
  icon: () => Camera,
  component: SnapshotsView,
  manual: () => 'folders',
  commands: ({ panes }) => [
    {
      label: 'Open the snapshots',
      menu: 'Project',
      words: 'backup restore versions history revert',
      run: () => panes.open({ type: 'snapshots' }),
    },
  ],
};
