<!-- The handle that moves an entry within its list: by dragging, or with the arrow keys. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { tick } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';

  const { label, index, onmove }: { label: string; index: number; onmove: (to: number) => void } =
    $props();

  let drag: { entries: HTMLElement[]; startY: number; to: number } | undefined;

  const entriesAround = (grip: EventTarget | null) =>
    [...(grip as HTMLElement).closest('ol')!.children] as HTMLElement[];

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    drag = { entries: entriesAround(event.currentTarget), startY: event.clientY, to: index };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove({ clientY }: PointerEvent) {
    if (!drag) return;
    const { entries, startY } = drag;
    const others = entries.toSpliced(index, 1);
    const middleOf = (entry: HTMLElement) =>
      entry.getBoundingClientRect().top + entry.offsetHeight / 2;
    const to = (drag.to = others.filter((entry) => middleOf(entry) < clientY).length);
    entries.forEach(
      (entry, at) =>
        (entry.dataset.drop = at !== to || to === index ? '' : to < index ? 'above' : 'below'),
    );
    Object.assign(entries[index]!.style, { translate: `0 ${clientY - startY}px`, opacity: '0.7' });
  }

  function finish(isDropped: boolean) {
    if (!drag) return;
    const { entries, to } = drag;
    drag = undefined;
    for (const entry of entries) delete entry.dataset.drop;
    Object.assign(entries[index]!.style, { translate: '', opacity: '' });
    if (isDropped && to !== index) onmove(to);
  }

  async function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') return finish(false);
    const entries = entriesAround(event.currentTarget);
    const to = index + (event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : NaN);
    if (!entries[to]) return;
    event.preventDefault();
    onmove(to);
    await tick();
    entries[to].querySelector<HTMLElement>('[data-grip]')?.focus();
  }
</script>

<IconButton
  icon={GripVertical}
  size={14}
  label="Move {label}"
  shortcut="drag, or press ↑ ↓"
  data-grip
  style="cursor: grab; touch-action: none"
  {onpointerdown}
  {onpointermove}
  onpointerup={() => finish(true)}
  onpointercancel={() => finish(false)}
  {onkeydown}
/>
