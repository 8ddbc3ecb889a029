// Ways to replace one value, from the one that best keeps its style to the plainest.
import { isScalar, type Scalar } from 'yaml';
import {
  blockLines,
  doubleQuoted,
  inline,
  isOneLine,
  isTall,
  needsQuotes,
  Verbatim,
  type NewValue,
} from './print';
import { isCollection, isEmptyNode, type Slot, type Source } from './source';

function* intoEmpty(source: Source, slot: Slot, value: NewValue): Generator<string> {
  const head = source.headEnd(slot);
  const colon = slot.key && !source.hasColon(slot) ? ':' : '';
  if (slot.key && !slot.parent.flow && isTall(value)) {
    const end = source.blockEnd(slot);
    const lines = source.stacked(
      ['', ...blockLines(value)],
      source.column(source.startOf(slot)) + 2,
    );
    yield source.spliced([end, end, lines]);
  }
  yield source.spliced([head, head, `${colon} ${inline(value, Boolean(slot.parent.flow))}`]);
}

function* overBlockScalar(source: Source, slot: Slot, node: Scalar.Parsed, value: NewValue) {
  const start = node.range[0];
  const end = source.endOfNode(node);
  const headerEnd = start + /^[|>][-+\d]*/.exec(source.text.slice(start))![0].length;
  const bodyStart = source.lineEnd(start);
  const bodyEnd = Math.max(bodyStart, source.lineEnd(end));
  if (typeof value === 'string' && value.includes('\n')) {
    const written = /[\r\n]( +)\S/.exec(source.text.slice(bodyStart, bodyEnd))?.[1];
    const indent = written ?? ' '.repeat(source.column(source.startOf(slot)) + 2);
    const lines = value.replace(/\n$/, '').split('\n');
    const body = lines.map((line) => source.lineBreak + (line && indent + line)).join('');
    const header = value.endsWith('\n') ? '|' : '|-';
    if (lines.every(isOneLine))
      yield source.spliced([start, headerEnd, header], [bodyStart, bodyEnd, body]);
  }
  yield source.spliced([start, headerEnd, inline(value, false)], [bodyStart, bodyEnd, '']);
}

function* overBlockCollection(source: Source, slot: Slot, value: NewValue): Generator<string> {
  const start = slot.value!.range[0];
  const end = source.endOf(slot);
  const lines = blockLines(value);
  if (lines.length > 0)
    yield source.spliced([start, end, source.stacked(lines, source.column(start))]);
  const head = source.headEnd(slot);
  if (source.lineEnd(head) < start) {
    const lastKept = source.lineStart(start) - source.lineBreak.length;
    // What was said of a modifier still belongs to the number that takes its place.
    const isSingle =
      typeof value !== 'object' || (value instanceof Verbatim && !/^[[{]/.test(value.source));
    const comments = isSingle ? source.commentsIn(slot).map((comment) => ` ${comment}`) : [];
    const headLineEnd = source.lineEnd(head);
    yield source.spliced(
      [head, head, ` ${inline(value, false)}`],
      [headLineEnd, headLineEnd, comments.join('')],
      [lastKept, source.lineEnd(end), ''],
    );
  }
  yield source.spliced([start, end, inline(value, false)]);
}

export function* replacements(source: Source, slot: Slot, value: NewValue): Generator<string> {
  const node = slot.value;
  if (!node || isEmptyNode(node)) return yield* intoEmpty(source, slot, value);
  if (isCollection(node) && !node.flow) return yield* overBlockCollection(source, slot, value);
  if (isScalar(node) && node.type?.startsWith('BLOCK')) {
    return yield* overBlockScalar(source, slot, node, value);
  }
  const put = (text: string): string =>
    source.spliced([node.range[0], source.endOfNode(node), text]);
  const inFlow = Boolean(slot.parent.flow);
  // Quotes that the old text needed, as it does after a typed space, are not the author's style.
  if (
    isScalar(node) &&
    typeof value === 'string' &&
    (needsQuotes(value, inFlow) || !needsQuotes(String(node.value), inFlow))
  ) {
    if (node.type === 'QUOTE_DOUBLE') yield put(doubleQuoted(value));
    if (node.type === 'QUOTE_SINGLE' && isOneLine(value))
      yield put(`'${value.replaceAll("'", "''")}'`);
  }
  const text = inline(value, inFlow);
  yield put(text);
  // As JSON is written, with nothing after the colon.
  yield put(` ${text}`);
}
