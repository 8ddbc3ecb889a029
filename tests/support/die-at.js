// Preloaded into a server, this kills it outright at the Nth call that changes the disk, counted
// from the start of a save. A write is cut in half first, as by a power cut.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const CHANGING = ['writeFile', 'chmod', 'rename', 'link', 'unlink', 'mkdir', 'rm', 'rmdir'];
const { mkdtempSync, writeSync } = fs;
let calls;

fs.mkdtempSync = (...words) => ((calls = 0), mkdtempSync(...words));
for (const name of CHANGING.map((verb) => `${verb}Sync`)) {
  const original = fs[name];
  fs[name] = (...words) => {
    if (calls !== undefined && ++calls === Number(process.env.DIE_AT)) {
      if (name === 'writeFileSync') original(words[0], words[1].slice(0, words[1].length >> 1));
      process.kill(process.pid, 'SIGKILL');
    }
    if (calls !== undefined && !process.env.DIE_AT) writeSync(1, `${calls}\n`);
    return original(...words);
  };
}
syncBuiltinESMExports();
