// npm run fuzz -- [TARGET...] [--minutes N] [--seed N] [--cases N]
import { parseArgs } from 'node:util';
import { writeFile } from '../../src/node/disk/write-file';
import { TARGETS, tryCase } from './targets';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    minutes: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    cases: { type: 'string', default: 'Infinity' },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(TARGETS);

/** Failures of one kind are reported once. */
const kindOf = ({ stack, message }) =>
  /\n\s+at .*/.exec(stack)?.[0] + message.replace(/\d+/g, '').slice(0, 30);

function keep(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const isFile = typeof content === 'string' || content instanceof Uint8Array;
    writeFile(`${folder}/${path}`, isFile ? content : JSON.stringify(content));
  }
}

for (const name of names) {
  const end = performance.now() + (Number(values.minutes) * 60_000) / names.length;
  const kinds = new Set();
  let [cases, failures, slowest] = [0, 0, { ms: 0 }];
  for (; cases < Number(values.cases) && performance.now() < end; cases++) {
    const [seed, before] = [Number(values.seed) + cases, process.cpuUsage()];
    const failure = tryCase(name, seed);
    const ms = Math.round(process.cpuUsage(before).user / 1000);
    if (ms > slowest.ms) slowest = { ms, seed };
    if (!failure) continue;
    failures++;
    process.exitCode = 1;
    if (kinds.size === kinds.add(kindOf(failure.error)).size) continue;
    const folder = `test-results/fuzz/${name}-${seed}`;
    keep(folder, failure.files);
    const { message, stack } = failure.error;
    const frames = stack.match(/\n\s+at .*/g) ?? [];
    console.log(`${folder}: ${message.slice(0, 300)}${frames.slice(0, 6).join('')}\n`);
  }
  console.log(
    `${name}: ${cases} cases, ${failures} failed; the slowest, seed ${slowest.seed}, took ${slowest.ms} ms`,
  );
}
