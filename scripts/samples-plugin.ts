import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { readFolder } from '../src/cli/folder';
import { isStray } from '../src/lib/content/files';
import { toZip } from '../src/lib/storage/zip';

const INDEX = 'virtual:samples';

/** Serves each folder of content/ as a zip, so that Vite never mistakes a `.tsx` for code. */
export function samples(): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) {
        const names = readdirSync('content').filter((name) => !isStray(name));
        const loaders = names.map((name) => `'${name}': () => import('${INDEX}/${name}')`);
        return `export default { ${loaders.join(', ')} };`;
      }
      if (!id.startsWith(`\0${INDEX}/`)) return undefined;
      const zip = toZip(readFolder(`content/${id.split('/')[1]}`));
      return `export default '${Buffer.from(zip).toString('base64')}';`;
    },
  };
}
