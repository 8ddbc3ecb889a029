// Crate puzzles in the usual text form, as games.
import { FORMAT } from '../../src/lib/engine';
import { BUNDLE_FORMAT, type Bundle } from '../../src/lib/model/bundle';
import { completeObject } from '../../src/lib/model/level-map';

const CLASSES = { start: '@+', block: '$*', plate: '.*+' } as const;

/** `#` is a wall, `@` the hero, `$` a block, `.` a plate, `*` a block on a plate and `+` the hero on one. */
export function crateGame(lines: readonly string[], restart = true): Bundle {
  const width = Math.max(...lines.map(({ length }) => length));
  const rows = lines.map((line) => line.padEnd(width));
  const placed = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      (['start', 'block', 'plate'] as const)
        .filter((name) => CLASSES[name].includes(mark))
        .map((name) => ({ name, x, y })),
    ),
  );
  const objects = placed.map(({ name, x, y }, index) =>
    completeObject(
      FORMAT,
      name,
      { id: index + 1, x, y },
      name === 'plate' ? { flag: 'solved', blocksOnly: true } : {},
    ),
  );
  return {
    format: BUNDLE_FORMAT,
    game: {
      title: 'Crates',
      diagonals: false,
      levels: [{ id: 'one', map: 'one', fog: false, restart }],
      rules: [{ on: 'turn', if: [{ flag: { name: 'solved' } }], do: [{ win: {} }] }],
    },
    definitions: {},
    maps: {
      one: {
        width,
        height: rows.length,
        rows: rows.map((row) => row.replace(/[^#]/g, '.')),
        objects,
      },
    },
  };
}

/** A line that starts with `;` begins a level. */
export const crateLevels = (text: string): string[][] =>
  text
    .split(/^;.*$/m)
    .map((level) => level.split(/\r?\n/).filter((line) => /^[ #@+$*.]*#[ #@+$*.]*$/.test(line)))
    .filter((lines) => lines.length > 0);
