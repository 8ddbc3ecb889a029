// Writes the files that are generated from the field specs; with --check, only compares them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { schemaDocuments } from '../src/lib/schema/documents';
import { referenceDocument } from '../src/lib/schema/reference';

const generated = new Map([['docs/reference.md', referenceDocument()]]);
for (const [name, schema] of Object.entries(schemaDocuments())) {
  generated.set(`schemas/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}

mkdirSync('schemas', { recursive: true });
const existing = readdirSync('schemas').map((name) => `schemas/${name}`);
const stale = [...new Set([...generated.keys(), ...existing])].filter(
  (path) => !existsSync(path) || readFileSync(path, 'utf8') !== generated.get(path),
);

if (!process.argv.includes('--check')) {
  for (const path of stale) {
    const text = generated.get(path);
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
  }
} else if (stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}. Run "npm run schemas".`);
  process.exit(1);
}
