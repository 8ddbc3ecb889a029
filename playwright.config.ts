import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

const port = Number(process.env.TEST_PORT ?? 4790);
const { executablePath, args } = launchOptions();

/** Imitating a graphics card, and compiling for long runs, cost a short-lived page more than they save. */
const THRIFTY = ['--disable-gpu', '--js-flags=--no-turbofan'];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1440, height: 900 },
    // Else each test would copy the whole editor. hosting.spec.ts allows it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath, args: [...args, ...THRIFTY] },
  },
  webServer: { command: `node dist/cli.js edit --port ${port} --no-open`, port },
});
