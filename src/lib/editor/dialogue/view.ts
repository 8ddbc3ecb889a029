import MessagesSquare from '@lucide/svelte/icons/messages-square';
import type { View } from '../panes/view';
import DialogueView from './DialogueView.svelte';

export interface DialoguePlace {
  type: 'talk';
  /** The character's. */
  id: string;
}

export const dialogueView: View<DialoguePlace> = {
  type: 'talk',
  encode: ({ id }) => ['talk', id],
  decode: ([first, ...id]) => (first === 'talk' ? { type: 'talk', id: id.join('/') } : undefined),
  title: ({ id }) => `${id} dialogue`,
  icon: () => MessagesSquare,
  component: DialogueView,
  key: ({ id }) => id,
  manual: () => 'dialogue',
  renamed: (place, rename) => ({ ...place, id: rename('npcs', place.id) }),
  file: ({ id }, project) => project.fileOf({ kind: 'npcs', id }) ?? false,
  commands: ({ project, panes }) =>
    project.checked.catalog.idsOf('npcs').map((id) => ({
      label: `Open the dialogue of ${id}`,
      words: 'talk conversation graph lines choices',
      run: () => panes.open({ type: 'talk', id }),
    })),
};
