import type { CellEdit } from './read-cell';
import type { Sheet } from './sheet';

/** The edits of `extends` that would make a definition its own ancestor, each with the reason. */
export function circlesIn(sheet: Sheet, edits: readonly CellEdit[]): Map<CellEdit, string> {
  const changed = new Map(
    edits.filter(({ column }) => column.key === 'extends').map((edit) => [edit.id, edit]),
  );
  const parentOf = (id: string): string | undefined =>
    changed.has(id) ? changed.get(id)?.value?.toString() : sheet.parentOf(id);
  const circles = new Map<CellEdit, string>();
  const seen = new Set<string>();
  for (const start of changed.keys()) {
    const line: string[] = [];
    let id: string | undefined = start;
    for (; id !== undefined && !seen.has(id); id = parentOf(id)) {
      seen.add(id);
      line.push(id);
    }
    if (id === undefined || !line.includes(id)) continue;
    const circle = line.slice(line.indexOf(id));
    const message = `"extends" would go round in a circle: ${[...circle, id].join(' → ')}.`;
    for (const edit of circle.flatMap((one) => changed.get(one) ?? [])) circles.set(edit, message);
  }
  return circles;
}
