// Preloaded into a server, this copies its folder before each call that changes the disk, and so
// keeps what a crash at that point would leave. A write is cut in half first, as by a power cut.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const CHANGING = ['writeFile', 'chmod', 'rename', 'link', 'unlink', 'mkdir', 'rm', 'rmdir'];
const { FOLDER, COPIES } = process.env;
let calls = 0;
let isCopying = false;

for (const name of CHANGING.map((verb) => `${verb}Sync`)) {
  const original = fs[name];
  fs[name] = (...words) => {
    if (!isCopying) {
      isCopying = true;
      if (name === 'writeFileSync') original(words[0], words[1].slice(0, words[1].length >> 1));
      fs.cpSync(FOLDER, `${COPIES}/${++calls}`, { recursive: true });
      isCopying = false;
    }
    return original(...words);
  };
}
syncBuiltinESMExports();
