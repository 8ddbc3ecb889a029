import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { basename, join, relative } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { textFile } from '../../src/lib/content/encoding';
import { folderStore } from '../../src/lib/storage/folder-store';
import { folderWith, textsIn } from '../support/cli';
import { delvewright } from '../support/in-process';
import { projectWith } from '../support/projects';
import { serve } from '../support/served';

async function served(folder) {
  const server = await serve(folder);
  onTestFinished(server.stop);
  const statusOf = (path, headers, body = '{}') =>
    new Promise((resolve, reject) => {
      const sent = request(new URL(path, server.url), { method: 'POST', headers }, (response) =>
        resolve(response.resume().statusCode),
      );
      sent.on('error', reject).end(body);
    });
  const store = folderStore(server.id, () => server.token, server.url.origin);
  return { ...server, statusOf, store };
}

describe('edit', () => {
  test('answers only its own page, and only with the token', async () => {
    const { url, id, token, statusOf } = await served(folderWith(projectWith()));
    const [stamp, own] = [`/api/${id}/stamp`, { authorization: `Bearer ${token}` }];
    expect(url.hostname).toBe('127.0.0.1');
    expect({
      own: await statusOf(stamp, { ...own, origin: url.origin }),
      noToken: await statusOf(stamp, {}),
      wrongToken: await statusOf(stamp, { authorization: 'Bearer guess' }),
      otherOrigin: await statusOf(stamp, { ...own, origin: 'http://other.example' }),
      otherHost: await statusOf(stamp, { ...own, host: 'other.example' }),
      pageOnOtherHost: await statusOf('/', { host: 'localhost.other.example' }),
      otherFolder: await statusOf('/api/folder-0/stamp', own),
      noSuchCall: await statusOf(`/api/${id}/constructor`, own),
      nonsense: await statusOf(`/api/${id}/commit`, own, '{"files":[7]}'),
    }).toEqual({
      ...{ own: 200, noToken: 401, wrongToken: 401, otherOrigin: 403, otherHost: 403 },
      ...{ pageOnOtherHost: 403, otherFolder: 404, noSuchCall: 404, nonsense: 400 },
    });
  });

  test('reads and writes nothing outside the folder, and never over a newer file', async () => {
    const parent = folderWith({ 'game/game.yaml': 'mine', 'other/secret.yaml': 'secret' });
    symlinkSync('../other', join(parent, 'game/out'));
    const { store } = await served(join(parent, 'game'));
    const { files, revisions } = await store.load();
    expect([...files.keys()]).toEqual(['game.yaml']);
    const write = (path) =>
      store.commit([{ path, file: textFile('x'), base: revisions.get(path) }]);
    await expect(write('../other/secret.yaml')).rejects.toThrow('cannot have this name');
    await expect(write('out/secret.yaml')).rejects.toThrow('leads out');
    writeFileSync(join(parent, 'game/game.yaml'), 'ours');
    expect(await write('game.yaml')).toEqual({ conflicts: ['game.yaml'] });
    expect(await store.changesSince(revisions)).toMatchObject([{ file: { text: 'ours' } }]);
    expect(textsIn(parent)).toEqual({ 'game/game.yaml': 'ours', 'other/secret.yaml': 'secret' });
  });

  test('refuses a folder that holds no game', () => {
    const { status, stderr } = delvewright('edit', folderWith(), '--no-open');
    expect([status, stderr]).toEqual([1, expect.stringContaining('There is no game.yaml')]);
  });
});

describe('check', () => {
  test('--format github names files from where it is run, and escapes what it must', () => {
    const folder = folderWith(projectWith({ 'monsters/a,b.yaml': 'rat: { accuracy: lots }\n' }));
    const { status, stdout } = delvewright('check', folder, '--format', 'github');
    expect(status).toBe(1);
    expect(stdout).toContain(
      `::error file=${relative(process.env.GITHUB_WORKSPACE || '.', folder)}/monsters/a%2Cb.yaml,line=1,col=18::`,
    );
    expect(stdout).toContain('100%25');
  });

  test('--watch checks again after a change', async () => {
    const folder = folderWith(projectWith());
    const child = spawn(process.execPath, ['dist/cli.js', 'check', folder, '--watch']);
    onTestFinished(() => void child.kill());
    let printed = '';
    child.stdout.on('data', (text) => (printed += text));
    await vi.waitFor(() => expect(printed).toBe('No problems.\n'), 20_000);
    writeFileSync(join(folder, 'generators/crypt.yaml'), 'crypt: { width: wide }');
    await vi.waitFor(() => expect(printed).toContain('crypt.yaml:1:17: error'), 20_000);
  });
});

describe('VS Code', () => {
  const read = (folder, path) => readFileSync(join(folder, path), 'utf8');

  test("new points it at schemas that accept the project's files and refuse a typo", () => {
    const folder = folderWith({ '.vscode/settings.json': '{ "editor.tabSize": 2 }' });
    delvewright('new', folder);
    const settings = JSON.parse(read(folder, '.vscode/settings.json'));
    expect(settings['editor.tabSize']).toBe(2);
    const [schema] = Object.entries(settings['yaml.schemas']).find(([, globs]) =>
      globs.includes(`/${basename(folder)}/monsters/**/*.yaml`),
    );
    const accepts = new Ajv({ strict: false }).compile(JSON.parse(read(folder, schema)));
    expect(accepts(parse(read(folder, 'monsters/monsters.yaml')))).toBe(true);
    expect(accepts({ rat: { hpp: 3 } })).toBe(false);
  });

  test('settings with comments are left alone, with what to add', () => {
    const settings = '{\n  // Mine\n}';
    const folder = folderWith(projectWith({ '.vscode/settings.json': settings }));
    expect(delvewright('vscode', folder).stdout).toContain('"yaml.schemas"');
    expect(read(folder, '.vscode/settings.json')).toBe(settings);
  });
});
