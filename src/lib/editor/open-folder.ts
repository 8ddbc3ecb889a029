// The folder that `delvewright edit FOLDER` shares with this browser.
import { FOLDER_PREFIX } from '../storage/folder-store';
import { Preference } from './ui/preference.svelte';

interface Ticket {
  id: string;
  token: string;
}

const memoize = () => new Preference<Ticket | null>('folder', null);

/** For a browser that refuses to remember it. */
let own: Ticket | undefined;

export const isFolder = (id: string): boolean => id.startsWith(FOLDER_PREFIX);

/** The one that any tab was given last, so that an old tab can go on with a restarted server. */
export const folderTicket = (): Ticket | undefined => memoize().value ?? own;

/** Takes the token out of the address, where it would be seen and bookmarked. */
export function claimFolder(): void {
  const token = new URLSearchParams(location.search).get('token');
  const id = location.hash.split('/')[2] ?? '';
  if (!token || !isFolder(id)) return;
  memoize().value = own = { id, token };
  history.replaceState(history.state, '', location.pathname + location.hash);
}
