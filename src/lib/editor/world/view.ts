import Waypoints from '@lucide/svelte/icons/waypoints';
import { fixedUrl, type View } from '../panes/view';
import WorldView from './WorldView.svelte';

const PLACE = { type: 'world' } as const;

export const worldView: View<typeof PLACE> = {
  ...fixedUrl(PLACE),
  title: () => 'World',
  icon: () => Waypoints,
  component: WorldView,
  manual: () => 'importing',
  isAboutPlay: true,
  inTree: PLACE,
  commands: ({ panes }) => [
    { label: 'Open the world', words: 'levels order overview', run: () => panes.open(PLACE) },
  ],
};
