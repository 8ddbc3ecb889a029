import Route from '@lucide/svelte/icons/route';
import { fixedUrl, type View } from '../panes/view';
import ProofView from './ProofView.svelte';

const PLACE = { type: 'proof' } as const;

export const proofView: View<typeof PLACE> = {
  ...fixedUrl(PLACE),
  title: () => 'Proof',
  icon: () => Route,
  component: ProofView,
  manual: () => 'proving',
  isAboutPlay: true,
  inTree: PLACE,
  commands: ({ panes }) => [
    {
      label: 'Open the proof that it can be won',
      words: 'prove solve solver winnable walkthrough verdict',
      run: () => panes.open(PLACE),
    },
  ],
};
