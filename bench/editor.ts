import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';

/** Serves the built editor, and gives `work` a page of Chromium on it. */
export async function inEditor<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, ['dist/cli.js', 'edit', '--port', '0', '--no-open']);
  const browser = await chromium.launch(launchOptions());
  try {
    const [output] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const baseURL = /http:\S+/.exec(String(output))![0];
    const context = await browser.newContext({ baseURL, viewport: { width: 1440, height: 900 } });
    return await work(await context.newPage());
  } finally {
    await browser.close();
    server.kill();
  }
}

/** Gives the way to read how many milliseconds the page's main thread has had of the processor. */
export async function workClock(page: Page): Promise<() => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  };
}
