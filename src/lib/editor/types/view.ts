import Shapes from '@lucide/svelte/icons/shapes';
import { TYPES_FILE } from '../../content/files';
import { fixedUrl, type View } from '../panes/view';
import TypesView from './TypesView.svelte';

const PLACE = { type: 'types' } as const;

export const typesView: View<typeof PLACE> = {
  ...fixedUrl(PLACE),
  title: () => 'Types',
  icon: () => Shapes,
  component: TypesView,
  manual: () => 'types',
  inTree: PLACE,
  owner: TYPES_FILE,
  commands: ({ panes }) => [
    {
      label: 'Open the types: your own fields, kinds and classes',
      words: 'custom schema column enum check add field types.yaml',
      run: () => panes.open(PLACE),
    },
  ],
};
