declare module 'virtual:samples' {
  /** By folder name, a way to load that sample as a zip in base64. */
  const samples: Record<string, () => Promise<{ default: string }>>;
  export default samples;
}

declare module 'virtual:player' {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module 'virtual:manual' {
  /** In the order of the README's table. */
  const pages: {
    name: string;
    title: string;
    group: string;
    load: () => Promise<{ html: string; sections: { id: string; title: string }[] }>;
  }[];
  export default pages;
}
