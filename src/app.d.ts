declare module 'virtual:samples' {
  /** By folder name, a way to load that sample as a zip in base64. */
  const samples: Record<string, () => Promise<{ default: string }>>;
  export default samples;
}

declare module 'virtual:player' {
  const script: string;
  export default script;
}
