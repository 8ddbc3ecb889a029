// A YAML parser's complaint, turned into the mistake that a person most likely made.
import { CST, Lexer, type YAMLError } from 'yaml';
import { isPastALimit } from './documents';

/** Something that keeps text from being read. */
export interface Fault {
  offset: number;
  message: string;
}

export const NEEDS_COLON = 'This line needs a colon and a space after its name, as in "hp: 4".';

const MISFIT = 'This line does not fit in here. Check that it is indented like its neighbors.';

function tabIndent(text: string): Fault | undefined {
  const tab = /(?<![^\r\n])( *)\t[ \t]*[^\s#]/.exec(text);
  return tab
    ? {
        offset: tab.index + tab[1]!.length,
        message: 'This line is indented with a tab. YAML needs spaces.',
      }
    : undefined;
}

/** Text copied from a web page has spaces that look right and are not. */
export function oddSpace(text: string): Fault | undefined {
  const space =
    /(?<![^\r\n])[ -]*(?:[^\s:#-][^\s:#]*(?::|(?=\s:)))?(?=[\u00a0\u2000-\u200a\u202f\u3000])/.exec(
      text,
    );
  const message = 'This is a special space, such as a no-break one. Type a plain space instead.';
  return space ? { offset: space.index + space[0].length, message } : undefined;
}

/** A parser notices an open quote or bracket long after the place where it is mended. */
function unclosed(text: string): Fault | undefined {
  const open: number[] = [];
  let offset = 0;
  let isText = false;
  for (const token of new Lexer().lex(text)) {
    const type: string | null = isText ? 'text' : CST.tokenType(token);
    isText = type === 'scalar';
    if (type === 'flow-error-end') break;
    if (type === 'scalar' || type === 'doc-mode') continue;
    if (type?.endsWith('quoted-scalar') && (token.length < 2 || token.at(-1) !== token[0])) {
      return { offset, message: 'A quote is opened here but never closed.' };
    }
    if (type === 'flow-map-start' || type === 'flow-seq-start') open.push(offset);
    if (type === 'flow-map-end' || type === 'flow-seq-end') open.pop();
    offset += token.length;
  }
  const last = open.at(-1);
  return last === undefined
    ? undefined
    : { offset: last, message: `This ${text[last]} is never closed.` };
}

/** The first character at or after `offset` that is not white space. */
const wordAt = (text: string, offset: number): number =>
  Math.min(offset + text.slice(offset).search(/\S|$/), Math.max(0, text.trimEnd().length - 1));

function explain({ code, message, pos: [offset] }: YAMLError, text: string): Fault {
  const here = (advice: string): Fault => ({ offset: wordAt(text, offset), message: advice });
  const line = /[^\r\n]*/.exec(text.slice(offset))![0];
  switch (code) {
    case 'BAD_SCALAR_START':
      if (line.startsWith('```')) return here('A ``` line is Markdown, not YAML. Remove it.');
      return here(`A value that starts with ${text[offset]} must be put in quotes.`);
    case 'BAD_DQ_ESCAPE':
      return here('Inside "double quotes" a backslash must be doubled. Or use \'single quotes\'.');
    case 'BAD_ALIAS':
    case 'TAG_RESOLVE_FAILED':
      return here(
        'YAML gives *, & and ! a meaning at the start of a value. Put the value in quotes.',
      );
    case 'BLOCK_AS_IMPLICIT_KEY':
      if (/:(\s|$)/.test(line)) return here('This text has a colon in it. Put it in quotes.');
      return { offset: wordAt(text, offset + line.length), message: MISFIT };
    case 'MULTILINE_IMPLICIT_KEY':
      return here(NEEDS_COLON);
    case 'MISSING_CHAR':
    case 'BAD_INDENT':
      if (message.includes('Missing ,')) return here('A comma is missing before this.');
      if (message.includes('Comments must')) return here('Put a space before the # of a comment.');
      return here(message.includes('Implicit map keys') ? NEEDS_COLON : MISFIT);
    default:
      return here(
        'This cannot be read as YAML. Check its indentation, and put text with special characters in quotes.',
      );
  }
}

/** The first error only: after one, a parser is guessing. */
export function syntaxFault(errors: readonly YAMLError[], text: string): Fault | undefined {
  const [error] = errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
  if (error && isPastALimit(error)) return { offset: error.pos[0], message: error.message };
  return error && (tabIndent(text) ?? oddSpace(text) ?? unclosed(text) ?? explain(error, text));
}

/** Characters either way that hold the lines around a fault. */
const NEARBY = 2000;

/**
 * A parser complains of the line after one that has lost its indent. `text` is the whole file, since
 * only the lines around them tell which of the two is the odd one.
 */
export function withLineAtFault(text: string, fault: Fault): Fault {
  if (fault.message !== MISFIT) return fault;
  const from = Math.max(0, fault.offset - NEARBY);
  const near = text.slice(from, fault.offset + NEARBY);
  const lines = [...near.matchAll(/(?<![^\r\n])( *)[^\s#][^\r\n]*/g)].map(
    ({ 0: whole, 1: spaces = '', index }) => ({
      offset: from + index + spaces.length,
      indent: spaces.length,
      opens: /:\s*(#.*)?$/.test(whole),
    }),
  );
  const at = lines.findLastIndex(({ offset }) => offset <= fault.offset);
  const [above, suspect, blamed, below] = [-2, -1, 0, 1].map((step) => lines[at + step]);
  if (!above || !suspect || !blamed || suspect.opens || suspect.indent >= blamed.indent)
    return fault;
  const isOdd = above.opens
    ? above.indent >= suspect.indent || below?.indent === blamed.indent
    : above.indent >= blamed.indent;
  const message = 'This line is indented less than its neighbors. Indent it like the next one.';
  return isOdd ? { offset: suspect.offset, message } : fault;
}
