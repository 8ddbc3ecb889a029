// The import rules of docs/architecture.md.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder imports only from those before it. */
const LAYERS = [
  ...[
    'text',
    'model',
    'grid',
    'tiled',
    'pictures',
    'ldtk',
    'names',
    'physics',
    'generate',
    'engine',
    'play',
    'replay',
    'schema',
    'content',
    'project',
  ],
  ...['analysis', 'storage', 'workers', 'render', 'player', 'export', 'editor'],
];
const CORE = LAYERS.slice(0, LAYERS.indexOf('storage'));
const LIB = fileURLToPath(new URL('../src/lib', import.meta.url));

const layerOf = (file) => LAYERS.indexOf(relative(LIB, file).split(sep)[0]);

function resolveImport(from, source) {
  const isAlias = source.startsWith('$lib/');
  if (!isAlias && !source.startsWith('.')) return undefined;
  const base = isAlias ? resolve(LIB, source.slice(5)) : resolve(dirname(from), source);
  return [`${base}.ts`, `${base}/index.ts`, base].find(
    (f) => existsSync(f) && statSync(f).isFile(),
  );
}

const valueImports = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (valueImports.get(file)?.mtimeMs !== mtimeMs) {
    const found = readFileSync(file, 'utf8').matchAll(
      /^\s*(?:import|export) (?!type )[^;]*?from '([^']+)'/gm,
    );
    const files = [...found].flatMap((match) => resolveImport(file, match[1]) ?? []);
    valueImports.set(file, { mtimeMs, files });
  }
  return valueImports.get(file).files;
}

function reaches(from, goal, visited = new Set()) {
  if (from === goal) return true;
  if (visited.has(from) || !from.endsWith('.ts')) return false;
  visited.add(from);
  return importsOf(from).some((next) => reaches(next, goal, visited));
}

const isIn = (file, ...folders) =>
  folders.some((folder) => file.startsWith(resolve(LIB, folder) + sep));

const BOUNDARY = resolve(LIB, 'engine/index.ts');

function faultOf(from, target, isTypeOnly) {
  if (isIn(target, 'engine') && target !== BOUNDARY && !isIn(from, 'engine'))
    return 'Import the engine through its index.';
  if (isIn(target, '../cli') && !isIn(from, '../cli'))
    return 'Nothing imports the command line. What it shares with the API belongs in src/node.';
  if (isIn(target, '../api') && isIn(from, '../node')) return 'src/node lies below the API.';
  if (!isIn(from, '.')) return undefined;
  if (
    isIn(target, 'engine/library') &&
    isIn(from, 'engine') &&
    !isIn(from, 'engine/library') &&
    from !== BOUNDARY
  )
    return 'The engine is given its library, and does not import it.';
  if (layerOf(target) > layerOf(from) || layerOf(target) < 0)
    return `${LAYERS[layerOf(from)]} may import only from layers above it.`;
  if (!isTypeOnly && from.endsWith('.ts') && reaches(target, from))
    return 'This import closes a cycle.';
  return undefined;
}

const order = {
  create(context) {
    const { filename } = context;
    const check = (node) => {
      const target = node.source?.value && resolveImport(filename, node.source.value);
      if (!target) return;
      const message = faultOf(filename, target, (node.importKind ?? node.exportKind) === 'type');
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

/** Each effect and condition has a file of its name. */
const PARTS = new Set(
  ['effects', 'conditions'].flatMap((family) =>
    readdirSync(resolve(LIB, 'engine/library', family)).map((file) => file.replace(/\.ts$/, '')),
  ),
);

/** These hold a rule's parts, whose names are their keys. Without them, no part can be told by name. */
const PART_LISTS = ['do', 'if', 'when', 'reaches'];

const parts = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: 'Ask a footprint what a rule does, or try it on a fork.' });
    const isPartList = (node) =>
      node.type === 'MemberExpression' && PART_LISTS.includes(node.property.name);
    return {
      // A list of parts may be handed on or counted, and not looked into.
      MemberExpression(node) {
        if (isPartList(node.object) && node.property.name !== 'length') report(node);
      },
      ForOfStatement: (node) => isPartList(node.right) && report(node.right),
      'BinaryExpression[operator="in"] > Literal.left': (node) =>
        PARTS.has(node.value) && report(node),
      'CallExpression[callee.name="partName"]': report,
    };
  },
};

const DIFFERS = 'JavaScript engines differ here, and the core must give one result everywhere.';
const UNSTEADY_MATH = `random pow exp expm1 log log2 log10 log1p hypot cbrt
  sin cos tan asin acos atan atan2 sinh cosh tanh`.split(/\s+/);
const LOCALE_CALLS = ['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase'];
const HOST_GLOBALS = `window document navigator localStorage process Buffer
  Date performance setTimeout setInterval Intl`.split(/\s+/);

export const layerRules = [
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    plugins: { layers: { rules: { order } } },
    rules: { 'layers/order': 'error' },
  },
  {
    files: ['src/lib/analysis/{solver,bots,navigation}/**'],
    ignores: ['**/*.test.ts'],
    plugins: { search: { rules: { parts } } },
    rules: { 'search/parts': 'error' },
  },
  {
    files: CORE.map((layer) => `src/lib/${layer}/**`),
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', ...HOST_GLOBALS],
      'no-restricted-imports': ['error', { patterns: ['node:*', 'svelte*', '$app/*', 'dexie'] }],
      'no-restricted-properties': [
        'error',
        ...UNSTEADY_MATH.map((property) => ({ object: 'Math', property, message: DIFFERS })),
        ...LOCALE_CALLS.map((property) => ({ property, message: DIFFERS })),
      ],
    },
  },
  {
    files: ['src/lib/player/**', 'src/lib/render/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(yaml|ajv|dexie|\\$app/)|/(schema|content|project)(/|$)|/tiled(/index)?$',
              allowTypeImports: true,
              message: 'An exported game holds none of the editor: it needs only the bundle.',
            },
          ],
        },
      ],
    },
  },
];
