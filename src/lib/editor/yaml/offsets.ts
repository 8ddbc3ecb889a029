// CodeMirror counts every line break as one character. A file's own may be two, or of mixed kinds,
// and stays so because edits are mapped onto the file's text and never read back from the editor.
import { textFile } from '../../content/encoding';
import { changesBetween } from '../../project/rebase';

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

export const toEditorOffset = (text: string, offset: number): number =>
  withPlainBreaks(text.slice(0, offset)).length;

export function toFileOffset(text: string, offset: number): number {
  for (let at = text.indexOf('\r\n'); at >= 0 && at < offset; at = text.indexOf('\r\n', at + 2))
    offset++;
  return offset;
}

/** Applies changes that are in order, and measured in the editor's text before any of them. */
export function applyEditorChanges(
  text: string,
  changes: [from: number, to: number, inserted: string][],
): string {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return changes.reduceRight(
    (result, [from, to, inserted]) =>
      result.slice(0, toFileOffset(text, from)) +
      inserted.replaceAll('\n', lineBreak) +
      result.slice(toFileOffset(text, to)),
    text,
  );
}

/** Each place that changed by itself, so that a cursor between two of them keeps its place. */
export function editorChangesBetween(
  before: string,
  after: string,
): { from: number; to: number; insert: string }[] {
  if (before === after) return [];
  let growth = 0;
  return changesBetween('', textFile(before), textFile(after)).flatMap((change) => {
    if (change.type !== 'splice') return [];
    const from = change.from - growth;
    growth += change.inserted.length - change.removed.length;
    return { from, to: from + change.removed.length, insert: change.inserted };
  });
}
