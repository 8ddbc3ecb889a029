import { Preference } from '../ui/preference.svelte';

export const treeShown = new Preference('tree-shown', true);

/** With none to list, Problems is one line whatever this says. */
export const problemsShown = new Preference('problems-shown', true);
