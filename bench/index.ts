// Runs every file in rows/, or those whose names contain an argument.
import { readdirSync } from 'node:fs';
import type { Row } from './measure';

const filters = process.argv.slice(2);
const files = readdirSync(new URL('rows', import.meta.url)).filter(
  (file) => filters.length === 0 || filters.some((filter) => file.includes(filter)),
);

for (const file of files.sort()) {
  const { rows } = (await import(`./rows/${file}`)) as { rows(): Row[] | Promise<Row[]> };
  for (const { name, ours, peer, result, target, met } of await rows()) {
    console.log(`${name}\n  ours    ${ours}\n  peer    ${peer}`);
    console.log(`  result  ${result} (target: ${target}) ${met ? 'met' : 'MISSED'}\n`);
    if (!met) process.exitCode = 1;
  }
}
