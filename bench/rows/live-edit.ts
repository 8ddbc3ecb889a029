// From a key press in the editor until the running game has drawn the edit. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { MapDriver } from '../../tests/support/map-editor';
import { inEditor, workClock } from '../editor';
import { median, percentile, type Row } from '../measure';
import { openBeside, openBigProject } from '../open-big-project';

const EDITS = 40;
const WARM_UP = 6;
const BUDGET_MS = 100;

/** The game's screen changes as it takes in an edit, and its board is painted in the next frame. */
const STOPWATCH = `
  let start;
  addEventListener('keydown', () => (start = performance.now()), true);
  new MutationObserver(() => {
    const began = start;
    start = undefined;
    if (began) requestAnimationFrame(() => window.report?.(performance.now() - began));
  }).observe(document.querySelector('.delve-player'), { subtree: true, attributes: true, characterData: true });
`;

interface Times {
  /** By the clock. */
  waited: number[];
  /** On the processor, for the page's main thread. Other programs hardly change this. */
  worked: number[];
}

/** Presses the two keys in turn: the second takes back what the first did. */
async function timesOf(
  page: Page,
  keys: string[],
  check?: (key: number) => Promise<void>,
): Promise<Times> {
  const workSoFar = await workClock(page);
  const times: Times = { waited: [], worked: [] };
  for (let edit = -WARM_UP; edit < EDITS; edit++) {
    await page.evaluate(
      'void (window.drawn = new Promise((resolve) => (window.report = resolve)))',
    );
    const before = await workSoFar();
    await page.keyboard.press(keys[edit & 1]!);
    const waited = await page.evaluate<number>('drawn');
    const worked = (await workSoFar()) - before;
    await check?.(edit & 1);
    await page.getByTestId('save-status').getByText('Saved').waitFor();
    if (edit < 0) continue;
    times.waited.push(waited);
    times.worked.push(worked);
  }

  return times;
}

function rowOf(name: string, { waited, worked }: Times): Row {
  const describe = (times: number[]): string =>
    `${percentile(times, 0.95).toFixed(0)} ms at the 95th percentile, ${median(times).toFixed(0)} ms at the median`;
  const slow = percentile(waited, 0.95);
  return {
    name,
    ours: `${describe(waited)}; the main thread works for ${describe(worked)}`,
    peer: 'none',
    result: `${slow.toFixed(0)} ms`,
    target: `under ${BUDGET_MS} ms`,
    met: slow < BUDGET_MS,
  };
}

async function measure(page: Page, perFile: number): Promise<Row[]> {
  // Room for the game's full layout beside the monster and the map.
  await page.setViewportSize({ width: 2200, height: 900 });
  const size = `three panes, 5,000 definitions, ${perFile} a file`;
  await openBigProject(page, { perFile }, 'monsters/monster-0');
  await page.getByRole('heading', { name: 'monster-0' }).waitFor();
  page.setDefaultTimeout(20_000);
  await openBeside(page, 'map-0.tmx');
  await page.keyboard.press('F2');
  const inSight = page.locator('[aria-label="In sight"] li').first();
  await inSight.waitFor({ state: 'attached' });
  await page.evaluate(`{${STOPWATCH}}`);

  await page.locator('.cm-marked', { hasText: 'hp: 4' }).click();
  await page.keyboard.press('End');
  const typing = await timesOf(page, ['7', 'Backspace'], async (key) => {
    const card = await inSight.textContent();
    if (card!.includes('47') === (key === 1)) throw new Error(`The game still shows: ${card}`);
  });

  const map = new MapDriver(page);

  await map.drag([
    [8, 8],
    [12, 8],
  ]);
  await page.getByText('Saved', { exact: true }).waitFor();
  const drawing = await timesOf(page, ['Control+z', 'Control+y']);
  return [
    rowOf(`A monster's edit reaches the running game in Chromium, ${size}`, typing),
    rowOf(`A map's edit reaches the running game in Chromium, ${size}`, drawing),
  ];
}

export async function rows(): Promise<Row[]> {
  const withLayout = (perFile: number) => inEditor((page) => measure(page, perFile));
  return [...(await withLayout(50)), ...(await withLayout(1000))];
}
