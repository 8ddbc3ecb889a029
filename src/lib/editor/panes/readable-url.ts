/** An address up to the first step that has a broken escape, such as `%E0`. */
function readablePart(hash: string): string {
  try {
    decodeURIComponent(hash);
    return hash;
  } catch {
    return readablePart(hash.slice(0, Math.max(0, hash.lastIndexOf('/'))));
  }
}

function replaceHash(hash: string): void {
  if (hash !== location.hash) history.replaceState(history.state, '', hash || '#/');
}

/** The router would throw at such an address. Call before it starts. */
export function keepUrlReadable(): void {
  // It unescapes its first address once more than any other, which would break a name with a `%`.
  replaceHash(readablePart(location.hash).replaceAll('%25', '%2525'));
  addEventListener('popstate', () => replaceHash(readablePart(location.hash)));
}
