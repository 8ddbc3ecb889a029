// Writes one of everything that this release stores, for later releases to open.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { writeFile } from '../../src/node/disk/write-file';
import { readFolder } from '../../src/node/folder';
import { checkProject } from '../../src/lib/content/checker';
import { parseAction } from '../../src/lib/play/actions';
import { NO_TRAIL, stepToExplore } from '../../src/lib/play/explore';
import { observe } from '../../src/lib/play/observe';
import { Archive } from '../../src/lib/player/archive.svelte';
import { PlayableGame } from '../../src/lib/player/playable-game';
import { replayOfRun } from '../../src/lib/player/replays';
import { Run } from '../../src/lib/player/run.svelte';
import { asTest } from '../../src/lib/replay/expectations';
import { printReplay } from '../../src/lib/replay/replay';
import { openDatabase } from '../../src/lib/storage/database';
import { dexieSaveStore } from '../../src/lib/storage/dexie-save-store';
import { ProjectLibrary } from '../../src/lib/storage/project-library';
import { BrowserSnapshotStore } from '../../src/lib/storage/snapshot-store';
import { webSaveStore } from '../../src/lib/storage/web-save-store';
import { toZip } from '../../src/lib/storage/zip';
import { dumpDatabase, storageOn, toJson } from './browser-data';

function explore(run) {
  for (let left = 60; left > 0; left--) {
    const direction = stepToExplore(observe(run.game, run.tape.state), NO_TRAIL);
    run.act(direction ? { type: 'step', direction } : { type: 'wait' });
  }
}

function walkIntoBattle(run) {
  const words = readFileSync('tests/support/paper-trail-actions.txt', 'utf8').match(/\S+/g);
  for (const word of words) if (!run.view.isInBattle) run.act(parseAction(word));
}

/** Only a picture's size matters here, and a blank one takes little room in the repository. */
function blanked([path, file]) {
  if (!path.endsWith('.png')) return [path, file];
  const { width, height } = PNG.sync.read(Buffer.from(file.bytes));
  return [path, { bytes: PNG.sync.write(new PNG({ width, height })) }];
}

const PLAYS = { 'deep-delve': explore, 'rocket-escape': explore, 'paper-trail': walkIntoBattle };

export async function makeFixtures(folder) {
  const items = {};
  for (const [name, play] of Object.entries(PLAYS)) {
    const files = new Map([...readFolder(`content/${name}`)].map(blanked));
    writeFile(`${folder}/${name}.zip`, toZip(files));
    const playable = new PlayableGame(checkProject(files).bundle);
    for (const store of [webSaveStore(name, () => storageOn(items)), dexieSaveStore(name)]) {
      const start = () =>
        Run.start(playable, new Archive(store), playable.fit({ name: 'Ada', seed: 1 }));
      const run = start();
      play(run);
      await run.save();
      start().finish();
      const replay = asTest(run.game, replayOfRun(run));
      writeFile(`${folder}/${name}.replay.json`, printReplay(replay));
    }
  }
  const database = openDatabase();
  const files = readFolder('content/blank');
  writeFile(`${folder}/blank.zip`, toZip(files));
  await new ProjectLibrary(database).create(files, 'blank');
  await new BrowserSnapshotStore(database, 'blank').take(files, 'First draft', { isNamed: true });
  database.close();
  writeFile(`${folder}/local-storage.json`, toJson(items));
  for (const name of ['delvewright-projects', 'delvewright-play'])
    writeFile(`${folder}/${name}.json`, toJson(await dumpDatabase(name)));
}
