// `delvewright csv import` of someone's bestiary, whose columns become own fields.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { costWithin, inFolder } from '../cli';
import { median, type Row } from '../measure';

const ROWS = 1000;
const COLUMNS = 40;

const CELLS: ((row: number) => string)[] = [
  (row) => String(row % 97),
  (row) => ['Fen', 'Crag', 'Dune'][row % 3]!,
  (row) => `${1 + (row % 9)}d6 + ${row % 5}`,
  (row) => `"${1 + (row % 8)},200"`,
  (row) => (row % 2 ? 'True' : 'False'),
  (row) => `"Seen ${row} times, mostly at dusk"`,
  (row) => `1/${2 + (row % 7)}`,
];

function sheetText(firstHp: number): string {
  const others = Array.from({ length: COLUMNS - 2 }, (_, at) => at);
  const rows = Array.from({ length: ROWS }, (_, row) => [
    `Beast ${row}`,
    `${firstHp + row} (18d10+36)`,
    ...others.map((at) => CELLS[at % CELLS.length]!(row + at)),
  ]);
  return [['Name', 'Hit Points', ...others.map((at) => `Trait ${at}`)], ...rows].join('\n');
}

/** Of the first import, and of a second in which one column has changed. */
const secondsOf = (): number[] =>
  inFolder({ 'data/game.yaml': 'format: 1\ntitle: Data\n' }, (folder) =>
    [1, 2].map((hp) => {
      const [project, file] = [join(folder, 'data'), join(folder, 'sheet.csv')];
      writeFileSync(file, sheetText(hp));
      const cost = costWithin(
        60_000,
        'dist/cli.js',
        'csv',
        'import',
        project,
        'monsters',
        file,
        '--add-fields',
      );
      if (cost.status !== 0) throw new Error(cost.output);
      return cost.ms / 1000;
    }),
  );

export function rows(): Row[] {
  const runs = [1, 2, 3].map(secondsOf);
  const [first = 0, again = 0] = [0, 1].map((at) => median(runs.map((run) => run[at]!)));
  return [
    {
      name: 'Import a CSV file of 1,000 rows and 40 columns (processor time)',
      ours: `${first.toFixed(1)} s`,
      peer: `again, with a column changed: ${again.toFixed(1)} s`,
      result: `${first.toFixed(1)} s`,
      target: '2 s',
      met: first <= 2,
    },
  ];
}
