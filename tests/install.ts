// The package as people install it, outside the checkout: `npm run test:install`, after a build.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from './support/cli';
import { blocksIn, promisedBy } from './support/examples';
import { serve } from './support/served';

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

/** As from a user's shell: with none of the settings and programs that `npm run` adds. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache))|GIT_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
  NODE_ENV: undefined,
  FORCE_COLOR: '0',
};

const inFolder =
  (cwd) =>
  (program, ...words) => {
    try {
      return execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    } catch (cause) {
      throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
    }
  };

async function expectCommandsToWork(program, folder) {
  const json = (...words) => JSON.parse(inFolder(folder)(program, ...words, '--json'));
  expect(json('new', 'game', '--from', 'deep-delve').files).toContain('game.yaml');
  expect(json('check', 'game').problems).toEqual([]);
  expect(json('run', 'game', '--actions', 'wait wait').turn).toBe(2);
  expect(json('simulate', 'game', '--runs', '2', '--jobs', '2').runs).toBe(2);
  expect(json('export', 'game', '--out', 'game.html').icons).toContain('rat');

  const server = await serve(join(folder, 'game'), { program });
  try {
    const page = await (await fetch(server.url)).text();
    const script = await fetch(new URL(/import\("(.*?)"/.exec(page)[1], server.url));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, 'text/javascript']);
    // Read to its end, or stopping the server would cut it off.
    expect(await script.text()).toContain('start');
  } finally {
    await server.stop();
  }
}

test('from a tarball into a project, the commands, the API and its types work', async () => {
  const folder = folderWith({ 'package.json': '{ "type": "module" }' });
  const run = inFolder(folder);
  // The build is there already. The install from git shows that npm can make it.
  inFolder('.')('npm', 'run', 'build:types');
  const packed = inFolder('.')('npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  run('npm', 'install', `./${packed.trim()}`, ...QUICKLY);
  await expectCommandsToWork(join(folder, 'node_modules/.bin/delvewright'), folder);

  cpSync(join(folder, 'game'), join(folder, 'my-game'), { recursive: true });
  const examples = blocksIn('docs/api.md', 'js').map((example, index) => {
    expect(run('node', '--input-type=module', '-e', example)).toBe(promisedBy(example));
    writeFileSync(join(folder, `${index}.ts`), example);
    return `${index}.ts`;
  });
  const wrong = `import { load } from 'delvewright';\n// @ts-expect-error\nload(7);`;
  writeFileSync(join(folder, 'wrong.ts'), wrong);
  const strictly = ['--noEmit', '--strict', '--module', 'nodenext', '--skipDefaultLibCheck'];
  run(resolve('node_modules/.bin/tsc'), ...strictly, 'wrong.ts', ...examples);
});

test('from a git URL as a global command, the commands work', async () => {
  const [repository, folder] = [folderWith(), folderWith()];
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split('\n')];
  cpSync('.', repository, { recursive: true, filter: (path) => !ignored.includes(basename(path)) });
  const git = (...words) => inFolder(repository)('git', ...words);
  git('init');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=', 'commit', '--no-gpg-sign', '-m', 'Test');
  const url = `git+${pathToFileURL(repository)}`;
  inFolder(folder)('npm', 'install', '-g', '--install-links', '--prefix', folder, url, ...QUICKLY);
  await expectCommandsToWork(join(folder, 'bin/delvewright'), folder);
});
