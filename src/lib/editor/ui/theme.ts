import { Preference } from './preference.svelte';

const system = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark';

export const theme = new Preference<'light' | 'dark'>('theme', system);
