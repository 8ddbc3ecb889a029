import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { textFile } from '../content/encoding';
import { ProjectLibrary } from './project-library';
import { Saver } from './saver';

async function newStore() {
  const library = new ProjectLibrary(crypto.randomUUID());
  return library.store(await library.create(filesOf({ 'a.yaml': 'a', 'b.yaml': 'b' })));
}

async function openTab(store) {
  const loaded = await store.load();
  const tab = { files: loaded.files, status: undefined };
  tab.saver = new Saver(store, loaded, (status) => (tab.status = status));
  tab.write = (texts) => {
    tab.files = new Map(tab.files);
    for (const [path, text] of Object.entries(texts)) {
      if (text === null) tab.files.delete(path);
      else tab.files.set(path, textFile(text));
    }
    return tab.saver.save(tab.files);
  };
  return tab;
}

const textsIn = async (store) =>
  Object.fromEntries([...(await store.load()).files].map(([path, file]) => [path, file.text]));

test('edits made while a save is under way are saved too', async () => {
  const store = await newStore();
  const tab = await openTab(store);
  tab.write({ 'a.yaml': 'one' });
  await tab.write({ 'a.yaml': 'two', 'b.yaml': null, 'c.yaml': 'not: [valid' });
  expect(tab.status).toEqual({ state: 'saved' });
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'two', 'c.yaml': 'not: [valid' });
});

test('a commit that meets a newer file writes nothing, until it is told to overwrite', async () => {
  const store = await newStore();
  const [first, second] = [await openTab(store), await openTab(store)];
  await first.write({ 'a.yaml': 'first' });
  await second.write({ 'a.yaml': 'second', 'b.yaml': 'second' });
  expect(second.status).toEqual({ state: 'conflict', paths: ['a.yaml'] });
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'first', 'b.yaml': 'b' });
  await second.saver.overwrite();
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'second', 'b.yaml': 'second' });
});

test('a failed save is reported, and made good by the next', async () => {
  const store = await newStore();
  let isFull = true;
  const commit = (writes) => (isFull ? Promise.reject(new Error('Full')) : store.commit(writes));
  const tab = await openTab({ ...store, commit });
  await tab.write({ 'a.yaml': 'kept' });
  expect(tab.status).toEqual({ state: 'failed', reason: 'Full' });
  isFull = false;
  await tab.write({ 'b.yaml': 'too' });
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'kept', 'b.yaml': 'too' });
});
