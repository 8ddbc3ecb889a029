// How soon the generator lab answers in the built editor. Run `npm run build` first.
import type { Page } from '@playwright/test';
import { inEditor } from '../editor';
import { median, percentile, type Row } from '../measure';

const MOVES = 40;
const SURVEYS = 5;

/**
 * From a change of a control to the frame after a part of the lab has its answers. It is text, so
 * that nothing is compiled into it.
 */
const timed = (control: string, value: number, event: string, part: string): string => `
  new Promise((resolve) => {
    const [input, part] = [${JSON.stringify(control)}, '[aria-label="${part}"]'].map((one) => document.querySelector(one));
    const start = performance.now();
    let wasBusy = false;
    new MutationObserver((_, observer) => {
      if (part.ariaBusy === 'true') wasBusy = true;
      else if (wasBusy) {
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      }
    }).observe(part, { attributeFilter: ['aria-busy'] });
    input.value = ${value};
    input.dispatchEvent(new Event('${event}', { bubbles: true }));
  })`;

async function measure(page: Page): Promise<Row[]> {
  await page.goto('/');
  await page
    .getByRole('region', { name: 'Samples' })
    .getByRole('listitem', { name: 'Deep Delve' })
    .getByRole('button', { name: 'Edit' })
    .click();
  await page.getByRole('navigation', { name: 'Project' }).getByText('crypt').click();
  await page.getByRole('link', { name: 'Open the lab' }).click();
  const settings = {
    Width: 80,
    Height: 50,
    Locks: 2,
    Vaults: 2,
    Traps: 5,
    Monsters: 20,
    Items: 10,
  };
  for (const [name, value] of Object.entries(settings))
    await page.getByRole('slider', { name, exact: true }).fill(String(value));
  await page.locator('[aria-label="Histograms"][aria-busy=false]').waitFor();

  const slider = `[id="${await page.getByRole('slider', { name: 'Openness' }).getAttribute('id')}"]`;
  const surveys: number[] = [];
  for (let i = 0; i < SURVEYS; i++)
    surveys.push(await page.evaluate<number>(timed(slider, 36 + i, 'change', 'Histograms')));
  const moves: number[] = [];
  for (let i = 0; i < MOVES; i++)
    moves.push(await page.evaluate<number>(timed(slider, 25 + (i % 20), 'input', 'Wall of seeds')));

  const floors =
    "Deep Delve's cellars at 80×50, with doors, 2 locks, 2 vaults, 5 traps, 20 monsters and 10 items";
  const [slow, survey] = [percentile(moves, 0.95), median(surveys)];
  return [
    {
      name: `Lab: from a slider's move to 24 new floors on the wall. ${floors}`,
      ours: `median ${median(moves).toFixed(0)} ms`,
      peer: 'none',
      result: `${slow.toFixed(0)} ms at the 95th percentile`,
      target: 'within 100 ms',
      met: slow <= 100,
    },
    {
      name: `Lab: from a changed setting to histograms of 1,000 floors. ${floors}`,
      ours: surveys.map((ms) => `${ms.toFixed(0)} ms`).join(', '),
      peer: 'none',
      result: `median ${survey.toFixed(0)} ms`,
      target: 'within 2,000 ms',
      met: survey <= 2000,
    },
  ];
}

export const rows = (): Promise<Row[]> => inEditor(measure);
