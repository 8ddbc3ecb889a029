import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { lowerWorkerPriority } from '../support/worker-priority';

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
      // The editor spells out what an address leaves to its defaults.
      await expect(page).toHaveURL((url) => url.href.startsWith(href));
    },

    /** Picks from a menu of the top bar. */
    async menu(name, item) {
      await page.getByRole('banner').getByRole('button', { name, exact: true }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },

    /** Runs the first thing that the palette offers for these words. */
    async command(words) {
      await page.keyboard.press('Control+k');
      await page.keyboard.type(words);
      await page.getByRole('dialog').getByRole('option').first().click();
      await expect(page.getByRole('dialog', { name: 'Command palette' })).toBeHidden();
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

    async newProject() {
      await page.goto('/');
      await page.getByRole('button', { name: 'New project' }).click();
      await page.keyboard.press('Enter');
      await expect(form).toBeVisible();
    },

    /** Back to the project as it was opened, for a journey's next step. */
    async undoAll() {
      await page.getByLabel('History', { exact: true }).click();
      await page.getByText('Opened the project').click();
      await page.keyboard.press('Escape');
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

/** The one error that a test may throw in the page. */
export const PLANTED_CRASH = 'Out of nowhere';

export const test = base.extend({
  /** How many the editor is told of. Tests run side by side, and its bots fill all that it has. */
  cores: [1, { option: true }],
  page: async ({ page, context, browser, cores }, use) => {
    await context.addInitScript(
      (value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }),
      cores,
    );
    // The worker or its page may be gone by then, which is just as good.
    page.on('worker', () => lowerWorkerPriority(browser).catch(() => {}));
    const crashes = [];
    page.on('pageerror', ({ message }) => message === PLANTED_CRASH || crashes.push(message));
    await use(page);
    expect(crashes).toEqual([]);
  },
  editor: ({ page }, use) => use(editorOn(page)),
});

/**
 * Has axe look at the screen, and in the editor at its colors in the other theme too. The project
 * tree is the same on most screens, so it is left out unless it is asked for.
 */
export async function expectAccessible(page, { within = 'html', withTree = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const scope = { include: [within], exclude: withTree ? [] : ['nav[aria-label=Project]'] };
  const faults = await page.evaluate(async (scope) => {
    const run = async (options) =>
      (await window.axe.run(scope, { resultTypes: ['violations'], ...options })).violations;
    const violations = await run({});
    const { dataset } = document.documentElement;
    const { theme } = dataset;
    if (theme) {
      dataset.theme = theme === 'dark' ? 'light' : 'dark';
      violations.push(...(await run({ runOnly: ['color-contrast', 'link-in-text-block'] })));
      dataset.theme = theme;
    }
    const spills = document.documentElement.scrollWidth > innerWidth;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)
      .concat(spills ? 'The page is wider than the window.' : []);
  }, scope);
  expect(faults).toEqual([]);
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

/** Adds an inline script to the page, which its content security policy must stop. */
export async function expectScriptRefused(page) {
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        const text = 'document.title = "run"';
        document.body.append(Object.assign(document.createElement('script'), { text }));
      }),
  );
  expect(refused).toBe('script-src-elem');
}
