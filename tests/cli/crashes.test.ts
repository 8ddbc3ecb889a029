import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import { planRename } from '../../src/lib/project/rename/rename';
import { folderStore } from '../../src/lib/storage/folder-store';
import { folderWith, textsIn } from '../support/cli';
import { filesOf, projectWith } from '../support/projects';
import { serve } from '../support/served';

const heirs = Array.from({ length: 6 }, (_, n) => [
  `monsters/heirs/${n}.yaml`,
  `heir-${n}: { extends: rat }\n`,
]);
const BEFORE = projectWith({ 'monsters/rat.yaml': 'rat: {}\n', ...Object.fromEntries(heirs) });

/** Renames the rat everywhere, and moves its file too, so that files are made and deleted as well. */
function renaming() {
  const files = filesOf(BEFORE);
  const project = { files, catalog: checkProject(files).catalog };
  const { edits } = planRename(project, { to: 'monsters', id: 'rat' }, 'mouse');
  return edits
    .set('monsters/new/mouse.yaml', edits.get('monsters/rat.yaml'))
    .set('monsters/rat.yaml', null);
}

const EDITS = renaming();
const AFTER = Object.fromEntries(
  Object.entries({
    ...BEFORE,
    ...Object.fromEntries([...EDITS].map(([path, file]) => [path, file?.text])),
  }).filter(([, text]) => text !== undefined),
);

/** Returns a copy of the folder as it was at each step of the save. */
async function renameThroughServer(folder) {
  const copies = folderWith();
  const node = ['--import', './tests/support/crash-copies.js'];
  const server = await serve(folder, { node, env: { FOLDER: folder, COPIES: copies } });
  const store = folderStore(server.id, () => server.token, server.url.origin);
  const { revisions } = await store.load();
  await store.commit(
    [...EDITS].map(([path, file]) => ({
      path,
      file: file ?? undefined,
      base: revisions.get(path),
    })),
  );
  await server.stop();
  return readdirSync(copies).map((name) => join(copies, name));
}

const isLike = (texts, other) =>
  Object.keys({ ...texts, ...other }).every(
    (path) => path[0] === '.' || texts[path] === other[path],
  );

test('a crash at any point of a rename leaves the folder wholly before or after', async () => {
  const whole = folderWith(BEFORE);
  const crashed = await renameThroughServer(whole);
  expect(textsIn(whole)).toEqual(AFTER);

  // The server reopens a folder in the same way as the other commands.
  const torn = crashed.filter((one) => ![BEFORE, AFTER].some((side) => isLike(textsIn(one), side)));
  await (await serve(torn[0])).stop();
  expect(textsIn(torn[0])).toEqual(BEFORE);

  const sides = crashed.map((folder) => {
    readFolder(folder);
    const side = isLike(textsIn(folder), AFTER) ? AFTER : BEFORE;
    expect(textsIn(folder), folder).toEqual(side);
    return side;
  });
  expect(new Set(sides).size).toBe(2);
});
