// From a key press in the editor until the running game has drawn the edit. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { MapDriver } from '../../tests/support/map-editor';
import { inEditor } from '../editor';
import { median, percentile, type Row } from '../measure';
import { openBigProject } from '../open-big-project';

const EDITS = 40;
const WARM_UP = 6;
const BUDGET_MS = 100;

/** The game's screen changes as it takes in an edit, and its board is painted in the next frame. */
const STOPWATCH = `
  let start;
  window.times = [];
  addEventListener('keydown', () => (start = performance.now()), true);
  new MutationObserver(() => {
    const began = start;
    start = undefined;
    if (began) requestAnimationFrame(() => times.push(performance.now() - began));
  }).observe(document.querySelector('.delve-player'), { subtree: true, attributes: true, characterData: true });
`;

/** Presses the two keys in turn: the second takes back what the first did. */
async function timesOf(page: Page, keys: string[], check?: (key: number) => Promise<void>) {
  await page.evaluate('times.length = 0');
  for (let edit = 0; edit < WARM_UP + EDITS; edit++) {
    await page.keyboard.press(keys[edit % 2]!);
    await page.waitForFunction(`times.length === ${edit + 1}`);
    await check?.(edit % 2);
    await page.getByText('Saved', { exact: true }).waitFor();
  }
  return (await page.evaluate<number[]>('times')).slice(WARM_UP);
}

function rowOf(name: string, times: number[]): Row {
  const slow = percentile(times, 0.95);
  return {
    name,
    ours: `${slow.toFixed(1)} ms at the 95th percentile, ${median(times).toFixed(1)} ms at the median`,
    peer: 'none',
    result: `${slow.toFixed(1)} ms`,
    target: `under ${BUDGET_MS} ms`,
    met: slow < BUDGET_MS,
  };
}

async function measure(page: Page, perFile: number): Promise<Row[]> {
  const size = `5,000 definitions, ${perFile} a file`;
  await openBigProject(page, { perFile }, 'monsters/monster-0');
  await page.getByRole('heading', { name: 'monster-0' }).waitFor();
  page.setDefaultTimeout(20_000);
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
  await page.getByPlaceholder('Search the project').fill('map-0.tmx');
  await map.open('map-0.tmx');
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
