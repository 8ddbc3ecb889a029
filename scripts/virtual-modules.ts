import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import type { Plugin } from 'vite';

const INDEX = 'virtual:samples';

const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));

const contentsOf = (folder: string): Zippable =>
  Object.fromEntries(
    entriesOf(folder).map((entry) => {
      const path = join(folder, entry.name);
      return [entry.name, entry.isDirectory() ? contentsOf(path) : readFileSync(path)];
    }),
  );

/** Serves each folder of content/ as a zip, so that Vite never mistakes a `.tsx` for code. */
export function samples(): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) {
        const loader = (name: string) => `'${name}': () => import('${INDEX}/${name}')`;
        return `export default { ${entriesOf('content').map(({ name }) => loader(name))} };`;
      }
      if (!id.startsWith(`\0${INDEX}/`)) return undefined;
      const zip = zipSync(contentsOf(`content/${id.split('/')[1]}`));
      return `export default '${Buffer.from(zip).toString('base64')}';`;
    },
  };
}

const PLAYER = 'virtual:player';

/** The built player, gzipped and in base64, for the games that the editor exports. */
export const player = (): Plugin => ({
  name: 'player',
  resolveId: (id) => (id === PLAYER ? `\0${id}` : undefined),
  load: (id) =>
    id === `\0${PLAYER}`
      ? `export default '${readFileSync('dist/player.js.gz', 'base64')}';`
      : undefined,
});
