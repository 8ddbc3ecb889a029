import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import 'fake-indexeddb/auto';
import { folderWith } from '../../../tests/support/cli';
import { filesOf, projectWith } from '../../../tests/support/projects';
import { openDatabase } from '../../lib/storage/database';
import { deletePlayData, dexieSaveStore } from '../../lib/storage/dexie-save-store';
import { folderSaveStore } from '../../lib/storage/folder-save-store';
import { FolderSnapshotStore } from '../../lib/storage/folder-snapshot-store';
import { KEPT, BrowserSnapshotStore } from '../../lib/storage/snapshot-store';
import { localDataCalls } from './local-data-calls';

let browsers = 0;

/** A folder as a browser that has never seen it opens it. */
function opened(root = realpathSync(folderWith(projectWith()))) {
  const id = `folder-${browsers++}`;
  const calls = localDataCalls(root);
  const server = { isUp: true };
  const wire = (value) => JSON.parse(JSON.stringify(value));
  const call = async (name, request) => {
    if (!server.isUp) throw new Error('The server does not answer.');
    return wire(await calls[name](wire(request)));
  };
  const browser = {
    snapshotStore: new BrowserSnapshotStore(openDatabase(id), id),
    saves: dexieSaveStore(id),
  };
  const saves = folderSaveStore(call, { ...browser.saves, clear: () => deletePlayData(id) });
  return {
    root,
    call,
    server,
    browser,
    saves,
    snapshotStore: new FolderSnapshotStore(call, browser.snapshotStore, id),
  };
}

const draft = (title) =>
  filesOf({ 'game.yaml': `title: ${title}\r\n`, 'a.png': Uint8Array.of(1, 2) });

test('snapshots, saves and scores move out of the browser and go with the folder, unseen by git', async () => {
  const { root, browser, saves, snapshotStore } = opened();
  await browser.snapshotStore.take(draft('Old'), 'First', { isNamed: true, time: 1 });
  await browser.saves.save({ id: 'old', turn: 1 });
  await browser.saves.finish({ id: 'won' });
  await snapshotStore.take(draft('New'), 'Second');
  await saves.save({ id: 'new', turn: 2 });
  await saves.saves();
  expect([await browser.snapshotStore.list(), await browser.saves.saves()]).toEqual([[], []]);

  const copy = realpathSync(folderWith());
  cpSync(root, copy, { recursive: true });
  const elsewhere = opened(copy);
  const snapshots = await elsewhere.snapshotStore.list();
  expect(snapshots).toMatchObject([{ label: 'Second' }, { label: 'First', isNamed: true }]);
  expect(await elsewhere.snapshotStore.filesOf(snapshots[1])).toEqual(draft('Old'));
  expect((await elsewhere.saves.saves()).map(({ id }) => id).sort()).toEqual(['new', 'old']);
  expect(await elsewhere.saves.scores()).toEqual([{ id: 'won' }]);
  const git = (...words) => String(execFileSync('git', words, { cwd: copy, stdio: 'pipe' }));
  git('init');
  expect(git('status', '--short')).toBe('?? game.yaml\n?? generators/\n');
});

test('a snapshot waits in the browser while the server is stopped', async () => {
  const { root, server, snapshotStore } = opened();
  await snapshotStore.take(draft('A'), 'Before');
  await snapshotStore.list();
  server.isUp = false;
  const unsaved = await snapshotStore.take(draft('B'), 'Unsaved');
  expect(await snapshotStore.list()).toMatchObject([{ label: 'Unsaved' }, { label: 'Before' }]);
  expect(await snapshotStore.filesOf(unsaved)).toEqual(draft('B'));
  server.isUp = true;
  await snapshotStore.list();
  expect(await opened(root).snapshotStore.filesOf(unsaved)).toEqual(draft('B'));
});

test('old automatic snapshots go, with the contents that only they had', async () => {
  const { root, snapshotStore } = opened();
  const named = await snapshotStore.take(draft(0), 'Automatic', { time: 0 });
  await snapshotStore.name(named, 'Kept');
  for (let time = 1; time <= KEPT.latest + 3; time++)
    await snapshotStore.take(draft(time), 'A', { time });
  // The named one, the first of the day and the latest, which all share one picture.
  expect(await snapshotStore.list()).toHaveLength(KEPT.latest + 2);
  expect(readdirSync(`${root}/.delvewright/contents`)).toHaveLength(KEPT.latest + 3);
  await snapshotStore.delete(named);
  await expect(snapshotStore.filesOf(named)).rejects.toThrow('deleted');
  await snapshotStore.putBack(named, draft(0));
  expect(await snapshotStore.filesOf(named)).toEqual(draft(0));
});

test('a save from a browser that is behind replaces nothing', async () => {
  const { root, saves } = opened();
  const record = (writer, loaded, revision) => ({ id: 'a', stamp: { writer, loaded, revision } });
  await saves.save(record('one', 0, 5));
  expect(await opened(root).saves.save(record('two', 4, 6))).toBe('superseded');
});

test('neither an id nor a link leads out of the hidden folder', async () => {
  const { root, call, saves } = opened();
  await expect(saves.save({ id: '../../game' })).rejects.toThrow('An id holds only');
  await expect(call('putSnapshot', {})).rejects.toThrow('not a request');
  await saves.save({ id: 'a' });
  symlinkSync(`${root}/game.yaml`, `${root}/.delvewright/saves/b.json`);
  await expect(saves.save({ id: 'b' })).rejects.toThrow();
  expect(readFileSync(`${root}/game.yaml`, 'utf8')).toBe(projectWith()['game.yaml']);
});
