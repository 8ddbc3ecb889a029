import type { YAMLError } from 'yaml';

/** Something that keeps text from being read. */
export interface Fault {
  offset: number;
  message: string;
}

export const NEEDS_COLON = 'This line needs a colon and a space after its name, as in "hp: 4".';

const INDENT = 'Check that it is indented like its neighbors';

function explain(error: YAMLError, text: string): string {
  const character = text[error.pos[0]] ?? '';
  switch (error.code) {
    case 'BAD_SCALAR_START':
      return `A value that starts with ${character} must be put in quotes.`;
    case 'BAD_DQ_ESCAPE':
      return 'Inside "double quotes" a backslash must be doubled. Or use \'single quotes\'.';
    case 'BLOCK_AS_IMPLICIT_KEY':
      return 'This value runs into another "name:". Put text with a colon in quotes, and check how the next line is indented.';
    case 'MULTILINE_IMPLICIT_KEY':
      return NEEDS_COLON;
    case 'MISSING_CHAR':
    case 'BAD_INDENT':
      if (/quote/.test(error.message)) return 'A quote is opened here but never closed.';
      if (/end with a [\]}]/.test(error.message)) {
        return `A closing ${error.message.at(-1)} is missing before this point.`;
      }
      if (/Missing ,/.test(error.message)) return 'A comma is missing before this.';
      if (/Implicit map keys/.test(error.message)) {
        return NEEDS_COLON;
      }
      return `This line does not fit in here. ${INDENT}.`;
    case 'BAD_ALIAS':
    case 'TAG_RESOLVE_FAILED':
      return 'YAML gives *, & and ! a meaning at the start of a value. Put the value in quotes.';
    default:
      return `This cannot be read as YAML. ${INDENT}, and put values with special characters in quotes.`;
  }
}

/** The first error only: after one, a parser is guessing. */
export function syntaxFault(errors: readonly YAMLError[], text: string): Fault | undefined {
  const [error] = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  if (!error) return undefined;
  const tab = /(?<=^ *)\t(?=[ \t]*[^\s#])/m.exec(text);
  if (tab) {
    return { offset: tab.index, message: 'This line is indented with a tab. YAML needs spaces.' };
  }
  // An unclosed quote is noticed at the end of the text, but is mended where it opens.
  const quote =
    /quote/.test(error.message) && text.lastIndexOf(error.message.at(-6)!, error.pos[0] - 1);
  const lastCharacter = Math.max(0, text.trimEnd().length - 1);
  const offset = quote !== false && quote >= 0 ? quote : Math.min(error.pos[0], lastCharacter);
  return { offset, message: explain(error, text) };
}
