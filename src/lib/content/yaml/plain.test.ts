import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFolder } from '../../../node/folder';
import { isYaml, textOf } from '../files';
import { independentPassages } from './entries';
import { readPlainEntry } from './plain';
import { readValue } from './value';

const ENTRIES = ['deep-delve', 'rocket-escape']
  .flatMap((sample) => [...readFolder(`content/${sample}`)])
  .flatMap(([path, file]) => (isYaml(path) ? independentPassages(textOf(file)) : []));

/** Returns whether the shortcut took the text on. */
function expectSameAsParser(text) {
  const entry = readPlainEntry(text);
  if (entry) expect({ value: Object.fromEntries([entry]) }).toEqual(readValue(text));
  return entry !== undefined;
}

test('the shortcut reads most of the samples, and as the parser does', () => {
  expect(ENTRIES.filter(expectSameAsParser).length).toBeGreaterThan(ENTRIES.length / 2);
});

const piece = fc.constantFrom(
  ...' \n:,-#[]{}"\'&*!|>%?~\t\r\\.+ä',
  ...['', '  ', '\n  ', '\n    ', '\r\n', ': ', ', ', '- ', ' #', 'a', 'b: ', '0', '1e3', '-1'],
  ...['null', 'true', 'No', '__proto__: '],
);

test('after any slips, it reads what the parser reads or gives up', () => {
  const slips = fc.array(fc.tuple(fc.nat(997), fc.nat(2), piece), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...ENTRIES), slips, (entry, list) => {
      const slipped = list.reduce((text, [at, length, inserted]) => {
        const from = at % (text.length + 1);
        return text.slice(0, from) + inserted + text.slice(from + length);
      }, entry);
      expectSameAsParser(slipped);
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

test('so it does with any jumble of YAML’s marks', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('a:', 'a: ', 'a:\n  ', 'a:\n  - ', 'a: [', 'a: { b: '),
      fc.string({ unit: piece, maxLength: 6 }),
      fc.constantFrom('', ']', ' }'),
      (...parts) => {
        expectSameAsParser(parts.join(''));
      },
    ),
    { numRuns: 25 * fc.readConfigureGlobal().numRuns },
  );
});
