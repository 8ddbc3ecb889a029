import { characterOf } from '../../player/characters';
import type { Workspace } from '../palette/command';
import { commandsOf } from '../palette/commands';

/** The keys that work everywhere in the workspace. */
export function handleShortcut(workspace: Workspace, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const key = characterOf(event);
  const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!(chord || /^f\d/.test(key)) || target.closest('dialog')) return;
  // Some layouts need Shift for a sign, so there it does not count.
  const name = `${chord ? 'ctrl+' : ''}${event.shiftKey && /^\w/.test(key) ? 'shift+' : ''}${key}`;
  const command = commandsOf(workspace).find(({ keys }) =>
    keys?.some((one) => one.toLowerCase() === name),
  );
  const hasOwnUndo =
    target.closest('[data-own-undo]') !== null && target.matches('input, textarea');
  if (!command || (command.isUndo && hasOwnUndo)) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}
