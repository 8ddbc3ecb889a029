import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { readFolder } from '../src/node/folder';
import { Checker } from '../src/lib/content/checker';
import { textFile } from '../src/lib/content/encoding';
import { isError } from '../src/lib/content/problem';
import { Game } from '../src/lib/engine';
import { withDataAt } from '../src/lib/model/data';
import { difficultiesOf } from '../src/lib/model/resolve';
import { parseAction } from '../src/lib/play/actions';
import { runGame } from '../src/lib/play/report';

const WRONG = [
  ...[null, true, 0, -1, 0.5, 3, 1e9, '', 'x', 'rat', 'endless', '50%', '1d', 'constructor'],
  ...[[], [null], [[]], ['x'], [{}], {}, { times: 0 }, { plus: -99 }, { times: 'x' }, { x: 1 }],
];

function pathsIn(data, path = []) {
  if (typeof data !== 'object' || data === null) return [path];
  const keys = Array.isArray(data) ? [...data.keys()] : Object.keys(data);
  return [path, ...keys.flatMap((key) => pathsIn(data[key], [...path, key]))];
}

const ACTIONS = 'e e s s w n pickup wait se se ne ne wait wait'.split(' ').map(parseAction);

test('any one value of a sample can be wrong: it is then reported in its place, or the game plays', () => {
  const sample = readFolder('content/deep-delve');
  const checker = new Checker();
  const places = [...sample]
    .filter(([file]) => file.endsWith('.yaml'))
    .flatMap(([file, { text }]) => pathsIn(parse(text)).map((path) => ({ file, text, path })));
  fc.assert(
    fc.property(
      fc.constantFrom(...places),
      fc.constantFrom(...WRONG),
      ({ file, text, path }, value) => {
        const changed = textFile(stringify(withDataAt(parse(text), path, value)));
        const { problems, bundle } = checker.check(new Map(sample).set(file, changed));
        for (const { line, message } of problems) {
          expect(line).toBeGreaterThan(0);
          expect(message).not.toMatch(/undefined|\[object|NaN/);
        }
        if (problems.some(isError)) return;
        const difficulty = difficultiesOf(bundle).at(-1);
        expect(
          runGame(new Game(bundle, { difficulty }), 1, ACTIONS).hero.hp,
        ).toBeGreaterThanOrEqual(0);
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});
