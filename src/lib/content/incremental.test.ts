import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOf, projectWith } from '../../../tests/support/projects';
import { readFolder } from '../../node/folder';
import { resolveContent } from '../engine';
import { Checker, checkProject } from './checker';
import { textOf } from './files';

const WORD = /[\w-]+/g;

/** The ways in which people change a file, each at the `at`th place, with the `other`th word or line. */
const EDITS = {
  word(text, at, other) {
    const words = [...text.matchAll(WORD)];
    const { index = 0, 0: old = '' } = words[at % words.length] ?? {};
    return (
      text.slice(0, index) + (words[other % words.length] ?? 'a') + text.slice(index + old.length)
    );
  },
  number: (text, at, other) =>
    text.replace(/\d+/g, (old, index) => (index % 3 === at % 3 ? other % 40 : old)),
  dropLine: (text, at) => withPieces(text, /^/m, (lines) => lines.toSpliced(at % lines.length, 1)),
  copyLine: (text, at, other) =>
    withPieces(text, /^/m, (lines) =>
      lines.toSpliced(at % lines.length, 0, lines[other % lines.length]),
    ),
  reverse: (text) => withPieces(text, /^(?=\w)/m, (entries) => entries.reverse()),
  twice: (text) => text + text,
  pushDown: (text) => `\n${text}`,
  delete: () => undefined,
};

const withPieces = (text, separator, change) => change(text.split(separator)).join('');

const summary = ({ problems, blocking, bundle, content, catalog }) => ({
  problems,
  blocking,
  json: JSON.stringify([bundle, content]),
  uses: catalog.definitions.map(({ kind, id }) =>
    catalog.usesOf(kind, id).map(({ by, path }) => by.place({ path, message: '' })),
  ),
});

function expectSameAsCold(start, numRuns) {
  const paths = [...start.keys()].filter((path) => /\.(yaml|tmx)$/.test(path));
  const edit = fc.tuple(
    fc.constantFrom(...paths),
    fc.constantFrom('undo', 'word', 'word', ...Object.keys(EDITS)),
    fc.nat().map((n) => n % 9973),
    fc.nat().map((n) => n % 9973),
  );
  const checker = new Checker();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const files = new Map(start);
      for (const [path, name, at, other] of edits) {
        const text =
          name === 'undo'
            ? textOf(start.get(path))
            : EDITS[name](textOf(files.get(path)) ?? '', at, other);
        if (text === undefined) files.delete(path);
        else files.set(path, { ...start.get(path), text });
        expect(summary(checker.check(new Map(files)))).toEqual(summary(checkProject(files)));
      }
    }),
    { numRuns },
  );
}

const TANGLED = projectWith({
  'game.yaml': `format: 1
title: Test
levels: [{ id: depths, generator: crypt }]
difficulties:
  hard: { monsters.*.hp: { times: 2 }, monsters.rat.xp: 9 }
`,
  'generators/crypt.yaml': 'crypt:\n  monsters:\n    danger: 8\n    table: [king, bat]\n',
  'monsters/a.yaml':
    'rat:\n  hp: 4\n  sight: 3\n  drops: [key]\nking:\n  extends: rat\n  sight: { times: 2 }\n',
  'monsters/b.yaml':
    'bat:\n  extends: rat\n  rules: [{ on: hit, if: [{ flag: x }], do: [{ open: y }] }]\nimp:\n  extends: bat\n',
  'items/a.yaml':
    'key:\n  slot: hand\nring:\n  extends: key\n  rules: [{ on: use, do: [{ flag: z }] }]\n',
});

test(
  'after any edits, checking again gives the same as checking from cold',
  () => expectSameAsCold(filesOf(TANGLED), 150),
  60_000,
);

test.each(readdirSync('content'))(
  'so it does in %s',
  (sample) => expectSameAsCold(readFolder(`content/${sample}`), 4),
  60_000,
);

test('an edit leaves all but its definition and its heirs the same objects', () => {
  const checker = new Checker();
  const before = checker.check(filesOf(TANGLED));
  const edited = `# pushed down\n${TANGLED['monsters/b.yaml'].replace('flag: x', 'flag: z')}`;
  const after = checker.check(filesOf({ ...TANGLED, 'monsters/b.yaml': edited }));
  const kept = (a, b) => Object.keys(a.monsters).filter((id) => a.monsters[id] === b.monsters[id]);
  expect(kept(before.bundle.definitions, after.bundle.definitions)).toEqual(['rat', 'king', 'imp']);
  expect(kept(before.content, after.content)).toEqual(['rat', 'king']);
  expect(kept(resolveContent(before.bundle), resolveContent(after.bundle))).toEqual([
    'rat',
    'king',
  ]);
  expect(after.content.items).toBe(before.content.items);
});
