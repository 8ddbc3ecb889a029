import type { ClientInit } from '@sveltejs/kit';
import { keepForOffline } from '$lib/editor/offline';
import { claimFolder } from '$lib/editor/open-folder';
import { keepUrlReadable } from '$lib/editor/panes/readable-url';

export const init: ClientInit = () => {
  keepUrlReadable();
  claimFolder();
  keepForOffline();
};
