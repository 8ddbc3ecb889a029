// Whole runs of Deep Delve by the average bot. Run `npm run build` first.
import type { Page } from '@playwright/test';
import type * as Library from '../../src/api/index';
import { chasesFrom, closeBy, playPeer } from '../chases';
import { inEditor } from '../editor';
import { alternate, median, type Row } from '../measure';

const SAMPLE = 'content/deep-delve';

const whole = (amount: number): string => Math.round(amount).toLocaleString('en-US');

/** As it is shipped: tsx names every closure as it is made, which slows the engine. */
const BUILT = '../../dist/api.js';

async function oneCore(): Promise<Row> {
  const { load, simulate } = (await import(BUILT)) as typeof Library;
  const project = load(SAMPLE);
  const chases = chasesFrom(closeBy);
  let seed = 1;
  const { ours, peer, ratio } = alternate(
    () => {
      const start = performance.now();
      const { turns, stuckTurns } = simulate(project, { seed: (seed += 100), runs: 100 });
      return (1000 * (turns - stuckTurns)) / (performance.now() - start);
    },
    () =>
      (1000 * chases.reduce((turns, { actions }) => turns + actions.length, 0)) /
      chases.reduce((ms, chase) => ms + playPeer(chase).ms, 0),
  );
  return {
    name: 'Whole runs of Deep Delve on one core, with the bot and the making of floors',
    ours: `${whole(ours)} turns/s`,
    peer: `the rot-js loop, ${whole(peer)} turns/s`,
    result: `${ratio.toFixed(0)}×`,
    target: 'at least 20×',
    met: ratio >= 20,
  };
}

/** From the next input event until the badge shows a new rate, and one of 50 runs. It is text, so that nothing is compiled into it. */
const STOPWATCH = `void (window.rated = new Promise((resolve) => {
  const badge = document.querySelector('[data-testid=win-rate]');
  let start, isNew, first;
  addEventListener('input', () => (start = performance.now()), { capture: true, once: true });
  new MutationObserver((_, observer) => {
    isNew ||= badge.dataset.runs < 50;
    if (isNew && badge.dataset.runs > 0) first ??= performance.now() - start;
    if (isNew && badge.dataset.runs >= 50) observer.disconnect(), resolve([first, performance.now() - start]);
  }).observe(badge, { attributeFilter: ['data-runs'] });
}))`;

async function afterEdit(page: Page): Promise<Row[]> {
  await page.goto('/');
  await page
    .getByRole('region', { name: 'Samples' })
    .getByRole('listitem', { name: 'Deep Delve' })
    .getByRole('button', { name: 'Edit' })
    .click();
  await page.getByRole('navigation', { name: 'Project' }).getByText('goblin').first().click();
  await page.waitForFunction(
    `document.querySelector('[data-testid=win-rate]')?.dataset.runs >= 50`,
  );
  const times: [first: number, fifty: number][] = [];
  for (let edit = 0; edit < 9; edit++) {
    await page.evaluate(STOPWATCH);
    await page
      .getByRole('region', { name: 'Form' })
      .getByLabel('Accuracy', { exact: true })
      .fill(`${61 + edit}%`);
    times.push(await page.evaluate<[number, number]>('window.rated'));
  }
  const row = (what: string, all: number[], most: number): Row => ({
    name: `From an edit to Deep Delve's ${what}, in Chromium`,
    ours: all.map((ms) => `${whole(ms)} ms`).join(', '),
    peer: 'none',
    result: `median ${whole(median(all))} ms`,
    target: `within ${whole(most)} ms`,
    met: median(all) <= most,
  });
  return [
    row(
      'first win rate',
      times.map(([first]) => first),
      2000,
    ),
    row(
      'win rate over 50 runs',
      times.map(([, fifty]) => fifty),
      3000,
    ),
  ];
}

export const rows = async (): Promise<Row[]> => [await oneCore(), ...(await inEditor(afterEdit))];
