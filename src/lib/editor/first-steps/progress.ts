import { Preference } from '../ui/preference.svelte';

/** The ids of the first steps that are done, or null while their checklist is not shown. */
export type Progress = Preference<string[] | null>;

export const progressOf = (project: string): Progress =>
  new Preference<string[] | null>(`first-steps:${project}`, null);
