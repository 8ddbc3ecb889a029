// The names in a YAML pane: Ctrl-click follows one, and commands ask which the cursor is on.
import { Facet, StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Format } from '../../model/format';
import type { Mention } from '../../project/rename/mention';
import { mentionAt } from '../../project/rename/usages';

const fileOfPane = Facet.define<string, string | undefined>({ combine: ([file]) => file });

const formatOfPane = Facet.define<Format, Format | undefined>({ combine: ([format]) => format });

function mentionIn({ state }: EditorView, offset: number): Mention | undefined {
  const format = state.facet(formatOfPane);
  return format && mentionAt(format, state.facet(fileOfPane) ?? '', state.doc.toString(), offset);
}

export interface Cursor {
  file: string;
  line: number;
  mention: Mention | undefined;
  selected: string;
}

/** If a text pane has the keyboard. */
export function textCursor(): Cursor | undefined {
  const pane = document.activeElement?.closest<HTMLElement>('.cm-editor');
  const view = pane && EditorView.findFromDOM(pane);
  if (!view) return undefined;
  const { state } = view;
  const { head, from, to } = state.selection.main;
  return {
    file: state.facet(fileOfPane) ?? '',
    line: state.doc.lineAt(head).number,
    mention: mentionIn(view, head),
    selected: state.sliceDoc(from, to),
  };
}

const underline = StateEffect.define<Mention | undefined>();

const link = Decoration.mark({ class: 'cm-followed' });

const underlined = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(current, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(underline));
    if (!effect) return docChanged ? Decoration.none : current;
    const { start = 0, end = 0 } = effect.value ?? {};
    return Decoration.set(start < end ? link.range(start, end) : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function pointedAt(event: MouseEvent, view: EditorView): Mention | undefined {
  const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
  return offset === null ? undefined : mentionIn(view, offset);
}

function show(view: EditorView, mention: Mention | undefined): void {
  if (mention || view.state.field(underlined).size > 0)
    view.dispatch({ effects: underline.of(mention) });
}

export const followingNames = (
  format: Format,
  file: string,
  follow: (mention: Mention) => void,
): Extension => [
  fileOfPane.of(file),
  formatOfPane.of(format),
  underlined,
  EditorView.baseTheme({ '.cm-followed': { textDecoration: 'underline', cursor: 'pointer' } }),
  EditorView.domEventHandlers({
    mousemove: (event, view) => show(view, pointedAt(event, view)),
    keyup: (_, view) => show(view, undefined),
    mousedown(event, view) {
      const mention = event.button === 0 ? pointedAt(event, view) : undefined;
      if (mention) follow(mention);
      return mention !== undefined;
    },
  }),
];
