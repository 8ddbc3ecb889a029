import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { player, samples } from './scripts/virtual-modules.ts';

export default defineConfig({
  plugins: [sveltekit(), samples(), player()],
  logLevel: 'warn',
  build: { chunkSizeWarningLimit: 1000, rolldownOptions: { checks: { bundlerTimings: false } } },
});
