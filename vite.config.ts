import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { samples } from './scripts/samples-plugin';

export default defineConfig({
  plugins: [sveltekit(), samples()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
