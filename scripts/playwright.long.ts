import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

// The journeys that follow a seed, and those that CI leaves out.
export default defineConfig({
  ...tests,
  testDir: '../tests',
  testMatch: ['tests/long/*.spec.ts', 'tests/browser/{strangers,random-edits}.spec.ts'],
  outputDir: '../test-results/long',
  timeout: 1_800_000,
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '..' })),
});
