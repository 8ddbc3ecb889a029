import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { serve } from '../support/served';
import { test as base } from './workspace';

/** `folder` is a sample in a git repository of its own, served and open in the editor. */
export const test = base.extend({
  sample: ['blank', { option: true }],
  folder: async ({ page, editor, sample }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'delvewright-'));
    cpSync(`content/${sample}`, root, { recursive: true });
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    const git = (...words) =>
      execFileSync('git', [...settings.flatMap((one) => ['-c', one]), ...words], {
        cwd: root,
        encoding: 'utf8',
      });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');

    const folder = {
      root,
      git,
      server: await serve(root),
      read: (path) => readFileSync(join(root, path), 'utf8'),
      write: (path, text) => writeFileSync(join(root, path), text),
      change(path, from, to) {
        expect(folder.read(path)).toMatch(from);
        folder.write(path, folder.read(path).replace(from, to));
      },
    };
    await page.goto(folder.server.url.href);
    await expect(editor.form).toBeVisible();
    await use(folder);
    await folder.server.stop();
    rmSync(root, { recursive: true });
  },
});
