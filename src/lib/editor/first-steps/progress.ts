import { isFolder } from '../open-folder';
import { Preference } from '../ui/preference.svelte';

/** The ids of the first steps that are done, or false while their checklist is not shown. */
export type Progress = Preference<string[] | false>;

/** A folder is made outside the browser, so it counts as new until the checklist is dismissed. */
export const progressOf = (project: string): Progress =>
  new Preference<string[] | false>(`first-steps:${project}`, isFolder(project) && []);
