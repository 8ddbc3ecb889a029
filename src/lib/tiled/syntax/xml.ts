// XML as a tree that remembers its source text.
import { parseXml, XmlElement, XmlError, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { LIMITS } from '../../model/limits';
import { CUT_SHORT, Fault, TOO_DEEP, TOO_MANY } from './fault';

export interface Element {
  /** Empty for a comment. */
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly Element[];
  readonly text: string;
  readonly offset: number;
  readonly raw: string;
}

interface Cut {
  /** Where it was in the shortened text. */
  readonly at: number;
  readonly text: string;
  /** Characters removed so far, these included. */
  readonly removed: number;
}

const NONE: readonly Element[] = [];

const DATA_START = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:]]>|$)|<(data|chunk)(?:\s[^<>]*)?>/g;

/** Cell data is most of a file and needs no XML parsing, so the parser is spared it. */
function cutCellData(source: string): { shortened: string; cuts: Cut[] } {
  const cuts: Cut[] = [];
  const pattern = new RegExp(DATA_START);
  let shortened = '';
  let from = 0;
  for (let match; (match = pattern.exec(source));) {
    const start = pattern.lastIndex;
    const end = source.indexOf('<', pattern.lastIndex);
    if (!match[1] || match[0].endsWith('/>') || source[end + 1] !== '/') continue;
    const text = source.slice(start, end);
    if (text === '' || text.includes('&')) continue;
    shortened += source.slice(from, start);
    cuts.push({ at: shortened.length, text, removed: end - shortened.length });
    from = pattern.lastIndex = end;
  }
  return { shortened: shortened + source.slice(from), cuts };
}

function lastCutUpTo(cuts: readonly Cut[], offset: number): Cut | undefined {
  let low = 0;
  let high = cuts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cuts[middle]!.at <= offset) low = middle + 1;
    else high = middle;
  }
  return cuts[low - 1];
}

/** Counting is quick, and parsing first would take gigabytes. */
function admit(source: string): void {
  const start = /<[^/]/g;
  for (let count = 1; start.test(source); count++)
    if (count > LIMITS.tiledValues) throw new Fault(TOO_MANY, start.lastIndex - 2);
}

export function parseElement(source: string): Element {
  admit(source);
  const { shortened, cuts } = cutCellData(source);
  const inSource = (offset: number): number => offset + (lastCutUpTo(cuts, offset)?.removed ?? 0);

  function convert(node: XmlNode, depth: number): Element {
    const offset = inSource(node.start);
    if (depth > LIMITS.nesting) throw new Fault(TOO_DEEP, offset);
    const raw = source.slice(offset, inSource(node.end));
    if (!(node instanceof XmlElement)) {
      return { tag: '', attributes: {}, children: [], text: '', offset, raw };
    }
    const children: Element[] = [];
    const cut = node.children.length === 0 ? lastCutUpTo(cuts, node.end) : undefined;
    let text = cut && cut.at > node.start ? cut.text : '';
    for (const child of node.children) {
      if (child instanceof XmlText) text += child.text;
      else children.push(convert(child, depth + 1));
    }
    // Lets go of the parser's tree piece by piece, and of its roomy tables.
    node.children = [];
    return {
      tag: node.name,
      attributes: { ...node.attributes },
      children: children.length > 0 ? children.slice() : NONE,
      // Between children, white space is only layout.
      text: children.some(({ tag }) => tag) && !/\S/.test(text) ? '' : text,
      offset,
      raw,
    };
  }

  // Strict XML allows nothing before its declaration, but a pasted file often has a blank line.
  const tolerable = shortened.replace(/^([ \t\r\n]+)(<\?xml\s[^>]*>)/, '$2$1');
  try {
    return convert(parseXml(tolerable, { includeOffsets: true, preserveComments: true }).root!, 0);
  } catch (error) {
    if (error instanceof RangeError) throw new Fault(TOO_DEEP, 0);
    if (!(error instanceof XmlError)) throw error;
    const root = /<([a-z]+)[\s>]/.exec(shortened)?.[1];
    if (
      root &&
      !shortened.includes(`</${root}>`) &&
      !/\/>\s*$/.test(shortened.slice(0, error.pos))
    ) {
      throw new Fault(CUT_SHORT, source.trimEnd().length);
    }
    const cause = error.message.replace(/ \(line \d+, column \d+\)[^]*/, '');
    // The parser counts whole characters, of which some take two places in a string.
    let offset = 0;
    for (let left = error.pos; left > 0; left--)
      offset += shortened.codePointAt(offset)! > 0xffff ? 2 : 1;
    throw new Fault(`This is not valid XML. ${cause}.`, inSource(offset));
  }
}

/** Where an attribute's name stands, or else the element. */
export function attributeOffset({ raw, offset }: Element, name: string): number {
  for (const match of raw.matchAll(/([^\s<=]+)\s*=\s*(?:"[^"]*"|'[^']*')|>/g)) {
    if (match[1] === name) return offset + match.index;
    if (!match[1]) break;
  }
  return offset;
}

/** Characters that XML cannot hold at all, not even escaped. */
const UNWRITABLE = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

const escape = (text: string, special: RegExp): string =>
  text
    .replace(UNWRITABLE, '\uFFFD')
    .replace(special, (mark) => `&${ENTITIES[mark] ?? `#${mark.charCodeAt(0)}`};`);

export const escapeText = (text: string): string => escape(text, /[&<>"\r]/g);

export const escapeAttribute = (text: string): string => escape(text, /[&<>"\r\n\t]/g);
