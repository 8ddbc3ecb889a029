// Builds what runs in Node: the command line and the API.
import { chmodSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

/** One letter beyond ASCII makes V8 hold and scan the whole text at two bytes a letter. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Runs each module of src/node/precomputed now, and ships only what it exports, as JSON. */
function precomputed(): Plugin {
  const known = new Map<string, Promise<object>>();
  return {
    name: 'precomputed',
    load: {
      filter: { id: /\/src\/node\/precomputed\// },
      async handler(id) {
        if (!known.has(id)) known.set(id, tsImport(id, import.meta.url));
        const values = { ...(await known.get(id)) };
        const fileName = `${basename(id, '.ts')}.json`;
        this.emitFile({ type: 'asset', fileName, source: inAscii(JSON.stringify(values)) });
        const url = `new URL(/* @vite-ignore */ '${fileName}', import.meta.url)`;
        return `import { readFileSync } from 'node:fs';
          export const { ${Object.keys(values)} } = JSON.parse(readFileSync(${url}, 'latin1'));`;
      },
    },
  };
}

/** Gives `file` to whoever imports `id`, in the builds that are named. */
const swap = (id: string, file: string, builds: string[]): Plugin => ({
  name: `swap ${id}`,
  enforce: 'pre',
  applyToEnvironment: ({ name }) => builds.includes(name),
  resolveId: (asked) => (asked === id ? resolve(file) : undefined),
});

/** Leaves a JSON file that a library requires only when it needs it in a file of its own. */
const loadedLate = (fileName: string): Plugin => ({
  name: `load ${fileName} late`,
  enforce: 'pre',
  resolveId(id, importer) {
    if (id !== `./${fileName}`) return undefined;
    this.emitFile({ type: 'asset', fileName, source: readFileSync(join(importer!, '..', id)) });
    return { id, external: true };
  },
});

const api: EnvironmentOptions = {
  build: {
    rolldownOptions: {
      input: { api: 'src/api/index.ts', tiled: 'src/api/tiled.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: 'api-[name].js' },
    },
  },
};

// Its libraries are built in, since finding and reading their files would take much of a `check`.
const cli: EnvironmentOptions = {
  resolve: { noExternal: true },
  build: {
    license: { fileName: 'cli-licenses.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'cli-worker': 'src/cli/balance/worker.ts' },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: 'cli-[name].js',
        postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
        // The names of functions stay, for the stack of a crash.
        minify: { mangle: { keepNames: true }, compress: true, codegen: { asciiOnly: true } },
      },
    },
  },
};

export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    emitAssets: true,
    target: 'node20',
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  environments: { api, cli },
  builder: {
    sharedConfigBuild: true,
    async buildApp(builder) {
      for (const name of ['api', 'cli']) await builder.build(builder.environments[name]!);
      chmodSync('dist/cli.js', 0o755);
    },
  },
  plugins: [
    precomputed(),
    loadedLate('multi-byte.encodings.json'),
    swap('./compile-schema', 'src/node/compile-schema.ts', ['api', 'cli']),
    // The same code as modules, which load sooner than its CommonJS for Node.
    swap('yaml', 'node_modules/yaml/browser/index.js', ['cli']),
  ],
});
