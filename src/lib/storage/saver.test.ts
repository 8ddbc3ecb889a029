import 'fake-indexeddb/auto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { filesOf } from '../../../tests/support/projects';
import { Project } from '../project/project';
import { openDatabase } from './database';
import { ProjectLibrary } from './project-library';
import { Saver } from './saver';

async function newProject() {
  const library = new ProjectLibrary(openDatabase(crypto.randomUUID()));
  const id = await library.create(filesOf({ 'a.yaml': 'a', 'b.yaml': 'b' }));
  return () => library.store(id);
}

const textsOf = (files) => Object.fromEntries([...files].map(([path, file]) => [path, file.text]));
const textsIn = async (store) => textsOf((await store.load()).files);

async function openTab(store) {
  const loaded = await store.load();
  const project = new Project(loaded.files);
  const tab = { project, status: undefined, texts: () => textsOf(project.files()) };
  tab.saver = new Saver(store, loaded, {
    files: () => project.files(),
    settle() {},
    adopt: (versions) => project.adopt(versions),
    report: (status) => (tab.status = status),
  });
  tab.write = (texts) => {
    project.edit({ label: '' }, Object.entries(texts));
    return tab.saver.save();
  };
  return tab;
}

test('edits made while a save is under way are saved too', async () => {
  const store = (await newProject())();
  const tab = await openTab(store);
  tab.write({ 'a.yaml': 'one' });
  await Promise.resolve();
  await tab.write({ 'a.yaml': 'two', 'b.yaml': null, 'c.yaml': 'not: [valid' });
  expect(tab.status).toEqual({ state: 'saved' });
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'two', 'c.yaml': 'not: [valid' });
});

test('a tab follows what another makes, changes and deletes', async () => {
  const store = await newProject();
  const [first, second] = [await openTab(store()), await openTab(store())];
  onTestFinished(second.saver.follow());
  await second.saver.refresh();
  await first.write({ 'a.yaml': 'A', 'b.yaml': null, 'c.yaml': 'c' });
  await vi.waitFor(() => expect(second.texts()).toEqual({ 'a.yaml': 'A', 'c.yaml': 'c' }));
});

async function inConflict() {
  const store = await newProject();
  const [first, second] = [await openTab(store()), await openTab(store())];
  await first.write({ 'a.yaml': 'first' });
  await second.write({ 'a.yaml': 'second', 'b.yaml': 'second' });
  return { store: store(), second };
}

test('when both changed a file, nothing is written until one side is chosen', async () => {
  const { store, second } = await inConflict();
  expect(second.status.conflicts).toMatchObject([
    { path: 'a.yaml', mine: { text: 'second' }, theirs: { text: 'first' } },
  ]);
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'first', 'b.yaml': 'b' });
  await second.saver.resolve('a.yaml');
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'second', 'b.yaml': 'second' });
});

test("undoing one's own side ends a conflict", async () => {
  const { second } = await inConflict();
  second.project.undo();
  await second.saver.save();
  expect([second.status.state, second.texts()['a.yaml']]).toEqual(['saved', 'first']);
});

test('a failed save is reported, and tried again by itself', async () => {
  const store = (await newProject())();
  const commit = vi.fn(store.commit).mockRejectedValueOnce(new Error('Full'));
  const tab = await openTab({ ...store, commit });
  await tab.write({ 'a.yaml': 'kept' });
  expect(tab.status).toEqual({ state: 'failed', reason: 'Full' });
  await vi.waitFor(() => expect(tab.status.state).toBe('saved'), 10_000);
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'kept', 'b.yaml': 'b' });
});

test('a save whose answer was lost is no conflict with the edits after it', async () => {
  const store = (await newProject())();
  const commit = vi.fn(store.commit).mockImplementationOnce(async (writes) => {
    await store.commit(writes);
    throw new Error('Stopped');
  });
  const tab = await openTab({ ...store, commit });
  await tab.write({ 'a.yaml': 'one' });
  await tab.write({ 'a.yaml': 'two' });
  expect(await textsIn(store)).toEqual({ 'a.yaml': 'two', 'b.yaml': 'b' });
});

test('edits that two tabs made to different lines of a file are both saved', async () => {
  const store = await newProject();
  await (await openTab(store())).write({ 'a.yaml': 'hp: 1\nxp: 1\n' });
  const [first, second] = [await openTab(store()), await openTab(store())];
  await first.write({ 'a.yaml': 'hp: 2\nxp: 1\n' });
  await second.write({ 'a.yaml': 'hp: 1\nxp: 3\n' });
  expect(second.status).toEqual({ state: 'saved' });
  expect((await textsIn(store()))['a.yaml']).toBe('hp: 2\nxp: 3\n');
  second.project.undo();
  expect(second.texts()['a.yaml']).toBe('hp: 2\nxp: 1\n');
});
