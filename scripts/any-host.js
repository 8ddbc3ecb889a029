// Makes the built editor work from any folder of any static host.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import staticAdapter from '@sveltejs/adapter-static';

const hashOfScript = (page) =>
  createHash('sha256')
    .update(/<script>([^]*?)<\/script>/.exec(page)[1])
    .digest('base64');

/** SvelteKit starts the page's addresses at the host's root. The policy names its script by hash. */
function withRelativeAddresses(page) {
  const relative = page.replace(/(href=|import\()"\//g, '$1"./');
  return relative.replace(hashOfScript(page), hashOfScript(relative));
}

/** @returns {import('@sveltejs/kit').Adapter} */
export function anyHost(folder) {
  const adapter = staticAdapter({ pages: folder });
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      const page = `${folder}/index.html`;
      writeFileSync(page, withRelativeAddresses(readFileSync(page, 'utf8')));
      // Else GitHub Pages leaves out _app.
      writeFileSync(`${folder}/.nojekyll`, '');
    },
  };
}
