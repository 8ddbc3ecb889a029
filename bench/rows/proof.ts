// How soon the prover answers. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { prove } from '../../src/lib/analysis/solver/prove';
import { FORMAT } from '../../src/lib/engine';
import { BUNDLE_FORMAT, type Bundle } from '../../src/lib/model/bundle';
import { completeObject, type LevelMap } from '../../src/lib/model/level-map';
import { MapDriver, type Cell } from '../../tests/support/map-editor';
import { inEditor } from '../editor';
import { median, time, type Row } from '../measure';

const [LEVELS, EDITS] = [50, 20];

/** Three rooms of 12×20 in a row, with each door's key in the room before it. */
function vault(level: number): LevelMap {
  const [width, height] = [38, 20];
  const objects = [
    completeObject(FORMAT, 'start', { id: 1, x: 0, y: 0 }),
    completeObject(FORMAT, 'stairs', { id: 2, x: width - 1, y: height - 1 }),
    ...[12, 25].flatMap((x, door) => [
      completeObject(
        FORMAT,
        'item',
        { id: 3 + door, x: x - 2, y: 18 },
        { ref: `key-${level * 2 + door}` },
      ),
      completeObject(
        FORMAT,
        'door',
        { id: 5 + door, x, y: 10 },
        { key: `key-${level * 2 + door}` },
      ),
    ]),
  ];
  const rows = Array.from({ length: height }, (_, y) =>
    Array(3)
      .fill('.'.repeat(12))
      .join(y === 10 ? '.' : '#'),
  );
  return { width, height, rows, objects };
}

function longQuest(): Row {
  const ids = Array.from({ length: LEVELS }, (_, level) => `level-${level}`);
  const keys = Array.from({ length: LEVELS * 2 }, (_, key) => [`key-${key}`, {}]);
  const bundle: Bundle = {
    format: BUNDLE_FORMAT,
    game: { title: 'Keys', levels: ids.map((id) => ({ id, map: id })) },
    definitions: { items: Object.fromEntries(keys) },
    maps: Object.fromEntries(ids.map((id, level) => [id, vault(level)])),
  };
  const runs = Array.from({ length: 5 }, () =>
    time(() => {
      const { verdict, deadEnds, doubt } = prove({ bundle: structuredClone(bundle) });
      if (verdict !== 'winnable' || deadEnds.length > 0 || doubt)
        throw new Error('It was not proved.');
    }),
  );
  return {
    name: `Proving a quest of ${LEVELS} levels with ${LEVELS * 2} keys and doors`,
    ours: runs.map((ms) => `${ms.toFixed(0)} ms`).join(', '),
    peer: 'none',
    result: `median ${median(runs).toFixed(0)} ms`,
    target: 'within 2,000 ms',
    met: median(runs) <= 2000,
  };
}

/** From the next such event until the badge has a fresh verdict. It is text, so that nothing is compiled into it. */
const stopwatch = (event: string): string => `void (window.verdict = new Promise((resolve) => {
  const badge = document.querySelector('[data-testid=verdict]');
  let start;
  addEventListener('${event}', () => (start = performance.now()), { capture: true, once: true });
  new MutationObserver((_, observer) => {
    if (badge.ariaBusy === 'false') observer.disconnect(), resolve(performance.now() - start);
  }).observe(badge, { attributeFilter: ['aria-busy'] });
}))`;

/** Times `edit` on Rocket Escape, with that row of the project open. */
async function afterEdits(
  page: Page,
  what: string,
  opened: string,
  event: string,
  edit: (count: number) => Promise<void>,
): Promise<Row> {
  await page.goto('/');
  await page
    .getByRole('region', { name: 'Samples' })
    .getByRole('listitem', { name: 'Rocket Escape' })
    .getByRole('button', { name: 'Edit' })
    .click();
  await page.getByRole('navigation', { name: 'Project' }).getByText(opened).click();
  await page.locator('[data-testid=verdict][aria-busy=false]').waitFor();
  const times: number[] = [];
  for (let count = 0; count < EDITS; count++) {
    await page.evaluate(stopwatch(event));
    await edit(count);
    times.push(await page.evaluate<number>('window.verdict'));
  }
  const slow = Math.max(...times);
  return {
    name: `From ${what} to Rocket Escape's verdict, in Chromium`,
    ours: `${times.map((ms) => ms.toFixed(0)).join(', ')} ms; median ${median(times).toFixed(0)} ms`,
    peer: 'none',
    result: `${slow.toFixed(0)} ms for the slowest of ${EDITS}`,
    target: 'within 200 ms',
    met: slow <= 200,
  };
}

const afterTyping = (page: Page): Promise<Row> =>
  afterEdits(page, 'an edit', 'grunt', 'input', (count) =>
    page
      .getByRole('region', { name: 'Form' })
      .getByLabel('Damage', { exact: true })
      .fill(`1d${10 + count}`),
  );

/** Where the archive key lies, and a cell behind its door. */
const KEY_PLACES: [Cell, Cell] = [
  [2, 14],
  [5, 4],
];

const afterDragging = (page: Page): Promise<Row> =>
  afterEdits(page, 'moving a key', 'volcano.tmx', 'pointerup', async (count) => {
    const map = new MapDriver(page);
    await map.hover(KEY_PLACES[0]);
    await page.keyboard.press('s');
    await map.drag(count % 2 === 0 ? KEY_PLACES : KEY_PLACES.toReversed());
  });

export const rows = async (): Promise<Row[]> => [
  longQuest(),
  await inEditor(afterTyping),
  await inEditor(afterDragging),
];
