import type { ClientInit } from '@sveltejs/kit';
import { keepForOffline } from '$lib/editor/offline';
import { claimFolder } from '$lib/editor/open-folder';

export const init: ClientInit = () => {
  claimFolder();
  keepForOffline();
};
