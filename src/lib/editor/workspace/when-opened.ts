import type { Workspace } from '../palette/command';

/** By the id of a project, what to do first the next time that it is opened. */
export const whenOpened = new Map<string, (workspace: Workspace) => void>();
