import type { Caller } from './folder-store';
import { oneAtATime } from './in-turn';
import type { LocalDataCalls } from './local-data';
import type { SaveStore } from './save-store';

/** Where the browser has kept a folder's saves and scores. */
export interface BrowserSaves extends Pick<SaveStore, 'saves' | 'scores'> {
  clear(): Promise<void>;
}

/** The saves and scores that are kept with a folder. Any that are in the browser are moved there. */
export function folderSaveStore(call: Caller<LocalDataCalls>, browser: BrowserSaves): SaveStore {
  async function carryOver(): Promise<void> {
    // The folder's are of use even where the browser's storage is refused.
    const [saves, scores] = await Promise.all([browser.saves(), browser.scores()]).catch(
      () => [[], []] as const,
    );
    if (saves.length + scores.length === 0) return;
    const known = new Set((await call('saves', {})).saves.map(({ id }) => id));
    for (const record of scores) await call('finish', { record });
    for (const record of saves) if (!known.has(record.id)) await call('save', { record });
    await browser.clear();
  }

  // So that no write overtakes another on its way.
  const inTurn = oneAtATime();

  return {
    saves: () => inTurn(() => carryOver().then(async () => (await call('saves', {})).saves)),
    scores: () => inTurn(() => carryOver().then(async () => (await call('scores', {})).scores)),
    save: (record) => inTurn(async () => (await call('save', { record })).written),
    finish: (record) => inTurn(async () => (await call('finish', { record })).written),
    deleteSave: (id) => inTurn(async () => void (await call('deleteSave', { id }))),
  };
}
