// A kind that types.yaml declares, against monsters with as many values.
import { Checker, checkProject } from '../../src/lib/content/checker';
import { textFile } from '../../src/lib/content/encoding';
import type { Files } from '../../src/lib/content/files';
import { alternate, median, time, type Row } from '../measure';

const TYPES = `kinds:
  beasts: { hp: int, damage: dice, accuracy: chance, armor: int, drops: { type: list, of: { type: ref, kind: items } } }
`;

const FILES = 100;
const EACH = 50;

const fileText = (file: number, hp = 10): string =>
  Array.from(
    { length: EACH },
    (_, at) =>
      `b${file}-${at}:\n  hp: ${at === 0 ? hp : 10}\n  damage: 1d6+${at}\n  accuracy: 80%\n  armor: 1\n  drops: [bone]\n`,
  ).join('\n');

/** Each call makes new files, so that nothing is remembered of them. */
const projectOf = (kind: string): Files =>
  new Map([
    ['game.yaml', textFile('format: 1\ntitle: Many\n')],
    ['items/all.yaml', textFile('bone: {}\n')],
    ...(kind === 'beasts' ? [['types.yaml', textFile(TYPES)] as const] : []),
    ...Array.from(
      { length: FILES },
      (_, at) => [`${kind}/${at}.yaml`, textFile(fileText(at))] as const,
    ),
  ]);

const cold = (kind: string) => (): number => {
  const files = projectOf(kind);
  return time(() => {
    if (checkProject(files).problems.length > 0) throw new Error('It has problems.');
  });
};

const keystroke = (kind: string) => (): number => {
  const files = projectOf(kind);
  const checker = new Checker();
  checker.check(files);
  return median(
    Array.from({ length: 40 }, (_, key) => {
      const edited = new Map(files).set(`${kind}/0.yaml`, textFile(fileText(0, 11 + key)));
      return time(() => checker.check(edited));
    }),
  );
};

function row(what: string, measure: typeof cold): Row {
  const { ours, peer, ratio } = alternate(measure('beasts'), measure('monsters'));
  return {
    name: `${what} with 5,000 definitions of an own kind`,
    ours: `${ours.toFixed(1)} ms`,
    peer: `5,000 monsters, ${peer.toFixed(1)} ms`,
    result: `${ratio.toFixed(2)}×`,
    target: 'at most 1×',
    met: ratio <= 1,
  };
}

export const rows = (): Row[] => [row('A cold check', cold), row("A keystroke's check", keystroke)];
