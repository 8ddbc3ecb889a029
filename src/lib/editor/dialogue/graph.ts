// A dialogue as a graph: its lines in columns, by how far into a talk they come.
import { openingsOf } from '../../content/checks/rules';
import type { Data } from '../../model/data';
import type { DialogueLine } from '../../model/definitions/characters';
import { sentenceOf } from '../../play/sentence';

/** In pixels. A card is its head, a row for each choice, and its foot. */
export const CARD = { width: 264, head: 114, row: 50, foot: 34, across: 330, gap: 20 };

export interface Card {
  x: number;
  y: number;
  height: number;
  /** A stray is a line that no talk gets to. */
  role: 'opening' | 'following' | 'stray';
}

export const lineAfter = (lines: readonly DialogueLine[], { goto }: { goto?: string }): number =>
  goto === undefined ? -1 : lines.findIndex(({ id }) => id === goto);

/** One card for each line, in the order of the lines. */
export function cardsOf(lines: readonly DialogueLine[]): Card[] {
  const cards: Card[] = [];
  const bottoms: number[] = [];
  const layOut = (starts: number[], role: Card['role']): void => {
    const queue = starts.map((index) => ({ index, column: 0, top: 0, role }));
    for (const { index, column, top, role } of queue) {
      const line = lines[index];
      if (!line || cards[index]) continue;
      const y = Math.max(top, bottoms[column] ?? 0);
      const height = CARD.head + line.choices.length * CARD.row + CARD.foot;
      cards[index] = { x: column * CARD.across, y, height, role };
      bottoms[column] = y + height + CARD.gap;
      const next = {
        column: column + 1,
        top: y,
        role: role === 'stray' ? role : 'following',
      } as const;
      queue.push(...line.choices.map((choice) => ({ ...next, index: lineAfter(lines, choice) })));
    }
  };
  layOut(openingsOf(lines), 'opening');
  for (const index of lines.keys()) layOut([index], 'stray');
  return cards;
}

/** The SVG path from a card's choice to the card that it leads to. */
export function arrowOf(from: Card, choice: number, to: Card): string {
  const [x, y] = [from.x + CARD.width, from.y + CARD.head + (choice + 0.5) * CARD.row];
  const endY = to.y + 16;
  if (to.x > from.x)
    return `M${x} ${y}C${x + 36} ${y} ${to.x - 36} ${endY} ${to.x} ${endY}l-7 -4m7 4l-7 4`;
  const endX = to.x + CARD.width;
  return `M${x} ${y}C${x + 48} ${y} ${endX + 48} ${endY} ${endX} ${endY}l7 -4m-7 4l7 4`;
}

/** "if met is set → give the hero 1 key" */
export function notesOn(guarded: { if: Data[]; do: Data[] }): string {
  const conditions = guarded.if.map((use) => sentenceOf('condition', use)).join(', ');
  const effects = guarded.do.map((use) => sentenceOf('effect', use)).join(', ');
  return [conditions, effects && `→ ${effects}`].filter(Boolean).join(' ');
}
