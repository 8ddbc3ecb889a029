import { defineConfig } from 'vitest/config';

// Apart from the other tests, since these need the registry or npm's cache, and build once more.
export default defineConfig({ test: { include: ['tests/install.ts'], testTimeout: 900_000 } });
