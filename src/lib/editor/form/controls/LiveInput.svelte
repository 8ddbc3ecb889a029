<!--
  A box that writes as you type, and follows changes from elsewhere. Emptying it writes nothing until
  you leave, so that retyping a value keeps its line and its comment.
-->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isError } from '../../../content/problem';
  import type { Data, KeyPath } from '../../../model/data';
  import { usePane, type PendingEdit } from '../../panes/pane.svelte';
  import type { FormModel } from '../model';

  interface Props extends Omit<HTMLInputAttributes, 'form'> {
    form: FormModel;
    path: KeyPath;
    text: string;
    /** Returns nothing for text that cannot be written yet. */
    parse: (typed: string) => Data | undefined;
    /** Whether leaving it empty removes the value. */
    isOptional: boolean;
    isMultiline?: boolean;
  }

  const { form, path, text, parse, isOptional, isMultiline, ...rest }: Props = $props();
  const pane = usePane();

  /** In a list, the whole entry counts, since another may come to stand in its place. */
  const written = $derived.by(() => {
    const entry = path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1);
    return JSON.stringify([path, text, entry.length > 0 && form.shown(entry).value]);
  });

  /** What was typed, for as long as what is written is still what that made it. */
  let draft = $state.raw<{ typed: string; made: string; isErasing: boolean }>();
  const current = $derived(draft?.made === written ? draft : undefined);
  let pending: PendingEdit | undefined;
  let hadFocus = false;

  function oninput(event: Event) {
    const typed = (event.currentTarget as HTMLInputElement).value;
    const isErasing = event instanceof InputEvent && event.inputType.startsWith('delete');
    const hasErasedSome = isErasing && current?.isErasing === true && !pending;
    const parsed = typed.trim() === '' ? undefined : parse(typed);
    if (parsed !== undefined) form.set(path, parsed, true);
    draft = { typed, made: written, isErasing };
    pane.pending = pending = parsed === undefined ? pendingEdit(hasErasedSome) : undefined;
  }

  /** `followsStep` is for a box that was emptied key by key, each of which was written. */
  function pendingEdit(followsStep: boolean): PendingEdit {
    return {
      finish() {
        const isEmptied = current?.typed.trim() === '';
        draft = pending = undefined;
        if (isEmptied && isOptional) form.remove(path, followsStep);
      },
      drop() {
        const isLapsed = !current;
        draft = pending = undefined;
        return isLapsed || followsStep;
      },
    };
  }

  function onblur() {
    // A box also loses the focus while it is being removed, when nothing may change.
    queueMicrotask(() => {
      if (pending && pane.pending === pending) pane.finishPending();
      draft = undefined;
    });
  }

  // With its box gone, what it was typed for is gone too.
  onDestroy(() => {
    if (pane.pending === pending) pane.pending = undefined;
  });

  /** An inherited value is there to be typed over. A second click places the cursor in it. */
  function onclick({ currentTarget }: Event) {
    const box = currentTarget as HTMLInputElement;
    if (!hadFocus && !form.shown(path).isOwn && box.selectionStart === box.selectionEnd)
      box.select();
  }

  const shared = $derived({
    value: current?.typed ?? text,
    oninput,
    onblur,
    onclick,
    onpointerdown: ({ target }: Event) => (hadFocus = target === document.activeElement),
    spellcheck: isMultiline === true,
    autocomplete: 'off' as const,
    'aria-invalid': form.problemsAt(path).some(isError),
  });
</script>

{#if isMultiline}
  <textarea id={rest.id} aria-label={rest['aria-label']} class="grow" rows="2" {...shared}
  ></textarea>
{:else}
  <input class="grow" {...rest} {...shared} />
{/if}

<style>
  textarea {
    field-sizing: content;
    resize: none;
  }
</style>
