import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const nodeOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines?.node;
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

test.each(['vite', '@sveltejs/vite-plugin-svelte', '@sveltejs/kit', ...Object.keys(dependencies)])(
  'every version of Node that the package admits is one that %s admits',
  (name) => expect(subset(nodeOf('.'), nodeOf(`node_modules/${name}`) ?? '*')).toBe(true),
);
