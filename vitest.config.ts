import { readdirSync, readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const files = ['src', 'tests'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);

/** Loading the engine anew takes longer than most files' tests, so only those that fake something do. */
const fakes = (file: string): boolean => /\bvi\.|fake-indexeddb/.test(readFileSync(file, 'utf8'));

export default defineConfig({
  plugins: [svelte()],
  test: {
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: process.env.RUNS ? 1_800_000 : 120_000,
    maxWorkers: '100%',
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? 'isolated' : 'shared',
        include: files.filter((file) => fakes(file) === isolate),
        isolate,
      },
    })),
  },
});
