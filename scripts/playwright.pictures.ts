import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  ...tests,
  testDir: '../tests',
  testMatch: 'tests/pictures.ts',
  timeout: 600_000,
  workers: 1,
  expect: { timeout: 60_000 },
  use: { ...tests.use, viewport: { width: 1360, height: 760 }, actionTimeout: 60_000 },
  webServer: [tests.webServer!].flat().map((server) => ({ ...server, cwd: '..' })),
});
