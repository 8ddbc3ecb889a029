// From a key press in the YAML until the list of problems has changed, with a map in a second pane. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { inEditor, workClock } from '../editor';
import { median, percentile, type Row } from '../measure';
import { openBeside, openBigProject } from '../open-big-project';

const RUNS = 5;
const BUDGET_MS = 50;
const MOST_GROWTH = 2;

const STOPWATCH = `
  let start;
  window.times = [];
  addEventListener('keydown', ({ key }) => /^(.|Backspace)$/.test(key) && (start = performance.now()), true);
  new MutationObserver(() => {
    if (start) times.push(performance.now() - start);
    start = undefined;
  }).observe(document.querySelector('[aria-label=Problems]'), { subtree: true, childList: true, characterData: true });
`;

const IS_SAVED = `document.querySelector('[data-testid=save-status]').textContent === 'Saved'`;

/** A line of a monster that nine others extend, how far from its end to type, and what. */
const SLIPS: [line: string, fromEnd: number, keys: string][] = [
  ['hp: 14', 0, 'xy'],
  ['xp: 11', 4, 'ab'],
  ['drops: [item-10]', 1, 'xy'],
  ['damage: 1d5+1', 0, '+q'],
  ['do: [{ heal: 1d2 }]', 0, ']'],
  ['monster-10:', 1, 'x'],
];

/** Makes each slip and takes it back, twice. Every key changes the problems, and adds its processor time to `worked`. */
async function keyTimes(page: Page, worked: number[] = []): Promise<number[]> {
  const workSoFar = await workClock(page);
  await page.evaluate('times.length = 0');
  let pressed = 0;
  for (const [line, fromEnd, keys] of [...SLIPS, ...SLIPS]) {
    await page.locator('.cm-marked', { hasText: line }).first().click();
    for (const key of ['End', ...Array<string>(fromEnd).fill('ArrowLeft')])
      await page.keyboard.press(key);
    for (const key of [...keys, ...Array<string>(keys.length).fill('Backspace')]) {
      const before = await workSoFar();
      await page.keyboard.press(key);
      await page.waitForFunction(`times.length === ${++pressed}`);
      worked.push((await workSoFar()) - before);
      await page.waitForFunction(IS_SAVED);
    }
  }
  return page.evaluate<number[]>('times');
}

/** An error stops the bots and the proof, which would take the cores from the page whose turn it is. */
async function leaveWithError(page: Page): Promise<void> {
  await page.keyboard.press('x');
  await page.locator('[aria-label=Problems] .ok').waitFor({ state: 'detached' });
}

async function takeTurn(page: Page, worked?: number[]): Promise<number[]> {
  await page.keyboard.press('Backspace');
  await page.locator('[aria-label=Problems] .ok').waitFor();
  const times = await keyTimes(page, worked);
  await leaveWithError(page);
  return times;
}

async function prepare(page: Page, definitions: number, perFile: number): Promise<void> {
  await openBigProject(page, { definitions, perFile }, 'monsters/monster-10');
  await openBeside(page, 'map-0.tmx');
  await page.evaluate(`{${STOPWATCH}}`);
  await keyTimes(page);
  await leaveWithError(page);
}

async function measure(big: Page, small: Page, perFile: number): Promise<Row[]> {
  await prepare(big, 5000, perFile);
  await prepare(small, 500, perFile);
  const runs: [big: number[], small: number[]][] = [];
  const worked: number[] = [];
  while (runs.length < RUNS) runs.push([await takeTurn(big, worked), await takeTurn(small)]);
  const [ours, peer] = [runs.flatMap(([times]) => times), runs.flatMap(([, times]) => times)];
  const slow = (times: number[]): number => percentile(times, 0.95);
  const describe = (times: number[]): string =>
    `${slow(times).toFixed(1)} ms at the 95th percentile, ${median(times).toFixed(1)} ms at the median`;
  const growth = median(runs.map(([a, b]) => slow(a) / slow(b)));
  return [
    {
      name: `A keystroke to updated problems in Chromium, two panes, 5,000 definitions, ${perFile} a file`,
      ours: `${describe(ours)}; the main thread works for ${describe(worked)}`,
      peer: `500 definitions: ${describe(peer)}`,
      result: `${slow(ours).toFixed(1)} ms, ${growth.toFixed(2)}× the time`,
      target: `under ${BUDGET_MS} ms, at most ${MOST_GROWTH}×`,
      met: slow(ours) < BUDGET_MS && growth <= MOST_GROWTH,
    },
  ];
}

export async function rows(): Promise<Row[]> {
  const withLayout = (perFile: number) =>
    inEditor((big) => inEditor((small) => measure(big, small, perFile)));
  return [...(await withLayout(50)), ...(await withLayout(1000))];
}
