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
  const { status } = spawnSync('npm ci --include=dev', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
