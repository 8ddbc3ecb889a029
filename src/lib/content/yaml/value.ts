import { isScalar } from 'yaml';
import type { Data } from '../../model/data';
import { DataReader } from './data-reader';
import { commentsOf, parseDocuments } from './documents';
import { syntaxFault } from './syntax';

/** Reads one YAML value that stands on its own, as in a property of a map. */
export function readValue(text: string): { value: Data } | { message: string } {
  const [document] = parseDocuments(text);
  const reader = new DataReader(text);
  const value = reader.read(document?.contents ?? null);
  const fault = syntaxFault(document?.errors ?? [], text) ?? reader.faults[0];
  return fault ? { message: fault.message } : { value };
}

/** A glyph such as `>` or `-`, or `...`, in which YAML would see the start of something empty. */
const ONLY_SIGNS = /^\s*([-?:.,!|>*&%@`]+|#|[|>][-+\d]+)\s*$/;

/**
 * Reads a value that was typed on one line, as after `--set PATH=`. Nobody puts a comment, an anchor
 * or a tag there, so `Guard #2` and `&co` are the text that they look like.
 */
export function readTyped(typed: string): { value: Data } | { message: string } {
  if (ONLY_SIGNS.test(typed)) return { value: typed.trim() };
  const node = parseDocuments(typed)[0]?.contents;
  if (!node || /[\r\n]/.test(typed.trim())) return readValue(typed);
  const [comment] = commentsOf(typed);
  const isMarked = node.anchor !== undefined || /^\s*![^!]/.test(typed);
  if (comment === undefined && !isMarked) return readValue(typed);
  if (isScalar(node) && node.type === 'PLAIN') return { value: typed.trim() };
  if (comment === undefined) return readValue(typed);
  return {
    message: `YAML would drop ${comment.trim()} as a comment. Put the text that it belongs to in quotes.`,
  };
}
