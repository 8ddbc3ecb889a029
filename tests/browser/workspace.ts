import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** The parts of the editor that tests reach for, and the steps that they share. */
function editorOn(page) {
  const form = page.getByRole('region', { name: 'Form' });
  const tree = page.getByRole('navigation', { name: 'Project' });
  return {
    form,
    tree,
    yaml: page.getByRole('textbox', { name: /^Text of / }),
    problems: page.getByRole('region', { name: 'Problems' }),
    preview: page.getByRole('complementary', { name: 'Preview' }),
    game: page.getByRole('complementary', { name: 'Game' }),
    field: (label) => form.getByLabel(label, { exact: true }),
    saved: () => expect(page.getByTestId('save-status')).toHaveText('Saved'),

    async open(name) {
      const link = tree.getByRole('link', { name: new RegExp(`^${name}( has \\w+)?$`) });
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
    },

    /** By a link, since a changed address would load the page afresh. */
    async goTo(place) {
      const href = page.url().replace(/(#\/edit\/[^/]+\/).*/, (_, root) => root + place);
      await page.evaluate((href) => {
        const link = Object.assign(document.createElement('a'), { href });
        document.body.append(link);
        link.click();
        link.remove();
      }, href);
      await expect(page).toHaveURL(href);
    },

    openDeepDelve() {
      return this.openSample('Deep Delve');
    },

    async openSample(name) {
      await page.goto('/');
      const samples = page.getByRole('region', { name: 'Samples' });
      await samples.getByRole('listitem', { name }).getByRole('button', { name: 'Edit' }).click();
      await expect(form).toBeVisible();
    },

    async create(noun, name, fillIn = async () => {}) {
      await tree.getByRole('button', { name: `New ${noun}` }).click();
      const dialog = page.getByRole('dialog');
      await dialog.getByLabel('Name').fill(name);
      await fillIn(dialog);
      await dialog.getByRole('button', { name: 'Create' }).click();
    },

    /** Picks from the searchable list that `trigger` opens. */
    async pick(trigger, value) {
      await trigger.click();
      await page.getByPlaceholder(/^Search \w+…$/).fill(value);
      await page.getByRole('option', { name: value, exact: true }).click();
    },

    /** Puts the cursor at the end of the first line of YAML that holds `text`. */
    async goToLine(text) {
      await page
        .locator('.cm-line', { hasText: text })
        .first()
        .click({ position: { x: 8, y: 8 } });
      // The first press stops where a long line wraps.
      await page.keyboard.press('End');
      await page.keyboard.press('End');
    },
  };
}

export const test = base.extend({
  editor: async ({ page }, use) => {
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(editorOn(page));
    expect(crashes).toEqual([]);
  },
});

export async function expectAccessible(page) {
  // The usual mode opens a second page for each check, and describes every element that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

export async function dropFiles(page, files, target = page.locator('main')) {
  const entries = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await target.dispatchEvent('drop', { dataTransfer });
}
