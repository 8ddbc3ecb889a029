import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell has no windows to set up, so it opens a page in half the time.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function find(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const candidates = [
    process.env.CHROME_PATH,
    ...onPath,
    ...USUAL_PLACES,
    chromium.executablePath(),
  ];
  return candidates.find((path) => path && existsSync(path));
}

function findAfter(command: string): string | undefined {
  console.error(`No browser found; trying: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'ignore', env, timeout: 600_000 });
  return find();
}

/** The path of a Chromium or Chrome, installing one if need be. Ends the process if it cannot. */
export function chromiumPath(): string {
  const isRoot = process.getuid?.() === 0;
  const path =
    find() ??
    findAfter('npx playwright install --no-shell chromium') ??
    (isRoot ? findAfter('apt-get update && apt-get install -y chromium') : undefined);
  if (path) return path;
  console.error('The browser tests need Chromium or Chrome: install one, or set CHROME_PATH.');
  process.exit(1);
}

export const launchOptions = () => ({
  executablePath: chromiumPath(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
