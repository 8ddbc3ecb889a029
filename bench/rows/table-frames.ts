// Script time a frame while the table of 3,000 monsters scrolls. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { inEditor } from '../editor';
import { median, percentile, type Row } from '../measure';
import { openBigProject } from '../open-big-project';

const FRAMES = 240;
/** As a flung touchpad does. */
const PIXELS_A_FRAME = 100;
const BUDGET_MS = 16;

/** Svelte draws in a microtask after the handler, so its script ends before the last listener. */
const SCROLL = `(async () => {
  const grid = document.querySelector('[role=grid]');
  const [times, gaps] = [[], []];
  let start;
  addEventListener('scroll', () => (start = performance.now()), true);
  grid.addEventListener('scroll', () => times.push(performance.now() - start));
  for (let last = await new Promise(requestAnimationFrame); gaps.length < ${FRAMES}; last += gaps.at(-1)) {
    grid.scrollTop += ${PIXELS_A_FRAME};
    gaps.push((await new Promise(requestAnimationFrame)) - last);
  }
  return { times, gaps, lastRow: Number(grid.lastElementChild.lastElementChild.ariaRowIndex) };
})()`;

async function measure(page: Page, perFile: number): Promise<Row> {
  await openBigProject(page, { perFile }, 'table/monsters');
  await page.getByRole('grid').waitFor();
  const { times, gaps, lastRow } = await page.evaluate<{
    times: number[];
    gaps: number[];
    lastRow: number;
  }>(SCROLL);
  if (lastRow < FRAMES) throw new Error(`The table got only as far as row ${lastRow}.`);
  const slow = percentile(times, 0.95);
  return {
    name: `A frame of the scrolling table in Chromium, 5,000 definitions, ${perFile} a file`,
    ours: `${slow.toFixed(1)} ms of script at the 95th percentile; frames come ${median(gaps).toFixed(1)} ms apart at the median`,
    peer: 'none',
    result: `${slow.toFixed(1)} ms`,
    target: `under ${BUDGET_MS} ms`,
    met: slow < BUDGET_MS,
  };
}

export const rows = async (): Promise<Row[]> => [
  await inEditor((page) => measure(page, 50)),
  await inEditor((page) => measure(page, 1000)),
];
