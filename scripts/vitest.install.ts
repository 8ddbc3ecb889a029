import { defineConfig } from 'vitest/config';

// Apart from the other tests, since these need the registry or npm's cache, and build once more.
export default defineConfig({
  // A hook deletes a whole installation, which on a busy disk can outlast the default 10 seconds.
  test: { include: ['tests/install.ts'], testTimeout: 900_000, hookTimeout: 300_000 },
});
