import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/cli/folder';
import { checkProject } from '../../src/lib/content/checker';
import { planRename } from '../../src/lib/project/rename/rename';
import { folderStore } from '../../src/lib/storage/folder-store';
import { folderWith, textsIn } from '../support/cli';
import { filesOf, projectWith } from '../support/projects';
import { serve } from '../support/served';

const KILLS = 100;
const AT_ONCE = 4;

const heirs = Array.from({ length: 20 }, (_, n) => [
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

async function renameThroughServer(folder, dieAt = '') {
  const node = ['--import', './tests/support/die-at.js'];
  const server = await serve(folder, { node, env: { DIE_AT: String(dieAt) } });
  const store = folderStore(server.id, () => server.token, server.url.origin);
  const { revisions } = await store.load();
  const writes = [...EDITS].map(([path, file]) => ({
    path,
    file: file ?? undefined,
    base: revisions.get(path),
  }));
  const hasDied = await store.commit(writes).then(
    () => false,
    () => true,
  );
  await server.stop();
  return { hasDied, calls: Number(server.lines.at(-1)) };
}

test(`a server killed at ${KILLS} points of a rename leaves the folder wholly before or after`, async () => {
  const whole = folderWith(BEFORE);
  const { calls } = await renameThroughServer(whole);
  expect(textsIn(whole)).toEqual(AFTER);
  expect(calls).toBeGreaterThanOrEqual(KILLS);

  const points = Array.from({ length: KILLS }, (_, n) => Math.ceil(((n + 1) * calls) / KILLS));
  const seen = { torn: 0, before: 0, after: 0 };
  const projectIn = (folder) =>
    Object.fromEntries(Object.entries(textsIn(folder)).filter(([path]) => path[0] !== '.'));
  const isLike = (texts, other) =>
    Object.keys({ ...texts, ...other }).every((path) => texts[path] === other[path]);
  let tornFolder;

  async function work() {
    for (let point; (point = points.pop());) {
      const folder = folderWith(BEFORE);
      expect((await renameThroughServer(folder, point)).hasDied).toBe(true);
      if (![BEFORE, AFTER].some((side) => isLike(projectIn(folder), side)) && !seen.torn++) {
        cpSync(folder, (tornFolder = join(folderWith(), 'torn')), { recursive: true });
      }
      readFolder(folder);
      const side = isLike(textsIn(folder), AFTER) ? 'after' : 'before';
      expect(textsIn(folder), `killed at call ${point}`).toEqual(side === 'after' ? AFTER : BEFORE);
      seen[side]++;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Else the kills would have proved nothing.
  expect(Math.min(seen.torn, seen.before, seen.after)).toBeGreaterThan(0);

  // The server reopens a folder in the same way as the other commands.
  await (await serve(tornFolder)).stop();
  expect(textsIn(tornFolder)).toEqual(BEFORE);
}, 300_000);
