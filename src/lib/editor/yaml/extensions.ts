import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';
import type { Checked } from '../../content/checker';
import { isYaml } from '../../content/files';
import type { Position, Problem } from '../../content/problem';
import type { Action } from '../names/quick-fix';
import { completionsAt } from './complete';
import { look } from './look';

/** Marks the lines of a range, such as the open definition. */
export const markRange = StateEffect.define<{ from: number; to: number } | undefined>();

const markedLine = Decoration.line({ class: 'cm-marked' });

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(markRange));
    if (!effect) return current.map(changes);
    if (!effect.value) return Decoration.none;
    const first = newDoc.lineAt(effect.value.from).number;
    const last = newDoc.lineAt(effect.value.to).number;
    const lines = Array.from({ length: last - first + 1 }, (_, index) =>
      newDoc.line(first + index),
    );
    return Decoration.set(lines.map((line) => markedLine.range(line.from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function offsetOf(doc: Text, { line, column }: Position): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

export function diagnosticOf(doc: Text, problem: Problem, fixes: () => Action[]): Diagnostic {
  const from = offsetOf(doc, problem);
  const word = /^("[^"]*"|[^\s:,\]}]+|.?)/.exec(doc.sliceString(from, doc.lineAt(from).to))![0];
  return {
    from,
    to: from + word.length,
    severity: problem.severity,
    message: problem.message,
    // Worked out only when its tooltip is shown.
    get actions() {
      return fixes().map(({ label, run }) => ({ name: label, apply: () => void run() }));
    },
  };
}

function completionSource(path: string, checked: () => Checked): CompletionSource {
  return ({ state, pos, explicit }) => {
    const { from, options } = completionsAt(path, state.doc.toString(), pos, checked());
    const followsColon = state.sliceDoc(pos - 2, pos) === ': ';
    if (from === pos && !explicit && !followsColon) return null;
    return {
      from,
      options: options.map(({ value, detail, isKey }) => ({
        label: value,
        info: detail,
        apply: isKey ? `${value}: ` : value,
      })),
    };
  };
}

/** There is no history here: undo belongs to the project. */
export const extensionsFor = (path: string, checked: () => Checked): Extension => [
  look,
  marks,
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  closeBrackets(),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}`, tabindex: '0' }),
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
  ]),
  isYaml(path)
    ? [
        yaml(),
        autocompletion({
          override: [completionSource(path, checked)],
          icons: false,
          interactionDelay: 0,
        }),
      ]
    : [],
];
