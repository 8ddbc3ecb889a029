import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

// One classic script with its styles inside, since a page opened from disk cannot load modules.
export default defineConfig({
  publicDir: false,
  plugins: [svelte({ configFile: false, emitCss: false, compilerOptions: { runes: true } })],
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: {
      input: 'src/lib/player/standalone.ts',
      output: { format: 'iife', entryFileNames: 'player.js' },
    },
  },
});
