import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { bigProject, type Size } from './big-project';

/** Imports the made-up project into the editor, and opens a place such as `monsters/monster-0`. */
export async function openBigProject(page: Page, size: Size, place: string): Promise<void> {
  const files = Object.entries(bigProject(size)).map(([path, one]) => [path, Buffer.from(one)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  page.setDefaultTimeout(120_000);
  await page.goto('/');
  await page
    .locator('input[accept^=".zip"]')
    .setInputFiles({ name: 'big.zip', mimeType: 'application/zip', buffer });
  await page.waitForURL(/#\/edit\/.*game$/);
  const url = page.url();
  await page.goto('about:blank');
  await page.goto(url.replace(/game$/, place));
  await page.locator('[aria-label=Problems] .ok').waitFor();
}

/** Opens a map of the tree in a new pane to the right. */
export async function openBeside(page: Page, name: string): Promise<void> {
  const search = page.getByPlaceholder('Search the project');
  await search.fill(name);
  await page.getByRole('link', { name, exact: true }).click({ modifiers: ['Shift'] });
  await page.locator('canvas[data-view]').waitFor();
  await search.clear();
}
