import type { ClientInit } from '@sveltejs/kit';
import { claimFolder } from '$lib/editor/open-folder';

export const init: ClientInit = claimFolder;
