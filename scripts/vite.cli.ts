import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist',
    emptyOutDir: false,
    target: 'node20',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        'cli-worker': 'src/cli/balance/worker.ts',
        api: 'src/api/index.ts',
        tiled: 'src/api/tiled.ts',
      },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: 'cli-[name].js',
        banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
  plugins: [{ name: 'executable', closeBundle: () => chmodSync('dist/cli.js', 0o755) }],
});
