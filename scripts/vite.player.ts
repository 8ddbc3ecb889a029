import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** What forms call each field, and its help, are for the editor. No player reads them. */
const withoutFieldHelp: Plugin = {
  name: 'without-field-help',
  enforce: 'pre',
  transform: (code, id) =>
    /\/lib\/(model|engine|generate)\//.test(id)
      ? code.replace(/\b(help|label|noun|group):\s+('[^'\\\n]*'|"[^"\\\n]*")/g, "$1: ''")
      : undefined,
};

/** Packed here, once, and by zlib, which packs tighter than what an export can run in a browser. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle: () =>
    writeFileSync('dist/player.js.gz', gzipSync(readFileSync('dist/player.js'), { level: 9 })),
};

// One classic script with its styles inside, since a page opened from disk cannot load modules.
export default defineConfig({
  publicDir: false,
  plugins: [
    withoutFieldHelp,
    gzipped,
    svelte({ configFile: false, emitCss: false, compilerOptions: { runes: true } }),
  ],
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    modulePreload: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: 'src/lib/player/standalone.ts',
      output: { format: 'iife', entryFileNames: 'player.js' },
    },
  },
});
