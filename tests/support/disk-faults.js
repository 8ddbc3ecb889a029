// Preloaded into a command, this makes the moves of its files into place go wrong as FAULT says:
// `slow`, `busy` at each first try as on Windows, or a signal between the first and the second.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { FAULT } = process.env;
const { renameSync } = fs;
let moves = 0;

fs.renameSync = (from, to) => {
  if (!/monsters.\w+\.yaml$/.test(to)) return renameSync(from, to);
  moves++;
  if (FAULT === 'slow') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  if (FAULT === 'busy' && moves % 2 === 1) throw Object.assign(new Error(), { code: 'EPERM' });
  if (FAULT.startsWith('SIG') && moves === 2) process.kill(process.pid, FAULT);
  return renameSync(from, to);
};
syncBuiltinESMExports();
