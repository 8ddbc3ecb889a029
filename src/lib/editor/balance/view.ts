import Scale from '@lucide/svelte/icons/scale';
import { fixedUrl, type View } from '../panes/view';
import BalanceView from './BalanceView.svelte';

const PLACE = { type: 'balance' } as const;

export const balanceView: View<typeof PLACE> = {
  ...fixedUrl(PLACE),
  title: () => 'Balance',
  icon: () => Scale,
  component: BalanceView,
  manual: () => 'balance',
  isAboutPlay: true,
  inTree: PLACE,
  commands: ({ panes }) => [
    {
      label: 'Open the balance: win rates and tuning',
      words: 'bots simulate difficulty tune',
      run: () => panes.open(PLACE),
    },
  ],
};
