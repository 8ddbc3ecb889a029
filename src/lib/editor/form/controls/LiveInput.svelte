<!--
  A box that writes as you type, and follows changes from elsewhere. Emptying it writes nothing until
  you leave, so that retyping a value keeps its line and its comment.
-->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { isError } from '../../../content/problem';
  import type { Data, KeyPath } from '../../../model/data';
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

  /** What was typed, for as long as the value is still what that made it. */
  let draft = $state.raw<{ typed: string; made: string }>();
  const value = $derived(draft?.made === text ? draft.typed : text);

  function oninput(event: Event) {
    const typed = (event.currentTarget as HTMLInputElement).value;
    const parsed = typed.trim() === '' ? undefined : parse(typed);
    if (parsed !== undefined) form.set(path, parsed, true);
    draft = { typed, made: text };
  }

  function onblur() {
    const isEmptied = draft !== undefined && value.trim() === '';
    draft = undefined;
    // A box also loses the focus while it is being removed, when nothing may change.
    if (isEmptied && isOptional) queueMicrotask(() => form.remove(path));
  }

  const shared = $derived({
    value,
    oninput,
    onblur,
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
