// Runs before any dependency exists, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

function isInstalled() {
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, wanted]) => !name || wanted.optional || installed[name]?.version === wanted.version,
  );
}

if (!isInstalled()) {
  // A global install from git hands its own flags down, and `prepare` would build a second time.
  const flags = '--include=dev --global=false --dry-run=false --ignore-scripts';
  const { status } = spawnSync(`npm ci ${flags}`, { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
