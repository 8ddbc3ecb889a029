import { sveltekit } from '@sveltejs/kit/vite';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { manual } from './scripts/manual.ts';
import { player, samples } from './scripts/virtual-modules.ts';

// ase-parser asks for Node's zlib.
const zlib = fileURLToPath(new URL('src/lib/pictures/browser-zlib.ts', import.meta.url));

export default defineConfig({
  plugins: [sveltekit(), samples(), player(), manual()],
  resolve: { alias: { zlib } },
  logLevel: 'warn',
  build: { chunkSizeWarningLimit: 1500, rolldownOptions: { checks: { bundlerTimings: false } } },
});
