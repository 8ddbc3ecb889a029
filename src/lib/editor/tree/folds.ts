import { Preference } from '../ui/preference.svelte';

/** Sections by their category, and folders of maps as `maps/caves`. */
const folded = new Preference<string[]>('folded-sections', ['files']);

export const isFolded = (group: string): boolean => folded.value.includes(group);

export function toggleFold(group: string): void {
  const others = folded.value.filter((other) => other !== group);
  folded.value = isFolded(group) ? others : [...others, group];
}
