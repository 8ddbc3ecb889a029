// A stock Firefox, driven over WebDriver BiDi. Playwright can drive only its own patched build.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import puppeteer from 'puppeteer-core';

function firefoxPath() {
  const found = spawnSync('command -v firefox-esr || command -v firefox', {
    shell: true,
    encoding: 'utf8',
  });
  const path = process.env.FIREFOX_PATH ?? found.stdout.trim();
  if (!path)
    throw new Error("These tests need Firefox: install Debian's firefox-esr, or set FIREFOX_PATH.");
  return path;
}

/** `within` is a CSS selector throughout. Controls are found by their text or their label. */
function driverOn(page) {
  const find = (selector, name, within = 'body') =>
    page.waitForFunction(
      (selector, name, within) =>
        [...document.querySelectorAll(`${within} :is(${selector})`)].find((one) =>
          [one.ariaLabel, one.labels?.[0]?.textContent, one.textContent].some(
            (text) => text?.trim() === name,
          ),
        ),
      {},
      selector,
      name,
      within,
    );
  const click = async (name, within) => (await find('button, a, [role=tab]', name, within)).click();
  return {
    page,
    click,
    async fill(label, text, within) {
      const box = await find('input', label, within);
      await box.evaluate((one) => (one.focus(), one.select()));
      await page.keyboard.press('Backspace');
      await page.keyboard.type(text);
    },
    valueOf: async (label) => (await find('input', label)).evaluate(({ value }) => value),
    expectText: (within, pattern) =>
      expect
        .poll(() =>
          page.evaluate((within) => document.querySelector(within)?.innerText ?? '', within),
        )
        .toMatch(pattern),
    async press(keys) {
      for (const chord of keys.split(' ')) {
        for (const key of chord.split('+')) await page.keyboard.down(key);
        for (const key of chord.split('+')) await page.keyboard.up(key);
      }
    },
  };
}

/** Downloads land in the test's `downloads` folder. */
export const test = base.extend({
  firefox: async ({ viewport }, use, info) => {
    mkdirSync(info.outputPath('downloads'), { recursive: true });
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: firefoxPath(),
      defaultViewport: viewport,
      extraPrefsFirefox: {
        'browser.download.folderList': 2,
        'browser.download.dir': info.outputPath('downloads'),
      },
    });
    const page = await browser.newPage();
    const crashes = [];
    page.on('pageerror', (error) => crashes.push(error.message));
    await use(driverOn(page));
    await browser.close();
    expect(crashes).toEqual([]);
  },
});
