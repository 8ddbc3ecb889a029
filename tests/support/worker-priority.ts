// Users have cores to spare for the bots. Tests that run side by side have none, so there the
// editor's workers get only the time that no page wants. Only Linux lets one thread be picked out.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';

export async function lowerWorkerPriority(browser) {
  if (!existsSync('/proc/self/task')) return;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      if (readFileSync(`/proc/${id}/task/${thread}/comm`, 'utf8').startsWith('DedicatedWorker'))
        setPriority(Number(thread), constants.priority.PRIORITY_LOW);
    }
  }
}
