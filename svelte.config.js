import { anyHost } from './scripts/any-host.js';
import { csp } from './scripts/content-security.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    warningFilter: ({ filename }) => !/\.svelte-kit|node_modules/.test(filename ?? ''),
  },
  kit: {
    adapter: anyHost('dist/editor'),
    csp,
    // Hash URLs survive a reload on any static host, under any sub-path.
    router: { type: 'hash' },
    // editor/offline.ts does it, by a relative address.
    serviceWorker: { register: false },
  },
};
