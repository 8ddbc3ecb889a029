// Builds docs/ into the editor's manual.
import { existsSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { Marked, Renderer, type Tokens } from 'marked';
import type { Plugin } from 'vite';
import { manualUrl } from '../src/lib/editor/manual/address.ts';

const INDEX = 'virtual:manual';

function sizeOf(picture: Buffer): { width?: number | string; height?: number | string } {
  const [, width, height] = /^<svg[^>]* width="(\d+)" height="(\d+)"/.exec(String(picture)) ?? [];
  return imageDimensionsFromData(picture) ?? { width, height };
}

/** The rows of the README's tables of pages, each with the heading that it stands under. */
export const listedPages = () =>
  readFileSync('README.md', 'utf8')
    .split(/^### /m)
    .flatMap((part) =>
      [...part.matchAll(/^\| \[(.+?)\]\(docs\/([\w-]+)\.md\)/gm)].map(([, title, name]) => ({
        name: name!,
        title: title!,
        group: part.split('\n')[0]!,
      })),
    );

const sourceOf = (name: string): string => readFileSync(`docs/${name}.md`, 'utf8');

/** With the anchors that GitHub gives them, so that one link works in both places. */
function headingsOf(source: string) {
  const counts = new Map<string, number>();
  const headings = new Marked().lexer(source).filter((token) => token.type === 'heading');
  return (headings as Tokens.Heading[]).map(({ text, depth }) => {
    const title = text.replaceAll('`', '');
    const stem = title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
    const before = counts.get(stem) ?? 0;
    counts.set(stem, before + 1);
    return { id: before ? `${stem}-${before}` : stem, title, depth };
  });
}

/** `url` is missing for a file of the repository that is no page of the manual. */
function follow(href: string, from: string): { isThere: boolean; url?: string } {
  if (href.startsWith('https://')) return { isThere: true, url: href };
  const [file, section] = href.split('#');
  const path = posix.join('docs', file || `${from}.md`);
  const page = /^docs\/([\w-]+)\.md$/.exec(path)?.[1];
  if (!page || !existsSync(path)) return { isThere: existsSync(path) };
  const isThere = !section || headingsOf(sourceOf(page)).some(({ id }) => id === section);
  return { isThere, url: manualUrl(page, section) };
}

/**
 * In `html`, each picture's address is its path from docs/, between two NULs.
 * `broken` lists the links and pictures that lead nowhere.
 */
export function renderPage(name: string, source = sourceOf(name)) {
  const headings = headingsOf(source);
  const broken: string[] = [];
  let count = 0;
  const html = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        return `<h${depth} id="${headings[count++]!.id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const [{ isThere, url }, words] = [follow(href, name), this.parser.parseInline(tokens)];
        if (!isThere) broken.push(href);
        return url ? `<a href="${url}">${words}</a>` : words;
      },
      image({ href, text }) {
        if (!existsSync(`docs/${href}`)) {
          broken.push(href);
          return '';
        }
        // With its size, a picture that comes late moves no heading that was scrolled to.
        const { width, height } = sizeOf(readFileSync(`docs/${href}`));
        const alt = text.replaceAll('"', '&quot;');
        return `<img src="\0${href}\0" alt="${alt}" width="${width}" height="${height}">`;
      },
      table(table) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`;
      },
      html: ({ text }) => (text.startsWith('<!--') ? '' : text.replaceAll('<', '&lt;')),
    },
  }).parse(source, { async: false });
  return { html, broken, sections: headings.filter(({ depth }) => depth === 2) };
}

function moduleOf(name: string): string {
  const { html, sections } = renderPage(name);
  const parts = html.split('\0');
  const imports = parts.map((part, at) =>
    at % 2 ? `import picture${at} from ${JSON.stringify(resolve('docs', part))};` : '',
  );
  const joined = parts.map((part, at) => (at % 2 ? `picture${at}` : JSON.stringify(part)));
  return `${imports.join('')}
    export const html = ${joined.join(' + ')}, sections = ${JSON.stringify(sections)};`;
}

export const manual = (): Plugin => ({
  name: 'manual',
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
  load(id) {
    if (id.startsWith(`\0${INDEX}/`)) return moduleOf(id.split('/')[1]!);
    if (id !== `\0${INDEX}`) return undefined;
    const entries = listedPages().map(
      (page) => `{ ...${JSON.stringify(page)}, load: () => import('${INDEX}/${page.name}') }`,
    );
    return `export default [${entries}];`;
  },
});
