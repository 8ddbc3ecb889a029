// Has the real Tiled open the samples' maps, a generated floor, and the maps that the browser
// tests left in test-results/for-tiled/. Run it after `npm test`, with `tiled` installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { allLayers, effectiveObjects, readDocument, readMap, resolveMap } from '../src/lib/tiled';
import type { TiledMap } from '../src/lib/tiled';
import { FOR_TILED, JOURNEY } from '../tests/support/for-tiled';

/** An expected.json: what Tiled must find in the map beside it. Positions are as Tiled has them. */
interface Expected {
  map: string;
  cells?: { layer: string; x: number; y: number; gid: number }[];
  objects?: { type: string; x: number; y: number; properties?: Record<string, unknown> }[];
}

const scratch = mkdtempSync(join(tmpdir(), 'delvewright-tiled-'));
const textOf = (path: string): string => readFileSync(path, 'utf8');

function filesIn(folder: string): string[] {
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return names.sort().map((name) => join(folder, name));
}

const isMap = (path: string): boolean =>
  /\.tm[xj]$/.test(path) || (path.endsWith('.json') && readDocument(textOf(path))?.kind === 'map');

function generatedFloor(): string {
  const [path, project] = [join(scratch, 'floor.tmx'), 'content/deep-delve'];
  const cli = (...words: string[]): string =>
    execFileSync(process.execPath, ['dist/cli.js', ...words], { encoding: 'utf8' });
  const [generator] = Object.keys(JSON.parse(cli('show', project, 'generators', '--json')));
  cli('generate', project, generator!, '--floor', '10', '--out', path);
  return path;
}

function exportedByTiled(path: string): TiledMap {
  const out = join(scratch, 'exported.json');
  rmSync(out, { force: true });
  const folders = { XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch, XDG_RUNTIME_DIR: scratch };
  const env = { ...process.env, ...folders, QT_QPA_PLATFORM: 'offscreen' };
  const words = ['--embed-tilesets', '--detach-templates', '--export-map', 'json', path, out];
  const { status, stderr, error } = spawnSync('tiled', words, { env, encoding: 'utf8' });
  if (status !== 0 || !existsSync(out)) throw new Error(error?.message ?? stderr.trim());
  return readMap(textOf(out));
}

function unmet(map: TiledMap, { cells = [], objects = [] }: Expected): unknown[] {
  const layers = allLayers(map.layers).filter((layer) => layer.kind === 'tiles');
  const found = effectiveObjects(resolveMap(map, 'map', { read: () => undefined }));
  return [
    ...cells.filter(
      ({ layer, x, y, gid }) =>
        !layers.some((one) => one.name === layer && one.cells.get(x, y) === gid),
    ),
    ...objects.filter(
      ({ type, x, y, properties = {} }) =>
        !found.some(
          (one) =>
            isDeepStrictEqual([one.class, one.object.x, one.object.y], [type, x, y]) &&
            Object.entries(properties).every(
              ([name, value]) => one.properties.get(name)?.value === value,
            ),
        ),
    ),
  ];
}

function faultsOf(path: string, expected: Expected | undefined): string[] {
  try {
    const map = exportedByTiled(path);
    // Tiled opens a map even if files that it names are missing.
    const read = (file: string) => (existsSync(file) ? textOf(file) : undefined);
    const { missing } = resolveMap(readMap(textOf(path)), path, { read });
    return [
      ...missing.map((one) => `${one.path} is missing or broken`),
      ...(expected ? unmet(map, expected) : []).map(
        (one) => `Tiled does not find ${JSON.stringify(one)}`,
      ),
    ];
  } catch (error) {
    return [`Tiled cannot open it: ${(error as Error).message}`];
  }
}

try {
  const left = filesIn(FOR_TILED);
  if (!left.includes(join(JOURNEY, 'expected.json'))) {
    console.log(
      `FAIL  ${JOURNEY}\n  The browser tests left no download here. Run \`npm test\` first.`,
    );
    process.exitCode = 1;
  }
  const expectations = new Map(
    left
      .filter((path) => basename(path) === 'expected.json')
      .map((path) => {
        const expected = JSON.parse(textOf(path)) as Expected;
        return [join(dirname(path), expected.map), expected];
      }),
  );
  const maps = [...filesIn('content'), ...left].filter(isMap);
  for (const path of new Set([...maps, ...expectations.keys(), generatedFloor()])) {
    const faults = faultsOf(path, expectations.get(path));
    console.log(faults.length === 0 ? `ok    ${path}` : `FAIL  ${path}\n  ${faults.join('\n  ')}`);
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
