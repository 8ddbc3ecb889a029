import type { Workspace } from './workspace.svelte';

/** The keys that work everywhere in the workspace. */
export function handleShortcut(workspace: Workspace, event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const chord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = `${chord ? 'Ctrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${event.key?.toLowerCase()}`;
  const { play } = workspace;
  // Text that is not in the project, such as a search, keeps the browser's own undo.
  const hasOwnUndo =
    target.closest('[data-own-undo]') !== null && target.matches('input, textarea');
  const actions: Record<string, (() => unknown) | false> = {
    'Ctrl+z': !hasOwnUndo && (() => workspace.undo()),
    'Ctrl+Shift+z': !hasOwnUndo && (() => workspace.redo()),
    'Ctrl+y': !hasOwnUndo && (() => workspace.redo()),
    'Ctrl+s': () => workspace.settle(),
    'Ctrl+enter': () => play.again(),
    f2: () => play.again(),
    f4: () => play.stop(),
  };
  const action = actions[name];
  if (!action || target.closest('dialog')) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
