import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { dataAt, withDataAt, withoutDataAt } from '../../model/data';
import { spliceBetween } from '../transaction';
import { appendEntry, duplicateEntry, moveEntry, removeValue, renameKey, setValue } from './edit';
import { keyPathIn, typedValue } from './typed';

const set = (text, path, value) => setValue(text, keyPathIn(text, path), typedValue(value));
const remove = (text, path) => removeValue(text, keyPathIn(text, path));

describe('setting a value', () => {
  test.each([
    ['keeps its comment', 'a:\n  hp:   4   # weak\n', 'a.hp', '12', 'a:\n  hp:   12   # weak\n'],
    ['keeps single quotes', "a: 'x'\n", 'a', "it's", "a: 'it''s'\n"],
    ['keeps double quotes', 'a: "x"\n', 'a', 'y', 'a: "y"\n'],
    ['keeps the typed spelling', 'a: 1\n', 'a', '1.50', 'a: 1.50\n'],
    ['quotes what a flow list would split', 'a: [x]\n', 'a.0', 'b, c', 'a: ["b, c"]\n'],
    ['keeps text as text', 'a: x\n', 'a', '"007"', 'a: "007"\n'],
    ['fills an empty value', 'a: # none\nb: 1\n', 'a', '2', 'a: 2 # none\nb: 1\n'],
    ['keeps an anchor', 'a: &n 1\nb: *n\n', 'a', '2', 'a: &n 2\nb: *n\n'],
    ['replaces a block list', 'a: # l\n- 1\n- 2\nb: 1', 'a', '3', 'a: 3 # l\nb: 1'],
    ['replaces a block of text', 'a: | # t\n  x\n\nb: 1\n', 'a', 'z', 'a: z # t\n\nb: 1\n'],
    ['keeps a block of text a block', 'a: |\n    x\n', 'a', '"p\\nq\\n"', 'a: |\n    p\n    q\n'],
    ['adds with CRLF', 'a:\r\n   b: 1\r\n', 'a.c', '2', 'a:\r\n   b: 1\r\n   c: 2\r\n'],
    ['adds with no last newline', 'a: 1 # one', 'b', '2', 'a: 1 # one\nb: 2'],
    [
      'adds before a heading',
      'a:\n  b: 1\n\n# C\nc:\n',
      'a.d',
      '2',
      'a:\n  b: 1\n  d: 2\n\n# C\nc:\n',
    ],
    ['adds to a bare entry', 'rat: # r\n', 'rat.hp', '4', 'rat: # r\n  hp: 4\n'],
    ['adds to empty braces', 'rat: {}\n', 'rat.hp', '4', 'rat: { hp: 4 }\n'],
    ['adds to a tall flow list', 'a: [\n  1 # x\n]\n', 'a.1', '2', 'a: [\n  1, # x\n  2\n]\n'],
    ['appends to a list', 'a:\n- 1\n', 'a.1', '2', 'a:\n- 1\n- 2\n'],
    ['makes parents', 'a: 1\n', 'b.c.0', 'x', 'a: 1\nb:\n  c: [x]\n'],
    ['starts a comment-only file', '# Hi', 'a.b', '1', '# Hi\na:\n  b: 1\n'],
    ['finds the right document', 'a: 1\n---\nb: 1\n', 'b', '2', 'a: 1\n---\nb: 2\n'],
    ['takes the longest key', 'a: { b: 1 }\na.b: 1\n', 'a.b', '2', 'a: { b: 1 }\na.b: 2\n'],
    ['matches an id as written', '7: 1\n007: 1\n', '007', '2', '7: 1\n007: 2\n'],
    [
      'leaves an anchor to its other users',
      'a: &a { b: 1 }\nc: *a\n',
      'c.b',
      '2',
      'a: &a { b: 1 }\nc: { <<: *a, b: 2 }\n',
    ],
    [
      'overrides a merged key',
      'a: &a { b: 1 }\nc:\n  <<: *a\n',
      'c.b',
      '2',
      'a: &a { b: 1 }\nc:\n  <<: *a\n  b: 2\n',
    ],
    ['works beside a broken entry', 'a: [\nb: 1\n', 'b', '2', 'a: [\nb: 2\n'],
  ])('%s', (_, before, path, value, after) => {
    expect(set(before, path, value)).toBe(after);
  });

  test.each([
    ['a: 1\n', 'a.b', '1', /"a" is a single value/],
    ['a: [1]\n', 'a.5', '1', /from 0 to 1, not "5"/],
    ['a: [1\n', 'a.0', '2', /\[ is never closed/],
    ['a: { b: &n 1 }\nc: *n\n', 'a', '2', /an anchor or an alias depends on it/],
    ['a: 1\n', 'a', '#fff', /as a comment/],
  ])('refuses %j at %s', (text, path, value, message) => {
    expect(() => set(text, path, value)).toThrow(message);
  });
});

describe('removing a value', () => {
  test.each([
    ['a:\n  # why\n  b: 1 # one\n  c: 2\n', 'a.b', 'a:\n  # why\n  c: 2\n'],
    ['a:\r\n  b: 1\r\n  c: 2', 'a.c', 'a:\r\n  b: 1'],
    ['a:\n  b: 1\nc: 2\n', 'a.b', 'a:\nc: 2\n'],
    ['a:\n  b:\n    - 1\n', 'a.b.0', 'a:\n  b: []\n'],
    ['a:\n  - b: 1\n    c: 2\n', 'a.0.b', 'a:\n  - c: 2\n'],
    ['a: { b: 1, c: 2 }\n', 'a.b', 'a: { c: 2 }\n'],
    ['a: { b: 1, c: 2 }\n', 'a.c', 'a: { b: 1 }\n'],
    ['a: { b: 1 }\n', 'a.b', 'a: {}\n'],
    ['a: [\n  1, # one\n  2, # two\n]\n', 'a.0', 'a: [\n  2, # two\n]\n'],
    ['# Top\na: 1\n', 'a', '# Top\n'],
    ['a: &a { b: 1 }\nc:\n  <<: *a\n  b: 2\n', 'c.b', 'a: &a { b: 1 }\nc:\n  <<: *a\n'],
  ])('%j without %s', (before, path, after) => {
    expect(remove(before, path)).toBe(after);
  });
});

test('a key is renamed in its place', () => {
  expect(renameKey('d:\n  a: 1 # x\n  b: 2\n', ['d', 'a'], '*.hp')).toBe(
    'd:\n  "*.hp": 1 # x\n  b: 2\n',
  );
  expect(() => renameKey('d: { a: 1, b: 2 }', ['d', 'a'], 'b')).toThrow('already there');
});

test('a list entry moves with its comment', () => {
  const list = 'l:\n  - a # first\n  - b: 1\n    c: 2\n  - d\n';
  expect(moveEntry(list, ['l'], 0, 2)).toBe('l:\n  - b: 1\n    c: 2\n  - d\n  - a # first\n');
});

test('a duplicate keeps the comments of its original', () => {
  expect(duplicateEntry('a:\n  hp: 1 # low\n\nb:\n', 'a', 'c')).toBe(
    'a:\n  hp: 1 # low\n\nc:\n  hp: 1 # low\n\nb:\n',
  );
});

test.each([
  ['', 'b:\n  hp: 1\n'],
  ['a: [', 'a: [\n\nb:\n  hp: 1\n'],
  ['a:\r\n', 'a:\r\n\r\nb:\r\n  hp: 1\r\n'],
  ['{ a: 1 }\n', '{ a: 1, b: { hp: 1 } }\n'],
])('an entry is appended to %j', (before, after) => {
  expect(appendEntry(before, 'b', { hp: 1 })).toBe(after);
});

describe('in a file of any style', () => {
  const key = fc.constantFrom('hp', 'name', 'a b', 'ä', 'x:y', 'drops', 'k');
  const text = fc.string({ unit: fc.constantFrom(...'ab1 #:,[}\'"-\\\nä'), maxLength: 6 });
  const scalar = fc.oneof(fc.integer(), fc.boolean(), text, fc.constant(null));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const style = fc.record({
    indent: fc.integer({ min: 2, max: 4 }),
    indentSeq: fc.boolean(),
    collectionStyle: fc.constantFrom('any', 'any', 'flow'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
    lineWidth: fc.constantFrom(30, 0),
  });

  function pathsIn(data, path = []) {
    if (typeof data !== 'object' || data === null) return [path];
    const keys = Array.isArray(data) ? [...data.keys()] : Object.keys(data);
    return [path, ...keys.flatMap((step) => pathsIn(data[step], [...path, step]))];
  }

  /** A file, a path into it, and its data, with a neighbor on each side that no edit may touch. */
  const files = fc
    .tuple(value, style, fc.constantFrom('\n', '\r\n'), fc.nat())
    .map(([middle, options, lineBreak, pick]) => {
      const [head, tail] = ["# Head\nfirst:   'one'  # 1\n\n", '\n# Tail\nlast: [ 1,2 ]'];
      const body = stringify({ entry: middle }, { ...options, aliasDuplicateObjects: false });
      const block =
        options.collectionStyle === 'flow'
          ? `entry: ${JSON.stringify(middle, null, 1).replaceAll('\n', '\n ')}\n`
          : body;
      const [before, inside, after] = [head, block, tail].map((part) =>
        part.replaceAll('\n', lineBreak),
      );
      const source = before + inside + after;
      const data = parse(source);
      const paths = pathsIn(data.entry, ['entry']);
      return { source, before, after, lineBreak, data, path: paths[pick % paths.length] };
    });

  function expectNeighborsKept({ before, after, lineBreak }, edited) {
    expect(edited.startsWith(before) && edited.endsWith(after)).toBe(true);
    expect(edited.replaceAll(lineBreak, '')).not.toMatch(/[\r\n]/);
  }

  test('a changed value reads back, and nothing else changes', () => {
    fc.assert(
      fc.property(files, value, (file, wanted) => {
        const edited = setValue(file.source, file.path, wanted);
        expect(parse(edited)).toEqual(withDataAt(file.data, file.path, wanted));
        expectNeighborsKept(file, edited);
      }),
    );
  });

  test('changing a number changes only its digits', () => {
    fc.assert(
      fc.property(files, (file) => {
        const one = setValue(file.source, file.path, 1111);
        const { removed, inserted } = spliceBetween(one, setValue(one, file.path, 2222));
        expect([removed, inserted]).toEqual(['1111', '2222']);
      }),
    );
  });

  test('adding a value only inserts text, and removing it again restores every byte', () => {
    fc.assert(
      fc.property(files, value, (file, added) => {
        const parent = dataAt(file.data, file.path);
        fc.pre(typeof parent === 'object' && parent !== null);
        const path = [...file.path, Array.isArray(parent) ? parent.length : 'new'];
        const edited = setValue(file.source, path, added);
        expect(parse(edited)).toEqual(withDataAt(file.data, path, added));
        expect(spliceBetween(file.source, edited).removed).toBe('');
        expect(removeValue(edited, path)).toBe(file.source);
      }),
    );
  });

  test('a removed value is gone, and nothing else changes', () => {
    fc.assert(
      fc.property(files, (file) => {
        const edited = removeValue(file.source, file.path);
        const expected = withoutDataAt(file.data, file.path);
        const actual = parse(edited);
        if (actual.entry === null) actual.entry = {};
        expect(actual).toEqual(expected);
        expectNeighborsKept(file, edited);
      }),
    );
  });
});

test('however a list is changed, each entry that stays keeps its own comment', () => {
  const names = fc.shuffledSubarray(['ant', 'bee', 'cat', 'dog', 'eel'], { minLength: 1 });
  fc.assert(
    fc.property(names, names, (before, after) => {
      const text = `a:\n  list:\n${before.map((name) => `    - ${name} # of ${name}\n`).join('')}`;
      const edited = setValue(text, ['a', 'list'], after);
      expect(parse(edited).a.list).toEqual(after);
      for (const name of after.filter((one) => before.includes(one)))
        expect(edited).toContain(`- ${name} # of ${name}\n`);
    }),
  );
});

test('quotes go when they are no longer needed, unless they were the style', () => {
  const typed = ['big', 'big ', 'big rat'].reduce(
    (text, name) => setValue(text, ['a'], name),
    'a: x\n',
  );
  expect(typed).toBe('a: big rat\n');
  expect(setValue('a: "big"\n', ['a'], 'big rat')).toBe('a: "big rat"\n');
});
