<!-- A file's text, in step with the project. Mount it anew for another file. -->
<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { Annotation } from '@codemirror/state';
  import { EditorView, type ViewUpdate } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { follow } from '../names/actions';
  import { quickFixes } from '../names/quick-fix';
  import { usePane } from '../panes/pane.svelte';
  import { usePanes } from '../panes/panes.svelte';
  import { useProject } from '../workspace/project-state.svelte';
  import { diagnosticOf, extensionsFor, markRange, offsetOf } from './extensions';
  import { followingNames } from './names';
  import {
    applyEditorChanges,
    editorChangesBetween,
    toEditorOffset,
    toFileOffset,
    withPlainBreaks,
  } from './offsets';

  interface Props {
    path: string;
    /** A stretch of the file to mark. It is scrolled to whenever its `name` changes. */
    marked?: { name: string; from: number; to: number };
    /** Told where in the file the user has typed or moved to. */
    oncursor?: (offset: number) => void;
  }

  const { path, marked, oncursor }: Props = $props();
  const project = useProject();
  const panes = usePanes();
  const pane = usePane();
  const text = $derived(project.text(path) ?? '');
  const markedName = $derived(marked?.name);
  const fromProject = Annotation.define<true>();
  let view = $state.raw<EditorView>();
  let kept = pane.remember(
    'text',
    () =>
      view && {
        length: view.state.doc.length,
        selection: view.state.selection,
        scrollTo: view.scrollSnapshot(),
      },
  );

  function onUpdate({ transactions, changes, docChanged, state }: ViewUpdate) {
    if (transactions.some((transaction) => transaction.annotation(fromProject))) return;
    if (docChanged) {
      const list: [number, number, string][] = [];
      changes.iterChanges((from, to, _, __, inserted) =>
        list.push([from, to, inserted.toString()]),
      );
      project.edit(`Type in ${path}`, [[path, applyEditorChanges(text, list)]], { typing: path });
      project.flush();
    }
    if (docChanged || transactions.some((transaction) => transaction.isUserEvent('select'))) {
      oncursor?.(toFileOffset(text, state.selection.main.head));
    }
  }

  /** The pane shrinks when a game opens beside it, and must not lose the open definition. */
  function keepCursorInView(editor: EditorView): ResizeObserver {
    let height = 0;
    const observer = new ResizeObserver(() => {
      const hasShrunk = editor.dom.clientHeight < height;
      height = editor.dom.clientHeight;
      if (!hasShrunk) return;
      const { head } = editor.state.selection.main;
      editor.dispatch({ effects: EditorView.scrollIntoView(head, { yMargin: 70 }) });
    });
    observer.observe(editor.dom);
    return observer;
  }

  function mount(parent: HTMLElement) {
    const editor = untrack(() => {
      const extensions = [
        extensionsFor(path, () => project.checked),
        followingNames(project.format, path, (mention) => follow(project, panes, mention)),
        EditorView.updateListener.of(onUpdate),
      ];
      // Offsets into a text that has changed meanwhile would mislead.
      if (kept?.length !== withPlainBreaks(text).length) kept = undefined;
      return new EditorView({
        parent,
        doc: text,
        extensions,
        selection: kept?.selection,
        scrollTo: kept?.scrollTo,
      });
    });
    view = editor;
    const resizing = keepCursorInView(editor);
    return () => {
      resizing.disconnect();
      editor.destroy();
    };
  }

  // A map's text is written out after a pause, but a key must never be applied to an older text.
  $effect(() => {
    void project.stored(path);
    untrack(() => project.flush());
  });

  $effect(() => {
    if (!view) return;
    const changes = editorChangesBetween(view.state.doc.toString(), withPlainBreaks(text));
    if (!changes[0]) return;
    // Whoever is typing here, or in another pane, stays where they are.
    const { from } = view.state.doc.lineAt(changes[0].from);
    const effects =
      view.hasFocus || untrack(() => panes.current !== pane) ? [] : EditorView.scrollIntoView(from);
    view.dispatch({ changes, effects, annotations: fromProject.of(true) });
  });

  // With the frame, so that the page is not laid out twice for one key.
  $effect(() => {
    const editor = view;
    if (!editor) return;
    const problems = project.checked.problems.filter((problem) => problem.file === path);
    const range = marked && {
      from: toEditorOffset(text, marked.from),
      to: toEditorOffset(text, marked.to),
    };
    const frame = requestAnimationFrame(() => {
      const diagnostics = problems.map((problem) =>
        diagnosticOf(editor.state.doc, problem, () => quickFixes(project, problem)),
      );
      editor.dispatch(setDiagnostics(editor.state, diagnostics), { effects: markRange.of(range) });
    });
    return () => cancelAnimationFrame(frame);
  });

  $effect(() => {
    if (!view || markedName === undefined || view.hasFocus) return;
    if (kept) return void (kept = undefined);
    const anchor = untrack(() => toEditorOffset(text, marked!.from));
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 70 }),
    });
  });

  $effect(() => {
    const { position, isQuiet } = pane.focus ?? {};
    if (!view || !position) return;
    const anchor = offsetOf(view.state.doc, position);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 70 }),
    });
    if (!isQuiet) view.focus();
  });
</script>

<div {@attach mount}></div>

<style>
  div {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
</style>
