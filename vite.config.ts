import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { manual } from './scripts/manual.ts';
import { player, samples } from './scripts/virtual-modules.ts';

export default defineConfig({
  plugins: [sveltekit(), samples(), player(), manual()],
  logLevel: 'warn',
  build: { chunkSizeWarningLimit: 1500, rolldownOptions: { checks: { bundlerTimings: false } } },
});
