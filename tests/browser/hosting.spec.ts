// The built editor, on a host that only serves files, under a sub-path.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect } from '@playwright/test';
import { test as base } from './workspace';

const FOLDER = '/tools/delve%20wright/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const test = base.extend({
  host: async ({ context }, use) => {
    const strays = [];
    const server = createServer(({ url }, response) => {
      const file = `dist/editor/${url.slice(FOLDER.length) || 'index.html'}`;
      if (host.tidiesAddresses && url.endsWith('/index.html'))
        return response.writeHead(308, { location: FOLDER }).end();
      if (!url.startsWith(FOLDER) || !existsSync(file)) {
        strays.push(url);
        return response.writeHead(404).end();
      }
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' });
      response.end(host.change(file, readFileSync(file)));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = {
      url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
      tidiesAddresses: false,
      change: (_file, content) => content,
      stop: () => server.close().closeAllConnections(),
    };
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(host.url) && !/^(data|blob):/.test(url)) strays.push(url);
    });
    await use(host);
    host.stop();
    expect(strays).toEqual([]);
  },
});

test.use({ serviceWorkers: 'allow' });

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const sample = (page, name) =>
  page.getByRole('region', { name: 'Samples' }).getByRole('listitem', { name });

test('after one look at the home page, the editor works with its host gone', async ({
  page,
  editor,
  host,
}) => {
  host.tidiesAddresses = true;
  await page.goto(host.url);
  await kept(page);
  host.stop();

  await page.reload();
  await sample(page, 'Rocket Escape').getByRole('button', { name: 'Edit' }).click();
  await editor.field('Title').fill('On the train');
  await editor.saved();
  await page.reload();
  await expect(editor.field('Title')).toHaveValue('On the train');
  // A worker gives the verdict, and the export needs the player and the icons.
  await expect(page.getByTestId('verdict')).toHaveText('Winnable');
  await page.getByRole('button', { name: 'Export the game' }).click();
  const downloading = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
  expect((await downloading).suggestedFilename()).toBe('on-the-train.html');
  const pictures = page.locator('img');
  expect(await pictures.evaluateAll((all) => all.filter((one) => !one.naturalWidth))).toEqual([]);
});

test('it opens as index.html too, and an update shows at once and is kept', async ({
  page,
  editor,
  host,
}) => {
  await page.goto(`${host.url}index.html`);
  await kept(page);
  await sample(page, 'Deep Delve').getByRole('button', { name: 'Edit' }).click();
  await editor.open('rat');

  const { version } = JSON.parse(readFileSync('dist/editor/_app/version.json', 'utf8'));
  host.change = (file, content) =>
    /(index\.html|service-worker\.js)$/.test(file)
      ? String(content).replace('<html', '<html data-new').replace(version, 'new')
      : content;
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-new');
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  const isWaiting = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  host.stop();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-new');
  await expect(editor.yaml).toContainText('rat:');
});
