import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colors = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--link)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.string, color: 'var(--ok)' },
  { tag: [tags.labelName, tags.typeName, tags.meta], color: 'var(--accent)' },
  { tag: [tags.punctuation, tags.bracket], color: 'var(--muted)' },
]);

const frame = EditorView.theme({
  '&': { height: '100%', fontSize: '12.5px', background: 'var(--input)' },
  '&.cm-focused': { outline: '1px solid var(--accent)', outlineOffset: '-1px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { caretColor: 'var(--text)', padding: '8px 0' },
  // A wrapped line hangs far in, so that it is never taken for a new key.
  '.cm-line': { paddingLeft: 'calc(6px + 7ch)', textIndent: '-7ch' },
  '.cm-gutters': { background: 'var(--input)', color: 'var(--muted)', border: 'none' },
  '.cm-marked': { background: 'var(--hover)', boxShadow: 'inset 2px 0 var(--accent-fill)' },
  '.cm-activeLine:not(.cm-marked)': { background: 'none' },
  '&.cm-focused .cm-line.cm-activeLine': {
    background: 'color-mix(in srgb, var(--accent-fill) 12%, transparent)',
  },
  '.cm-tooltip, .cm-panels': {
    background: 'var(--raised)',
    color: 'var(--text)',
    borderColor: 'var(--line-strong)',
  },
  '.cm-tooltip': {
    borderRadius: 'var(--radius)',
    boxShadow: 'var(--shadow)',
    fontFamily: 'var(--font)',
  },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--selected)',
    color: 'var(--text)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px 8px' },
  '.cm-completionDetail': { color: 'var(--muted)' },
  '.cm-diagnostic': { maxWidth: '420px' },
  '.cm-button, .cm-textfield': {
    background: 'var(--input)',
    color: 'inherit',
    borderColor: 'var(--line-strong)',
  },
});

export const look = [frame, syntaxHighlighting(colors)];
