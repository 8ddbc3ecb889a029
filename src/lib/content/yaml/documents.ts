import { isScalar, parseAllDocuments, type Document, type ParsedNode } from 'yaml';

export type YamlDocument = Document.Parsed<ParsedNode>;

// Duplicate keys and merges are handled in `DataReader`, which can say more about them.
const OPTIONS = { uniqueKeys: false, merge: false, prettyErrors: false, keepSourceTokens: true };

/** A lone carriage return ends a line too. It is swapped one for one, so offsets still hold. */
export const parseDocuments = (text: string): YamlDocument[] =>
  parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), OPTIONS);

/** A key as it is written, so that `007` and `no` stay what they look like. */
export const keyText = (key: unknown): string | undefined =>
  isScalar(key) ? String(key.source ?? key.value ?? '').normalize('NFC') : undefined;

export const isMergeKey = (key: unknown): boolean =>
  isScalar(key) && key.type === 'PLAIN' && key.source === '<<';
