import { setTimeout as sleep } from 'node:timers/promises';
import { WatchedFolder } from '../node/disk/watched-folder';
import { reportFailure } from './failure';

const POLL_MS = 200;

/** Does `work` now and after each change to the project. A failure is reported, and watching goes on. */
export async function watchProject(
  project: string,
  flags: { json?: boolean },
  work: () => unknown,
): Promise<never> {
  const folder = new WatchedFolder(project);
  /** The stamp of what was checked last, or why that could not be read. */
  let last: string | undefined;
  for (; ; await sleep(POLL_MS)) {
    let now: string | undefined;
    try {
      if (folder.scan().stamp === last) continue;
      now = (await folder.scanWhenQuiet()).stamp;
      if (!flags.json) console.clear();
      work();
    } catch (error) {
      if ((now ??= String(error)) === last) continue;
      reportFailure(error, flags.json ?? false);
    }
    last = now;
    console.error(`Checked at ${new Date().toLocaleTimeString()}. Watching; Ctrl+C stops.`);
  }
}
