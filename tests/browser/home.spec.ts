import { expect } from '@playwright/test';
import { expectAccessible, test } from './workspace';

test('the home page loads without freezing, and leads to the manual', async ({ page, editor }) => {
  await page.addInitScript(() => {
    window.compiled = 0;
    // This is how Ajv compiles a schema.
    const count = (target, words) => (window.compiled++, target(...words));
    window.Function = new Proxy(Function, {
      construct: count,
      apply: (target, _, words) => count(target, words),
    });
  });

  await test.step('the home page says that it is loading until its scripts come', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', (route) => released.then(() => route.continue()));
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.getByRole('status')).toContainText('Loading Delvewright');
    release();
    await expect(page.getByRole('listitem', { name: 'Paper Trail' })).toBeVisible();
    await expect(page.getByText(/^\s*Loading/)).toHaveCount(0);
    await page.unrouteAll();
    await expect(page.locator('canvas')).toHaveCount(5);
    await expectAccessible(page);
  });

  await test.step('the home page leaves the checking of its games to a worker', async () => {
    await page.getByRole('button', { name: 'New project' }).click();
    await expect(page.getByRole('dialog').locator('.picture > *')).toHaveCount(6);
    expect(await page.evaluate(() => window.compiled)).toBe(0);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Create' }).click();
    await expect.poll(() => page.evaluate(() => window.compiled)).toBeGreaterThan(0);
    await editor.saved();
  });

  await test.step('the manual has its pictures, and its links lead to their headings', async () => {
    await page.getByRole('link', { name: 'All projects' }).click();
    await expect(page.getByRole('region', { name: 'Samples' })).toBeVisible();
    await page.getByRole('link', { name: 'Manual' }).click();
    const picture = page.getByRole('img', { name: 'The starters' });
    await expect.poll(() => picture.evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
    await expectAccessible(page);
    await page.getByRole('navigation').getByRole('link', { name: 'API' }).click();
    await page.getByRole('link', { name: 'Install the package' }).click();
    const heading = page.getByRole('heading', { name: 'Installing the tool' });
    await expect(heading).toBeInViewport();
    await page.reload();
    await expect(heading).toBeInViewport();
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'API', level: 1 })).toBeInViewport();
    await page.goto('/#/manual/constructor');
    await expect(page.getByText('The manual has no such page.')).toBeVisible();
  });

  await test.step('the other pages outside the workspace are accessible', async () => {
    for (const [address, text] of [
      ['manual/playing', 'Exploring and travel'],
      ['edit/gone/game', 'Go to your projects'],
      ['play/sample-paper-trail', 'New game'],
    ]) {
      await page.goto(`/#/${address}`);
      await expect(page.getByText(text).first()).toBeVisible();
      await expectAccessible(page);
    }
  });

  await test.step('a game whose check fails can still be opened from its card', async () => {
    await page.route('**/summary-worker*', (route) => route.abort());
    await page.goto('/');
    const cards = page
      .getByRole('region', { name: 'Samples' })
      .getByRole('listitem')
      .filter({ hasText: 'It could not be checked' });
    await expect(cards).toHaveCount(5);
    await cards.first().getByRole('button', { name: 'Edit' }).click();
    await expect(editor.field('Title')).toHaveValue('Deep Delve');
  });
});
