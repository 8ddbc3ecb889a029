import { Composer, CST, isScalar, Lexer, Parser, YAMLParseError } from 'yaml';
import type { Document, ParsedNode } from 'yaml';
import { inMegabytes, LIMITS } from '../../model/limits';

export type YamlDocument = Document.Parsed<ParsedNode>;

// Duplicate keys and merges are handled in `DataReader`, which can say more about them.
const OPTIONS = { uniqueKeys: false, merge: false, prettyErrors: false, keepSourceTokens: true };

export const TOO_DEEP = `This is nested more than ${LIMITS.nesting} deep.`;

const TOO_LONG = `An entry may have ${inMegabytes(LIMITS.yamlEntryBytes)}, as may a file that uses aliases. Split this up.`;

const PAST_A_LIMIT = 'RESOURCE_EXHAUSTION';

/** Such an error's message is for the user. */
export const isPastALimit = ({ code }: Pick<YAMLParseError, 'code'>): boolean =>
  code === PAST_A_LIMIT;

const refusal = (offset: number, message: string): YAMLParseError =>
  new YAMLParseError([offset, offset], PAST_A_LIMIT, message);

/** Stops at a limit, where the parser alone would go on for as long as the text does. */
function* tokensOf(text: string): Generator<CST.Token> {
  if (text.length > LIMITS.yamlEntryBytes) throw refusal(0, TOO_LONG);
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document, its root and the latest value.
    if (parser.stack.length > LIMITS.nesting + 3) throw refusal(parser.offset - 1, TOO_DEEP);
  }
  yield* parser.end();
}

/** A lone carriage return ends a line too. It is swapped one for one, so offsets still hold. */
export function parseDocuments(text: string): YamlDocument[] {
  try {
    return [
      ...new Composer<ParsedNode>(OPTIONS).compose(tokensOf(text.replace(/\r(?!\n)/g, '\n'))),
    ];
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const [empty] = new Composer<ParsedNode>(OPTIONS).compose([], true);
    return [Object.assign(empty!, { errors: [error] })];
  }
}

/** Each with its `#`. */
export const commentsOf = (text: string): string[] =>
  [...new Lexer().lex(text)].filter(
    (lexeme, index, all) => lexeme.startsWith('#') && all[index - 1] !== CST.SCALAR,
  );

/** A key as it is written, so that `007` and `no` stay what they look like. */
export const keyText = (key: unknown): string | undefined =>
  isScalar(key) ? String(key.source ?? key.value ?? '').normalize('NFC') : undefined;

export const isMergeKey = (key: unknown): boolean =>
  isScalar(key) && key.type === 'PLAIN' && key.source === '<<';
