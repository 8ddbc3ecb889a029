import Swords from '@lucide/svelte/icons/swords';
import { GAME_OWNER } from '../../content/unit';
import type { Kind } from '../../model/fields';
import { isKindOf } from '../../model/format';
import { FIRST_PAGE } from '../manual/address';
import { fixedUrl, type View } from '../panes/view';
import type { DefinitionPlace } from '../workspace/place';
import DefinitionView from './DefinitionView.svelte';

const GAME = { type: 'game' } as const;

export const gameView: View<typeof GAME> = {
  ...fixedUrl(GAME),
  title: () => 'Game',
  icon: () => Swords,
  component: DefinitionView,
  manual: () => FIRST_PAGE,
  inTree: GAME,
  owner: GAME_OWNER,
  file: (_, { checked }) => checked.catalog.game.file,
  commands: ({ panes }) => [
    {
      label: 'Open the game’s settings',
      words: 'title hero difficulties options config game.yaml',
      run: () => panes.open(GAME),
    },
  ],
};

const PAGES: Partial<Record<Kind, string>> = {
  generators: 'generators',
  moves: 'battles',
  scenes: 'sprites',
  sounds: 'sprites',
  sprites: 'sprites',
};

export const definitionView: View<DefinitionPlace> = {
  type: 'definition',
  encode: ({ kind, id }) => [kind, id],
  decode: ([kind = '', ...id], format) =>
    isKindOf(format, kind) ? { type: 'definition', kind, id: id.join('/') } : undefined,
  title: ({ id }) => id,
  icon: (place) => place,
  component: DefinitionView,
  manual: ({ kind }) => PAGES[kind] ?? 'rules',
  name: ({ kind, id }) => ({ to: kind, id }),
  renamed: (place, rename) => ({ ...place, id: rename(place.kind, place.id) }),
  file: (place, project) => project.fileOf(place) ?? false,
};
