// The script that it takes to open the editor on a sample, with nothing cached. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { inEditor } from '../editor';
import { median, type Row } from '../measure';
import { openBeside } from '../open-big-project';

const RUNS = 5;
const BUDGET_MS = 1500;

/** Each sample, and the map that is open beside its settings. */
const SAMPLES = { 'Deep Delve': 'throne.tmx', 'Paper Trail': 'foldwick.tmx' };

/** Until both panes are drawn and the verdict is in. A new tab has compiled nothing yet. */
async function coldStart(other: Page, url: string): Promise<{ script: number; all: number }> {
  const page = await other.context().newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true });
  await devtools.send('Network.setBypassServiceWorker', { bypass: true });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(url);
  for (const ready of [
    '[aria-label=Form]',
    'canvas[data-view]',
    '[data-testid=verdict][aria-busy=false]',
  ])
    await page.locator(ready).waitFor();
  const { metrics } = await devtools.send('Performance.getMetrics');
  await page.close();
  const ms = (...names: string[]): number =>
    metrics.reduce((sum, { name, value }) => sum + (names.includes(name) ? value * 1000 : 0), 0);
  const all = ms('TaskDuration');
  // ScriptDuration leaves out microtasks, in which most of the editor starts.
  return { script: all - ms('LayoutDuration', 'RecalcStyleDuration'), all };
}

async function measure(page: Page, sample: string, map: string): Promise<Row> {
  await page.goto('/');
  await page.getByRole('listitem', { name: sample }).getByRole('button', { name: 'Edit' }).click();
  await openBeside(page, map);
  await page.waitForURL(/\.tmx$/);
  const url = page.url();
  await page.goto('about:blank');
  const runs = [];
  while (runs.length < RUNS) runs.push(await coldStart(page, url));
  const script = median(runs.map((run) => run.script));
  return {
    name: `The editor, cold, on ${sample} with two panes in Chromium`,
    ours: `the main thread works for ${median(runs.map(({ all }) => all)).toFixed(0)} ms, with style and layout`,
    peer: 'none',
    result: `${script.toFixed(0)} ms of script`,
    target: `under ${BUDGET_MS} ms`,
    met: script < BUDGET_MS,
  };
}

export async function rows(): Promise<Row[]> {
  const all = [];
  for (const [sample, map] of Object.entries(SAMPLES))
    all.push(await inEditor((page) => measure(page, sample, map)));
  return all;
}
