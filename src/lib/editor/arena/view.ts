import Swords from '@lucide/svelte/icons/swords';
import type { View } from '../panes/view';
import ArenaPane from './ArenaPane.svelte';
import { arenaOf, isArenaKind, type ArenaPlace } from './room';

export const arenaView: View<ArenaPlace> = {
  type: 'arena',
  encode: ({ kind, id }) => ['arena', kind, id],
  decode: ([type, kind = '', ...id]) =>
    type === 'arena' && isArenaKind(kind) ? { type, kind, id: id.join('/') } : undefined,
  title: () => 'Arena',
  icon: () => Swords,
  component: ArenaPane,
  manual: () => 'rules',
  isAboutPlay: true,
  isSidePane: true,
  renamed: (place, rename) => ({ ...place, id: rename(place.kind, place.id) }),
  commands({ panes }) {
    const place = arenaOf(panes.place);
    return place
      ? [
          {
            label: `Try ${place.id} in the arena`,
            words: 'fight test',
            run: () => panes.open(place),
          },
        ]
      : [];
  },
};
