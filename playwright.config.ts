import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

const port = Number(process.env.TEST_PORT ?? 4790);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    // Bots would otherwise fill every core after each edit. The tests of balance turn them on.
    storageState: {
      cookies: [],
      origins: [
        { origin: baseURL, localStorage: [{ name: 'delvewright:bots-play', value: 'false' }] },
      ],
    },
    // Else each test would copy the whole editor. hosting.spec.ts allows it.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  webServer: { command: `node dist/cli.js edit --port ${port} --no-open`, port },
});
