import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { samples } from './scripts/samples-plugin.ts';

export default defineConfig({
  plugins: [sveltekit(), samples()],
  logLevel: 'warn',
  build: { chunkSizeWarningLimit: 1000, rolldownOptions: { checks: { bundlerTimings: false } } },
});
