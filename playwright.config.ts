import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

const port = Number(process.env.TEST_PORT ?? 4790);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  webServer: { command: `node dist/cli.js edit --port ${port} --no-open`, port },
});
