// Builds what the package holds. npm runs it on an install, as from git, and with --always to pack.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

function run(command) {
  // Its output goes to stderr, since programs read the tarball's name from stdout.
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes('--always')) rmSync('dist', { recursive: true, force: true });
if (!existsSync('dist/api.js')) run('node scripts/install.js && npm run build');
if (!existsSync('dist/api.d.ts')) run('npm run build:types');
