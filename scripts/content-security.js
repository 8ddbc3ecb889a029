/**
 * The editor's Content-Security-Policy. It is written into index.html, so it holds on any host.
 * @type {import('@sveltejs/kit').KitConfig['csp']}
 */
export const csp = {
  mode: 'hash',
  directives: {
    'default-src': ['self'],
    // Ajv turns our schemas into functions. Nothing of a project's ever becomes a schema.
    'script-src': ['self', 'unsafe-eval'],
    // CodeMirror and Plot write their own style sheets.
    'style-src': ['self', 'unsafe-inline'],
    'img-src': ['self', 'data:', 'blob:'],
    'media-src': ['data:'],
    'object-src': ['none'],
    'base-uri': ['none'],
    'form-action': ['none'],
  },
};
